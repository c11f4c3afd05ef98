//! Every public item of the release 1591a49, used as it was then. If this stops compiling, so does someone's program.

#![allow(dead_code, clippy::type_complexity, clippy::too_many_arguments)]

use sketchbook::nannou::prelude::{Color, Draw, MouseButton, Point2, Rect, Vec2};
use sketchbook::{chance, history, hoppers, poem, stage, text_file, toads};

#[rustfmt::skip]
const _: () = {
const _: () = {
    fn alias(a: chance::Chance) -> rand::rngs::ChaCha8Rng { a }
};
const _: () = {
    fn fields(a: &chance::Seed) { let chance::Seed { 0: _ } = a; let _: &u64 = &a.0; }
    fn chance(a: chance::Seed, b: u64) -> chance::Chance { <chance::Seed>::chance(a, b) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash>() {} let _ = has::<chance::Seed>;
};
const _: () = {
    fn new<T>(a: T) -> history::History<T> { <history::History<T>>::new(a) }
    fn now<T>(a: &history::History<T>) -> &T { <history::History<T>>::now(a) }
    fn push<T>(a: &mut history::History<T>, b: T) { <history::History<T>>::push(a, b) }
    fn amend<T>(a: &mut history::History<T>, b: T) { <history::History<T>>::amend(a, b) }
    fn undo<T>(a: &mut history::History<T>) -> bool { <history::History<T>>::undo(a) }
    fn rewind<T>(a: &mut history::History<T>) -> usize { <history::History<T>>::rewind(a) }
    fn redo<T>(a: &mut history::History<T>) -> bool { <history::History<T>>::redo(a) }
    fn can_undo<T>(a: &history::History<T>) -> bool { <history::History<T>>::can_undo(a) }
    fn can_redo<T>(a: &history::History<T>) -> bool { <history::History<T>>::can_redo(a) }
    fn has<T: Clone + Send + Sync + std::fmt::Debug>() {} let _ = has::<history::History<f32>>;
};
const _: () = {
    fn fields(a: &hoppers::Alert) { let hoppers::Alert { incorrect: _, total: _, knows_pattern: _, hints_used: _, .. } = a; let _: &u64 = &a.incorrect; let _: &u64 = &a.total; let _: &bool = &a.knows_pattern; let _: &bool = &a.hints_used; }
    fn sentences(a: &hoppers::Alert) -> Vec<String> { <hoppers::Alert>::sentences(a) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug>() {} let _ = has::<hoppers::Alert>;
};
const _: () = {
    fn variants(a: hoppers::Analysis) { match a { hoppers::Analysis::Counted { 0: f0 } => { let _: Box<hoppers::Candidates> = f0; } hoppers::Analysis::Uncounted { 0: f0, 1: f1 } => { let _: hoppers::NoCount = f0; let _: hoppers::Repetition = f1; } } }
    fn of(a: &hoppers::Game) -> hoppers::Analysis { <hoppers::Analysis>::of(a) }
    fn count(a: &hoppers::Analysis) -> Option<u64> { <hoppers::Analysis>::count(a) }
    fn sentences(a: &hoppers::Analysis) -> [String; 2] { <hoppers::Analysis>::sentences(a) }
    fn has<T: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<hoppers::Analysis>;
};
const _: () = {
    fn count(a: &hoppers::Candidates) -> u64 { <hoppers::Candidates>::count(a) }
    fn counts(a: &hoppers::Candidates) -> &[u64] { <hoppers::Candidates>::counts(a) }
    fn written_counts(a: &hoppers::Candidates) -> impl DoubleEndedIterator<Item = String> { <hoppers::Candidates>::written_counts(a) }
    fn chance(a: &hoppers::Candidates, b: hoppers::Location) -> f64 { <hoppers::Candidates>::chance(a, b) }
    fn certain_next(a: &hoppers::Candidates) -> Option<hoppers::Location> { <hoppers::Candidates>::certain_next(a) }
    fn has<T: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<hoppers::Candidates>;
};
const _: () = {
    fn fields(a: &hoppers::Counters) { let hoppers::Counters { total: _, incorrect: _, streak: _, .. } = a; let _: &u64 = &a.total; let _: &u64 = &a.incorrect; let _: &u64 = &a.streak; }
    fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug>() {} let _ = has::<hoppers::Counters>;
};
const _: () = {
    fn new(a: hoppers::Level, b: hoppers::Pattern) -> hoppers::Game { <hoppers::Game>::new(a, b) }
    fn guess(a: &mut hoppers::Game, b: hoppers::Location) { <hoppers::Game>::guess(a, b) }
    fn hop_without_guess(a: &mut hoppers::Game) { <hoppers::Game>::hop_without_guess(a) }
    fn reset_counters(a: &mut hoppers::Game) { <hoppers::Game>::reset_counters(a) }
    fn use_hint(a: &mut hoppers::Game) { <hoppers::Game>::use_hint(a) }
    fn level(a: &hoppers::Game) -> hoppers::Level { <hoppers::Game>::level(a) }
    fn pattern(a: &hoppers::Game) -> &hoppers::Pattern { <hoppers::Game>::pattern(a) }
    fn counters(a: &hoppers::Game) -> hoppers::Counters { <hoppers::Game>::counters(a) }
    fn hints_used(a: &hoppers::Game) -> bool { <hoppers::Game>::hints_used(a) }
    fn alert(a: &hoppers::Game) -> Option<hoppers::Alert> { <hoppers::Game>::alert(a) }
    fn location(a: &hoppers::Game) -> hoppers::Location { <hoppers::Game>::location(a) }
    fn path(a: &hoppers::Game) -> Vec<hoppers::Location> { <hoppers::Game>::path(a) }
    fn hops(a: &hoppers::Game) -> impl DoubleEndedIterator<Item = hoppers::Hop> + ExactSizeIterator { <hoppers::Game>::hops(a) }
    fn last_hop(a: &hoppers::Game) -> Option<hoppers::Hop> { <hoppers::Game>::last_hop(a) }
    fn has<T: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<hoppers::Game>;
};
const _: () = {
    fn variants(a: hoppers::Hint) { match a { hoppers::Hint::PatternLength => {} hoppers::Hint::JumpDistance => {} hoppers::Hint::LocationOrder => {} } }
    let _: [hoppers::Hint; 3] = hoppers::Hint::ALL;
    fn title(a: hoppers::Hint) -> &'static str { <hoppers::Hint>::title(a) }
    fn text(a: hoppers::Hint, b: &hoppers::Pattern) -> String { <hoppers::Hint>::text(a, b) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash>() {} let _ = has::<hoppers::Hint>;
};
const _: () = {
    fn fields(a: &hoppers::Hop) { let hoppers::Hop { number: _, from: _, to: _, guess: _, jump_index: _, distance: _, place_before: _, place_after: _, .. } = a; let _: &usize = &a.number; let _: &hoppers::Location = &a.from; let _: &hoppers::Location = &a.to; let _: &Option<hoppers::Location> = &a.guess; let _: &usize = &a.jump_index; let _: &u8 = &a.distance; let _: &hoppers::Place = &a.place_before; let _: &hoppers::Place = &a.place_after; }
    fn guessed_right(a: &hoppers::Hop) -> bool { <hoppers::Hop>::guessed_right(a) }
    fn sum(a: &hoppers::Hop) -> u8 { <hoppers::Hop>::sum(a) }
    fn sentence(a: &hoppers::Hop) -> String { <hoppers::Hop>::sentence(a) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<hoppers::Hop>;
};
const _: () = {
    fn distances(a: &hoppers::Jumps) -> &[u8] { <hoppers::Jumps>::distances(a) }
    fn has<T: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::str::FromStr>() {} let _ = has::<hoppers::Jumps>;
};
const _: () = {
    fn variants(a: hoppers::Level) { match a { hoppers::Level::One => {} hoppers::Level::Two => {} hoppers::Level::Three => {} hoppers::Level::Four => {} } }
    let _: [hoppers::Level; 4] = hoppers::Level::ALL;
    fn number(a: hoppers::Level) -> u8 { <hoppers::Level>::number(a) }
    fn description(a: hoppers::Level) -> &'static str { <hoppers::Level>::description(a) }
    fn pattern_count(a: hoppers::Level) -> Option<u64> { <hoppers::Level>::pattern_count(a) }
    fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::str::FromStr>() {} let _ = has::<hoppers::Level>;
};
const _: () = {
    let _: usize = hoppers::Location::SIDE;
    let _: usize = hoppers::Location::COUNT;
    fn new(a: u8) -> Option<hoppers::Location> { <hoppers::Location>::new(a) }
    fn at(a: usize, b: usize) -> Option<hoppers::Location> { <hoppers::Location>::at(a, b) }
    fn all() -> [hoppers::Location; 25] { <hoppers::Location>::all() }
    fn number(a: hoppers::Location) -> u8 { <hoppers::Location>::number(a) }
    fn row(a: hoppers::Location) -> usize { <hoppers::Location>::row(a) }
    fn column(a: hoppers::Location) -> usize { <hoppers::Location>::column(a) }
    fn has<T: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + serde::Serialize + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::str::FromStr>() {} let _ = has::<hoppers::Location>;
};
const _: () = {
    fn variants(a: hoppers::NoCount) { match a { hoppers::NoCount::Shuffled => {} hoppers::NoCount::OutsideLevel => {} } }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<hoppers::NoCount>;
};
const _: () = {
    fn fields(a: &hoppers::Options) { let hoppers::Options { count: _, analysis: _, .. } = a; let _: &Option<u64> = &a.count; let _: &bool = &a.analysis; }
    fn game(a: &hoppers::Options, b: chance::Seed, c: u64) -> hoppers::Game { <hoppers::Options>::game(a, b, c) }
    fn report(a: &hoppers::Options, b: &hoppers::Game) -> hoppers::Report { <hoppers::Options>::report(a, b) }
    fn to_resume(a: &hoppers::Game) -> Vec<String> { <hoppers::Options>::to_resume(a) }
    fn has<T: Clone + Default + Eq + PartialEq + Send + Sync + clap::Args + std::fmt::Debug>() {} let _ = has::<hoppers::Options>;
};
const _: () = {
    fn locations(a: &hoppers::Order) -> &[hoppers::Location; 25] { <hoppers::Order>::locations(a) }
    fn place_of(a: &hoppers::Order, b: hoppers::Location) -> hoppers::Place { <hoppers::Order>::place_of(a, b) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::str::FromStr>() {} let _ = has::<hoppers::Order>;
};
const _: () = {
    fn new(a: hoppers::Jumps, b: hoppers::Order) -> hoppers::Pattern { <hoppers::Pattern>::new(a, b) }
    fn draw(a: hoppers::Level, b: &mut chance::Chance) -> hoppers::Pattern { <hoppers::Pattern>::draw(a, b) }
    fn jumps(a: &hoppers::Pattern) -> &hoppers::Jumps { <hoppers::Pattern>::jumps(a) }
    fn order(a: &hoppers::Pattern) -> &hoppers::Order { <hoppers::Pattern>::order(a) }
    fn has<T: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash>() {} let _ = has::<hoppers::Pattern>;
};
const _: () = {
    fn number(a: hoppers::Place) -> u8 { <hoppers::Place>::number(a) }
    fn index(a: hoppers::Place) -> usize { <hoppers::Place>::index(a) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash>() {} let _ = has::<hoppers::Place>;
};
const _: () = {
    fn has<T: Clone + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<hoppers::ReadError>;
};
const _: () = {
    fn variants(a: hoppers::RegularOrder) { match a { hoppers::RegularOrder::Increasing => {} hoppers::RegularOrder::Decreasing => {} hoppers::RegularOrder::OddsFirst => {} hoppers::RegularOrder::EvensFirst => {} hoppers::RegularOrder::Columns => {} hoppers::RegularOrder::Snake => {} hoppers::RegularOrder::Spiral => {} _ => {} } }
    let _: &[hoppers::RegularOrder] = hoppers::RegularOrder::ALL;
    fn recognise(a: &hoppers::Order) -> Option<hoppers::RegularOrder> { <hoppers::RegularOrder>::recognise(a) }
    fn name(a: hoppers::RegularOrder) -> &'static str { <hoppers::RegularOrder>::name(a) }
    fn order(a: hoppers::RegularOrder) -> hoppers::Order { <hoppers::RegularOrder>::order(a) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash>() {} let _ = has::<hoppers::RegularOrder>;
};
const _: () = {
    fn variants(a: hoppers::Repetition) { match a { hoppers::Repetition::NotYet => {} hoppers::Repetition::BackAtStart => {} hoppers::Repetition::Begun { period: f0, matching_hops: f1, next: f2 } => { let _: usize = f0; let _: usize = f1; let _: hoppers::Location = f2; } } }
    fn sentence(a: &hoppers::Repetition) -> String { <hoppers::Repetition>::sentence(a) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<hoppers::Repetition>;
};
const _: () = {
    fn has<T: Clone + Send + Sync + serde::Serialize + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<hoppers::Report>;
};
const _: () = {
    fn fields(a: &poem::Blank) { let poem::Blank { word: _, label: _, hint: _, is_locked: _, .. } = a; let _: &String = &a.word; let _: &&'static str = &a.label; let _: &String = &a.hint; let _: &bool = &a.is_locked; }
    fn has<T: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<poem::Blank>;
};
const _: () = {
    fn has<T: Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<poem::Error>;
};
const _: () = {
    let _: usize = poem::MAX_WORD_LENGTH;
};
const _: () = {
    fn fields(a: &poem::Options) { let poem::Options { count: _, fill: _, lock: _, template: _, words: _, vocabulary: _, keep_syllables: _, keep_sense: _, list: _, .. } = a; let _: &Option<u64> = &a.count; let _: &Option<String> = &a.fill; let _: &Vec<usize> = &a.lock; let _: &Option<std::path::PathBuf> = &a.template; let _: &Option<std::path::PathBuf> = &a.words; let _: &poem::Vocabulary = &a.vocabulary; let _: &bool = &a.keep_syllables; let _: &bool = &a.keep_sense; let _: &Option<String> = &a.list; }
    fn has<T: Clone + Default + Eq + PartialEq + Send + Sync + clap::Args + std::fmt::Debug>() {} let _ = has::<poem::Options>;
};
const _: () = {
    fn fields(a: &poem::OwnText) { let poem::OwnText { place: _, text: _, .. } = a; let _: &String = &a.place; let _: &String = &a.text; }
    fn has<T: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<poem::OwnText>;
};
const _: () = {
    fn title(a: &poem::Poem) -> Option<&str> { <poem::Poem>::title(a) }
    fn credit(a: &poem::Poem) -> Option<&str> { <poem::Poem>::credit(a) }
    fn lines(a: &poem::Poem) -> Vec<Vec<poem::Span>> { <poem::Poem>::lines(a) }
    fn worksheet_lines(a: &poem::Poem) -> Vec<Vec<poem::Span>> { <poem::Poem>::worksheet_lines(a) }
    fn blanks(a: &poem::Poem) -> Vec<poem::Blank> { <poem::Poem>::blanks(a) }
    fn text(a: &poem::Poem) -> String { <poem::Poem>::text(a) }
    fn toggle_lock(a: &mut poem::Poem, b: usize) { <poem::Poem>::toggle_lock(a, b) }
    fn has<T: Clone + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<poem::Poem>;
};
const _: () = {
    fn new(a: &poem::Options) -> std::result::Result<poem::Poet, poem::Error> { <poem::Poet>::new(a) }
    fn options(a: &poem::Poet) -> poem::Options { <poem::Poet>::options(a) }
    fn can_keep_syllables(a: &poem::Poet) -> bool { <poem::Poet>::can_keep_syllables(a) }
    fn can_keep_sense(a: &poem::Poet) -> bool { <poem::Poet>::can_keep_sense(a) }
    fn own_text(a: &poem::Poet) -> &[poem::OwnText] { <poem::Poet>::own_text(a) }
    fn poems(a: &poem::Poet, b: chance::Seed) -> impl Iterator<Item = poem::Poem> { <poem::Poet>::poems(a, b) }
    fn first(a: &poem::Poet, b: chance::Seed) -> poem::Poem { <poem::Poet>::first(a, b) }
    fn after(a: &poem::Poet, b: &poem::Poem, c: &mut chance::Chance) -> poem::Poem { <poem::Poet>::after(a, b, c) }
    fn redraw(a: &poem::Poet, b: &poem::Poem, c: usize, d: &mut chance::Chance) -> poem::Poem { <poem::Poet>::redraw(a, b, c, d) }
    fn put(a: &poem::Poet, b: &poem::Poem, c: usize, d: &str, e: &mut chance::Chance) -> std::result::Result<poem::Poem, poem::Error> { <poem::Poet>::put(a, b, c, d, e) }
    fn list(a: &poem::Poet, b: &str) -> std::result::Result<Vec<String>, poem::Error> { <poem::Poet>::list(a, b) }
    fn resume_arguments(a: &poem::Poet, b: &poem::Poem) -> Vec<String> { <poem::Poet>::resume_arguments(a, b) }
    fn has<T: Clone + Send + Sync + std::fmt::Debug>() {} let _ = has::<poem::Poet>;
};
const _: () = {
    fn fields(a: &poem::Span) { let poem::Span { text: _, blank: _ } = a; let _: &String = &a.text; let _: &Option<usize> = &a.blank; }
    fn has<T: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<poem::Span>;
};
const _: () = {
    fn variants(a: poem::Vocabulary) { match a { poem::Vocabulary::Easy => {} poem::Vocabulary::Standard => {} poem::Vocabulary::Wide => {} } }
    fn name(a: poem::Vocabulary) -> &'static str { <poem::Vocabulary>::name(a) }
    fn has<T: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + clap::ValueEnum + std::fmt::Debug + std::hash::Hash>() {} let _ = has::<poem::Vocabulary>;
};
const _: () = {
    fn shipped_templates() -> impl Iterator<Item = &'static str> { poem::shipped_templates() }
};
const _: () = {
    fn fields(a: &stage::Answer) { let stage::Answer { text: _, choice: _, .. } = a; let _: &String = &a.text; let _: &usize = &a.choice; }
    fn has<T: Clone + Default + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<stage::Answer>;
};
const _: () = {
    const fn new<P: Copy + 'static>(a: &'static [stage::Layer<P>]) -> stage::Artwork<P> { <stage::Artwork<P>>::new(a) }
    fn draw<P: Copy + 'static>(a: &stage::Artwork<P>, b: &Draw, c: f32, d: impl Fn(P) -> Color) { <stage::Artwork<P>>::draw(a, b, c, d) }
    fn has<T: Send + Sync>() {} let _ = has::<stage::Artwork<f32>>;
};
const _: () = {
    const fn key<A: 'static>(a: stage::Key, b: A, c: &'static str) -> stage::Binding<A> { <stage::Binding<A>>::key(a, b, c) }
    const fn letter<A: 'static>(a: char, b: A, c: &'static str) -> stage::Binding<A> { <stage::Binding<A>>::letter(a, b, c) }
    const fn digits<A: 'static>(a: u32, b: fn(usize) -> A, c: &'static str) -> stage::Binding<A> { <stage::Binding<A>>::digits(a, b, c) }
    const fn other_keys<A: 'static>(a: A, b: &'static str) -> stage::Binding<A> { <stage::Binding<A>>::other_keys(a, b) }
    fn has<T: Send + Sync>() {} let _ = has::<stage::Binding<f32>>;
};
const _: () = {
    fn strong(a: &mut stage::Button) -> &mut stage::Button { <stage::Button>::strong(a) }
    fn on(a: &mut stage::Button, b: bool) -> &mut stage::Button { <stage::Button>::on(a, b) }
    fn selection(a: &mut stage::Button) -> &mut stage::Button { <stage::Button>::selection(a) }
    fn enabled(a: &mut stage::Button, b: bool) -> &mut stage::Button { <stage::Button>::enabled(a, b) }
    fn has<T: Send + Sync>() {} let _ = has::<stage::Button>;
};
const _: () = {
    fn button<A: 'static>(a: &mut stage::Controls<A>, b: Rect, c: impl Into<String>, d: A) -> &mut stage::Button { <stage::Controls<A>>::button(a, b, c, d) }
    fn target<A: 'static>(a: &mut stage::Controls<A>, b: Rect, c: A) { <stage::Controls<A>>::target(a, b, c) }
    fn setting<A: 'static>(a: &mut stage::Controls<A>, b: impl Into<String>, c: bool, d: A) { <stage::Controls<A>>::setting(a, b, c, d) }
    fn dialog<A: 'static>(a: &mut stage::Controls<A>, b: stage::Dialog<A>) { <stage::Controls<A>>::dialog(a, b) }
    fn on_escape<A: 'static>(a: &mut stage::Controls<A>, b: A) { <stage::Controls<A>>::on_escape(a, b) }
    fn has<T: Default>() {} let _ = has::<stage::Controls<f32>>;
};
const _: () = {
    { fn has<T: stage::Cut>() {} let _ = has::<Rect>; }
    fn cut_top(a: &mut Rect, b: f32) -> Rect { stage::Cut::cut_top(a, b) }
    fn cut_bottom(a: &mut Rect, b: f32) -> Rect { stage::Cut::cut_bottom(a, b) }
    fn cut_left(a: &mut Rect, b: f32) -> Rect { stage::Cut::cut_left(a, b) }
    fn cut_right(a: &mut Rect, b: f32) -> Rect { stage::Cut::cut_right(a, b) }
    fn columns(a: Rect, b: usize, c: f32) -> Vec<Rect> { stage::Cut::columns(a, b, c) }
    fn rows(a: Rect, b: usize, c: f32) -> Vec<Rect> { stage::Cut::rows(a, b, c) }
};
const _: () = {
    fn message<A: Clone + 'static>(a: impl Into<String>, b: A) -> stage::Dialog<A> { <stage::Dialog<A>>::message(a, b) }
    fn menu<A: Clone + 'static>(a: impl Into<String>, b: usize, c: A) -> stage::Dialog<A> { <stage::Dialog<A>>::menu(a, b, c) }
    fn form<A: Clone + 'static>(a: impl Into<String>, b: impl FnOnce(stage::Answer) -> A + 'static, c: A) -> stage::Dialog<A> { <stage::Dialog<A>>::form(a, b, c) }
    fn item<A: Clone + 'static>(a: stage::Dialog<A>, b: impl Into<String>, c: A) -> stage::Dialog<A> { <stage::Dialog<A>>::item(a, b, c) }
    fn text<A: Clone + 'static>(a: stage::Dialog<A>, b: impl IntoIterator<Item = impl Into<String>>) -> stage::Dialog<A> { <stage::Dialog<A>>::text(a, b) }
    fn within<A: Clone + 'static>(a: stage::Dialog<A>, b: Rect) -> stage::Dialog<A> { <stage::Dialog<A>>::within(a, b) }
    fn choices<A: Clone + 'static>(a: stage::Dialog<A>, b: impl IntoIterator<Item = impl Into<String>>) -> stage::Dialog<A> { <stage::Dialog<A>>::choices(a, b) }
    fn problem<A: Clone + 'static>(a: stage::Dialog<A>, b: Option<String>) -> stage::Dialog<A> { <stage::Dialog<A>>::problem(a, b) }
    fn secret<A: Clone + 'static>(a: stage::Dialog<A>) -> stage::Dialog<A> { <stage::Dialog<A>>::secret(a) }
};
const _: () = {
    fn input(a: impl std::fmt::Display) -> stage::Error { <stage::Error>::input(a) }
    fn failure(a: impl std::fmt::Display) -> stage::Error { <stage::Error>::failure(a) }
    fn has<T: From<std::io::Error> + Send + Sync + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<stage::Error>;
};
const _: () = {
    fn take<T: Send + 'static>(a: &stage::Job<T>) -> Option<T> { <stage::Job<T>>::take(a) }
    fn has<T: Send>() {} let _ = has::<stage::Job<f32>>;
};
const _: () = {
    fn variants(a: stage::Key) { match a { stage::Key::Char { 0: f0 } => { let _: char = f0; } stage::Key::Command { 0: f0 } => { let _: char = f0; } stage::Key::F { 0: f0 } => { let _: u8 = f0; } stage::Key::Enter => {} stage::Key::Backspace => {} stage::Key::Escape => {} stage::Key::Tab => {} stage::Key::PageUp => {} stage::Key::PageDown => {} stage::Key::Left => {} stage::Key::Right => {} stage::Key::Up => {} stage::Key::Down => {} stage::Key::Other => {} _ => {} } }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<stage::Key>;
};
const _: () = {
    fn fields(a: &stage::Keys<f32>) { let stage::Keys { 0: _ } = a; let _: &&'static [stage::Binding<f32>] = &a.0; }
    fn action<A: Clone + 'static>(a: &stage::Keys<A>, b: stage::Key) -> Option<A> { <stage::Keys<A>>::action(a, b) }
    fn has<T: Send + Sync>() {} let _ = has::<stage::Keys<f32>>;
};
const _: () = {
    fn new(a: impl ToString, b: f32, c: Color) -> stage::Label { <stage::Label>::new(a, b, c) }
    fn bold(a: stage::Label) -> stage::Label { <stage::Label>::bold(a) }
    fn serif(a: stage::Label) -> stage::Label { <stage::Label>::serif(a) }
    fn left(a: stage::Label) -> stage::Label { <stage::Label>::left(a) }
    fn right(a: stage::Label) -> stage::Label { <stage::Label>::right(a) }
    fn width(a: &stage::Label) -> f32 { <stage::Label>::width(a) }
    fn draw(a: &stage::Label, b: &Draw, c: Rect) { <stage::Label>::draw(a, b, c) }
    fn draw_wrapped(a: &stage::Label, b: &Draw, c: Rect) -> f32 { <stage::Label>::draw_wrapped(a, b, c) }
    fn has<T: Clone + Send + Sync + std::fmt::Debug>() {} let _ = has::<stage::Label>;
};
const _: () = {
    fn variants(a: stage::Layer<f32>) { match a { stage::Layer::Fill { 0: f0, 1: f1 } => { let _: f32 = f0; let _: &'static str = f1; } stage::Layer::Stroke { 0: f0, 1: f1, 2: f2 } => { let _: f32 = f0; let _: f32 = f1; let _: &'static str = f2; } stage::Layer::Outlined { 0: f0, 1: f1, 2: f2, 3: f3 } => { let _: f32 = f0; let _: f32 = f1; let _: f32 = f2; let _: &'static str = f3; } stage::Layer::Dot { 0: f0, 1: f1, 2: f2, 3: f3 } => { let _: f32 = f0; let _: f32 = f1; let _: f32 = f2; let _: f32 = f3; } _ => {} } }
    fn has<T: Clone + Copy + Send + Sync + std::fmt::Debug>() {} let _ = has::<stage::Layer<f32>>;
};
const _: () = {
    fn variants(a: stage::Mark) { match a { stage::Mark::Tick => {} stage::Mark::Cross => {} } }
    fn draw(a: stage::Mark, b: &stage::Stage, c: &Draw, d: Point2, e: f32) { <stage::Mark>::draw(a, b, c, d, e) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<stage::Mark>;
};
const _: () = {
    fn variants(a: stage::Medium) { match a { stage::Medium::Window => {} stage::Medium::Picture => {} stage::Medium::Text => {} _ => {} } }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<stage::Medium>;
};
const _: () = {
    { fn has<T: stage::Number>() {} let _ = has::<f32>; }
    { fn has<T: stage::Number>() {} let _ = has::<usize>; }
};
const _: () = {
    fn state(a: &mut stage::Output, b: impl std::fmt::Display, c: impl serde::Serialize) -> stage::Result { <stage::Output>::state(a, b, c) }
    fn line(a: &mut stage::Output, b: impl std::fmt::Display) -> stage::Result { <stage::Output>::line(a, b) }
    fn flush(a: &mut stage::Output) -> stage::Result { <stage::Output>::flush(a) }
};
const _: () = {
    const fn new<T: stage::Number>(a: &'static str, b: T, c: std::ops::RangeInclusive<T>, d: &'static str) -> stage::Param<T> { <stage::Param<T>>::new(a, b, c, d) }
    fn has<T: Clone + Send + Sync + std::fmt::Debug>() {} let _ = has::<stage::Param<f32>>;
};
const _: () = {
    fn fields(a: &stage::Replay) { let stage::Replay { steps: _, pause: _ } = a; let _: &usize = &a.steps; let _: &f32 = &a.pause; }
    fn has<T: Clone + Copy + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<stage::Replay>;
};
const _: () = {
    fn alias(a: stage::Result<u8>) -> std::result::Result<u8, stage::Error> { a }
};
const _: () = {
    fn new(a: &stage::Stage, b: Rect, c: f32) -> stage::Rounded { <stage::Rounded>::new(a, b, c) }
    fn circle(a: &stage::Stage, b: Point2, c: f32) -> stage::Rounded { <stage::Rounded>::circle(a, b, c) }
    fn fill(a: stage::Rounded, b: &Draw, c: Color) -> stage::Rounded { <stage::Rounded>::fill(a, b, c) }
    fn border(a: stage::Rounded, b: &Draw, c: Color, d: f32) -> stage::Rounded { <stage::Rounded>::border(a, b, c, d) }
    fn has<T: Clone + Copy + Send + Sync + std::fmt::Debug>() {} let _ = has::<stage::Rounded>;
};
const _: () = {
    fn new<M: 'static>(a: &'static str, b: fn(&stage::Stage) -> M) -> stage::Sketch<M> { <stage::Sketch<M>>::new(a, b) }
    fn with_options<M: 'static, O: clap::Args + 'static>(a: &'static str, b: fn(&stage::Stage, O) -> stage::Result<M>) -> stage::Sketch<M> { <stage::Sketch<M>>::with_options(a, b) }
    fn about<M: 'static>(a: stage::Sketch<M>, b: &'static str) -> stage::Sketch<M> { <stage::Sketch<M>>::about(a, b) }
    fn examples<M: 'static>(a: stage::Sketch<M>, b: &'static [(&'static str, &'static str)]) -> stage::Sketch<M> { <stage::Sketch<M>>::examples(a, b) }
    fn size<M: 'static>(a: stage::Sketch<M>, b: f32, c: f32) -> stage::Sketch<M> { <stage::Sketch<M>>::size(a, b, c) }
    fn size_from<M: 'static>(a: stage::Sketch<M>, b: fn(&M) -> Vec2) -> stage::Sketch<M> { <stage::Sketch<M>>::size_from(a, b) }
    fn large_page<M: 'static>(a: stage::Sketch<M>, b: Vec2) -> stage::Sketch<M> { <stage::Sketch<M>>::large_page(a, b) }
    fn param<M: 'static, T: stage::Number>(a: stage::Sketch<M>, b: stage::Param<T>) -> stage::Sketch<M> { <stage::Sketch<M>>::param(a, b) }
    fn keys<M: 'static, A: Clone + 'static>(a: stage::Sketch<M>, b: stage::Keys<A>) -> stage::Sketch<M> { <stage::Sketch<M>>::keys(a, b) }
    fn looping<M: 'static>(a: stage::Sketch<M>, b: f32) -> stage::Sketch<M> { <stage::Sketch<M>>::looping(a, b) }
    fn update<M: 'static>(a: stage::Sketch<M>, b: fn(&stage::Stage, &mut M)) -> stage::Sketch<M> { <stage::Sketch<M>>::update(a, b) }
    fn view<M: 'static>(a: stage::Sketch<M>, b: fn(&stage::Stage, &M, &Draw)) -> stage::Sketch<M> { <stage::Sketch<M>>::view(a, b) }
    fn mouse_pressed<M: 'static>(a: stage::Sketch<M>, b: fn(&stage::Stage, &mut M, Point2, MouseButton)) -> stage::Sketch<M> { <stage::Sketch<M>>::mouse_pressed(a, b) }
    fn key_pressed<M: 'static>(a: stage::Sketch<M>, b: fn(&stage::Stage, &mut M, stage::Key)) -> stage::Sketch<M> { <stage::Sketch<M>>::key_pressed(a, b) }
    fn controls<M: 'static, A: 'static>(a: stage::Sketch<M>, b: fn(&stage::Stage, &M) -> stage::Controls<A>, c: fn(&stage::Stage, &mut M, A)) -> stage::Sketch<M> { <stage::Sketch<M>>::controls(a, b, c) }
    fn travel<M: 'static>(a: stage::Sketch<M>, b: fn(&stage::Stage, &mut M, stage::Travel)) -> stage::Sketch<M> { <stage::Sketch<M>>::travel(a, b) }
    fn reseed<M: 'static>(a: stage::Sketch<M>, b: fn(&stage::Stage, &mut M)) -> stage::Sketch<M> { <stage::Sketch<M>>::reseed(a, b) }
    fn replay<M: 'static>(a: stage::Sketch<M>, b: fn(&stage::Stage, &mut M) -> stage::Replay) -> stage::Sketch<M> { <stage::Sketch<M>>::replay(a, b) }
    fn title<M: 'static>(a: stage::Sketch<M>, b: fn(&M) -> String) -> stage::Sketch<M> { <stage::Sketch<M>>::title(a, b) }
    fn resume<M: 'static>(a: stage::Sketch<M>, b: fn(&M) -> Vec<String>) -> stage::Sketch<M> { <stage::Sketch<M>>::resume(a, b) }
    fn print<M: 'static>(a: stage::Sketch<M>, b: fn(&stage::Stage, &M, &mut stage::Output) -> stage::Result) -> stage::Sketch<M> { <stage::Sketch<M>>::print(a, b) }
    fn only_prints_when<M: 'static>(a: stage::Sketch<M>, b: fn(&M) -> bool) -> stage::Sketch<M> { <stage::Sketch<M>>::only_prints_when(a, b) }
    fn run<M: 'static>(a: stage::Sketch<M>) -> std::process::ExitCode { <stage::Sketch<M>>::run(a) }
};
const _: () = {
    fn window_rect(a: &stage::Stage) -> Rect { <stage::Stage>::window_rect(a) }
    fn is_large(a: &stage::Stage) -> bool { <stage::Stage>::is_large(a) }
    fn medium(a: &stage::Stage) -> stage::Medium { <stage::Stage>::medium(a) }
    fn theme(a: &stage::Stage) -> &stage::Theme { <stage::Stage>::theme(a) }
    fn seed(a: &stage::Stage) -> chance::Seed { <stage::Stage>::seed(a) }
    fn get<T: stage::Number>(a: &stage::Stage, b: stage::Param<T>) -> T { <stage::Stage>::get(a, b) }
    fn time(a: &stage::Stage) -> f64 { <stage::Stage>::time(a) }
    fn progress(a: &stage::Stage, b: f64, c: f32) -> f32 { <stage::Stage>::progress(a, b, c) }
    fn playhead(a: &stage::Stage) -> f32 { <stage::Stage>::playhead(a) }
    fn request_frame(a: &stage::Stage) { <stage::Stage>::request_frame(a) }
    fn mouse(a: &stage::Stage) -> Option<Point2> { <stage::Stage>::mouse(a) }
    fn focus(a: &stage::Stage) -> Option<usize> { <stage::Stage>::focus(a) }
    fn set_focus(a: &stage::Stage, b: Option<usize>) { <stage::Stage>::set_focus(a, b) }
    fn tolerance(a: &stage::Stage) -> f32 { <stage::Stage>::tolerance(a) }
    fn notify(a: &stage::Stage, b: impl Into<String>) { <stage::Stage>::notify(a, b) }
    fn copy(a: &stage::Stage, b: impl Into<String>) { <stage::Stage>::copy(a, b) }
    fn in_background<T: Send + 'static>(a: &stage::Stage, b: impl FnOnce(&stage::Worker<T>) + Send + 'static) -> stage::Job<T> { <stage::Stage>::in_background(a, b) }
    fn has<T: Send>() {} let _ = has::<stage::Stage>;
};
const _: () = {
    fn fields(a: &stage::Theme) { let stage::Theme { background: _, surface: _, shade: _, highlight: _, ink: _, soft_ink: _, line: _, accent: _, good: _, bad: _, toad: _, frog: _, hopper: _, .. } = a; let _: &Color = &a.background; let _: &Color = &a.surface; let _: &Color = &a.shade; let _: &Color = &a.highlight; let _: &Color = &a.ink; let _: &Color = &a.soft_ink; let _: &Color = &a.line; let _: &Color = &a.accent; let _: &Color = &a.good; let _: &Color = &a.bad; let _: &Color = &a.toad; let _: &Color = &a.frog; let _: &Color = &a.hopper; }
    fn has<T: Clone + Default + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<stage::Theme>;
};
const _: () = {
    fn variants(a: stage::Travel) { match a { stage::Travel::Back => {} stage::Travel::Redo => {} stage::Travel::Forward => {} } }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<stage::Travel>;
};
const _: () = {
    fn send<T>(a: &stage::Worker<T>, b: T) { <stage::Worker<T>>::send(a, b) }
    fn cancelled<T>(a: &stage::Worker<T>) -> impl Fn() -> bool + Send + use<T> { <stage::Worker<T>>::cancelled(a) }
    fn has<T: Send + Sync>() {} let _ = has::<stage::Worker<f32>>;
};
const _: () = {
    fn missing_character(a: &str) -> Option<char> { stage::missing_character(a) }
};
const _: () = {
    fn has<T: Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<text_file::Error>;
};
const _: () = {
    fn read(a: &std::path::Path, b: usize) -> std::result::Result<String, text_file::Error> { text_file::read(a, b) }
};
const _: () = {
    fn read_from(a: impl std::io::Read, b: &str, c: usize) -> std::result::Result<String, text_file::Error> { text_file::read_from(a, b, c) }
};
const _: () = {
    let _: usize = toads::Board::MAX_SQUARES;
    fn lined_up(a: usize, b: usize, c: usize) -> std::result::Result<toads::Board, toads::BoardError> { <toads::Board>::lined_up(a, b, c) }
    fn from_squares(a: impl IntoIterator<Item = Option<toads::Side>>) -> std::result::Result<toads::Board, toads::BoardError> { <toads::Board>::from_squares(a) }
    fn square_count(a: toads::Board) -> usize { <toads::Board>::square_count(a) }
    fn count(a: toads::Board, b: Option<toads::Side>) -> usize { <toads::Board>::count(a, b) }
    fn piece(a: toads::Board, b: usize) -> Option<toads::Side> { <toads::Board>::piece(a, b) }
    fn squares(a: toads::Board) -> impl ExactSizeIterator<Item = Option<toads::Side>> { <toads::Board>::squares(a) }
    fn set(a: &mut toads::Board, b: usize, c: Option<toads::Side>) { <toads::Board>::set(a, b, c) }
    fn add_square(a: &mut toads::Board) { <toads::Board>::add_square(a) }
    fn remove_square(a: &mut toads::Board) { <toads::Board>::remove_square(a) }
    fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::str::FromStr>() {} let _ = has::<toads::Board>;
};
const _: () = {
    fn variants(a: toads::BoardError) { match a { toads::BoardError::NoSquares => {} toads::BoardError::TooLong => {} toads::BoardError::UnknownSquare { index: f0, found: f1 } => { let _: usize = f0; let _: char = f1; } _ => {} } }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<toads::BoardError>;
};
const _: () = {
    let _: std::time::Duration = toads::Budget::WINDOW_TIME;
    let _: usize = toads::Budget::WINDOW_MEMORY;
    let _: std::time::Duration = toads::Budget::SOLVE_TIME;
    let _: usize = toads::Budget::SOLVE_MEMORY;
    fn new(a: usize, b: impl FnMut() -> bool + Send + 'static) -> toads::Budget { <toads::Budget>::new(a, b) }
    fn has<T: Send>() {} let _ = has::<toads::Budget>;
};
const _: () = {
    fn fields(a: &toads::Choice) { let toads::Choice { chosen: _, is_guess: _, .. } = a; let _: &toads::Move = &a.chosen; let _: &bool = &a.is_guess; }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<toads::Choice>;
};
const _: () = {
    fn variants(a: toads::Computer) { match a { toads::Computer::Toads => {} toads::Computer::Frogs => {} toads::Computer::Both => {} } }
    fn plays(a: toads::Computer, b: toads::Side) -> bool { <toads::Computer>::plays(a, b) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + clap::ValueEnum + std::fmt::Debug>() {} let _ = has::<toads::Computer>;
};
const _: () = {
    fn new(a: toads::Board, b: toads::Side, c: toads::Mode) -> toads::Game { <toads::Game>::new(a, b, c) }
    fn start(a: &toads::Game) -> toads::Board { <toads::Game>::start(a) }
    fn first(a: &toads::Game) -> toads::Side { <toads::Game>::first(a) }
    fn mode(a: &toads::Game) -> toads::Mode { <toads::Game>::mode(a) }
    fn moves(a: &toads::Game) -> &[toads::Move] { <toads::Game>::moves(a) }
    fn board(a: &toads::Game) -> toads::Board { <toads::Game>::board(a) }
    fn boards(a: &toads::Game) -> Vec<toads::Board> { <toads::Game>::boards(a) }
    fn turn(a: &toads::Game) -> Option<toads::Side> { <toads::Game>::turn(a) }
    fn legal_moves(a: &toads::Game) -> Vec<toads::Move> { <toads::Game>::legal_moves(a) }
    fn move_from(a: &toads::Game, b: usize) -> Option<toads::Move> { <toads::Game>::move_from(a, b) }
    fn play(a: &mut toads::Game, b: usize) -> std::result::Result<toads::Move, toads::IllegalMove> { <toads::Game>::play(a, b) }
    fn restart(a: &mut toads::Game) { <toads::Game>::restart(a) }
    fn winner(a: &toads::Game) -> Option<toads::Side> { <toads::Game>::winner(a) }
    fn solved(a: &toads::Game) -> bool { <toads::Game>::solved(a) }
    fn steps(a: &toads::Game) -> usize { <toads::Game>::steps(a) }
    fn hops(a: &toads::Game) -> usize { <toads::Game>::hops(a) }
    fn resume_arguments(a: &toads::Game) -> Vec<String> { <toads::Game>::resume_arguments(a) }
    fn has<T: Clone + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash>() {} let _ = has::<toads::Game>;
};
const _: () = {
    fn variants(a: toads::Hint) { match a { toads::Hint::Play { 0: f0 } => { let _: toads::Move = f0; } toads::Hint::NoWinningMove => {} toads::Hint::Unknown => {} } }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<toads::Hint>;
};
const _: () = {
    fn variants(a: toads::IllegalMove) { match a { toads::IllegalMove::OffTheBoard => {} toads::IllegalMove::EmptySquare => {} toads::IllegalMove::OutOfTurn => {} toads::IllegalMove::Blocked => {} _ => {} } }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<toads::IllegalMove>;
};
const _: () = {
    fn fields(a: &toads::Lesson) { let toads::Lesson { name: _, board: _, idea: _, .. } = a; let _: &&'static str = &a.name; let _: &toads::Board = &a.board; let _: &&'static str = &a.idea; }
    fn all() -> impl Iterator<Item = toads::Lesson> { <toads::Lesson>::all() }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<toads::Lesson>;
};
const _: () = {
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<toads::LineError>;
};
const _: () = {
    fn variants(a: toads::Mode) { match a { toads::Mode::TwoPlayer => {} toads::Mode::Puzzle => {} } }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash>() {} let _ = has::<toads::Mode>;
};
const _: () = {
    fn fields(a: &toads::Move) { let toads::Move { from: _, to: _, is_hop: _ } = a; let _: &usize = &a.from; let _: &usize = &a.to; let _: &bool = &a.is_hop; }
    fn side(a: toads::Move) -> toads::Side { <toads::Move>::side(a) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash>() {} let _ = has::<toads::Move>;
};
const _: () = {
    fn fields(a: &toads::Options) { let toads::Options { board: _, first: _, computer: _, strength: _, puzzle: _, solved: _, analysis: _, solve: _, outcome_only: _, .. } = a; let _: &toads::Board = &a.board; let _: &toads::Side = &a.first; let _: &Option<toads::Computer> = &a.computer; let _: &toads::Strength = &a.strength; let _: &bool = &a.puzzle; let _: &toads::Record = &a.solved; let _: &bool = &a.analysis; let _: &Option<std::path::PathBuf> = &a.solve; let _: &bool = &a.outcome_only; }
    fn game(a: &toads::Options) -> std::result::Result<toads::Game, toads::OptionsError> { <toads::Options>::game(a) }
    fn has<T: Clone + Eq + PartialEq + Send + Sync + clap::Args + std::fmt::Debug>() {} let _ = has::<toads::Options>;
};
const _: () = {
    fn has<T: Clone + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<toads::OptionsError>;
};
const _: () = {
    fn variants(a: toads::Outcome) { match a { toads::Outcome::Toads => {} toads::Outcome::Frogs => {} toads::Outcome::FirstPlayer => {} toads::Outcome::SecondPlayer => {} } }
    fn in_words(a: toads::Outcome) -> &'static str { <toads::Outcome>::in_words(a) }
    fn winner(a: toads::Outcome, b: toads::Side) -> toads::Side { <toads::Outcome>::winner(a, b) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash>() {} let _ = has::<toads::Outcome>;
};
const _: () = {
    fn variants(a: toads::Prospect) { match a { toads::Prospect::Solved => {} toads::Prospect::Solvable { moves_left: f0, next: f1 } => { let _: usize = f0; let _: toads::Move = f1; } toads::Prospect::DeadEnd => {} toads::Prospect::TooLarge => {} } }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<toads::Prospect>;
};
const _: () = {
    let _: usize = toads::Record::MAX_ROWS;
    fn add(a: &mut toads::Record, b: &toads::Game) { <toads::Record>::add(a, b) }
    fn is_empty(a: &toads::Record) -> bool { <toads::Record>::is_empty(a) }
    fn rows(a: &toads::Record) -> Vec<toads::RecordRow> { <toads::Record>::rows(a) }
    fn has<T: Clone + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display + std::str::FromStr>() {} let _ = has::<toads::Record>;
};
const _: () = {
    fn variants(a: toads::RecordError) { match a { toads::RecordError::NotABoard { index: f0, problem: f1 } => { let _: usize = f0; let _: toads::BoardError = f1; } toads::RecordError::Unsolvable { 0: f0 } => { let _: toads::Board = f0; } toads::RecordError::TooMany => {} _ => {} } }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<toads::RecordError>;
};
const _: () = {
    fn fields(a: &toads::RecordRow) { let toads::RecordRow { board: _, toads: _, frogs: _, gap: _, steps: _, hops: _, total: _, .. } = a; let _: &toads::Board = &a.board; let _: &usize = &a.toads; let _: &usize = &a.frogs; let _: &usize = &a.gap; let _: &usize = &a.steps; let _: &usize = &a.hops; let _: &usize = &a.total; }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<toads::RecordRow>;
};
const _: () = {
    fn new(a: &toads::Game, b: bool, c: &mut toads::Solver) -> toads::Report { <toads::Report>::new(a, b, c) }
    fn has<T: Clone + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug + std::fmt::Display>() {} let _ = has::<toads::Report>;
};
const _: () = {
    fn variants(a: toads::Review) { match a { toads::Review::KeptWin => {} toads::Review::ThrewAwayWin => {} toads::Review::AlreadyLost => {} toads::Review::Unknown => {} } }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<toads::Review>;
};
const _: () = {
    let _: usize = toads::SOLVE_FILE_LIMIT;
};
const _: () = {
    fn variants(a: toads::Side) { match a { toads::Side::Toads => {} toads::Side::Frogs => {} } }
    fn other(a: toads::Side) -> toads::Side { <toads::Side>::other(a) }
    fn title(a: toads::Side) -> &'static str { <toads::Side>::title(a) }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + clap::ValueEnum + serde::Serialize + std::fmt::Debug + std::fmt::Display + std::hash::Hash>() {} let _ = has::<toads::Side>;
};
const _: () = {
    fn winner(a: &mut toads::Solver, b: &toads::Game) -> Option<toads::Side> { <toads::Solver>::winner(a, b) }
    fn outcome(a: &mut toads::Solver, b: toads::Board) -> Option<toads::Outcome> { <toads::Solver>::outcome(a, b) }
    fn verdicts(a: &mut toads::Solver, b: &toads::Game) -> Vec<(toads::Move, toads::Verdict)> { <toads::Solver>::verdicts(a, b) }
    fn value(a: &mut toads::Solver, b: toads::Board) -> Option<toads::Value> { <toads::Solver>::value(a, b) }
    fn review(a: &mut toads::Solver, b: &toads::Game) -> Vec<toads::Review> { <toads::Solver>::review(a, b) }
    fn tree(a: &mut toads::Solver, b: &toads::Game, c: usize) -> Option<toads::Tree> { <toads::Solver>::tree(a, b, c) }
    fn choose(a: &mut toads::Solver, b: &toads::Game, c: toads::Strength, d: &mut chance::Chance) -> Option<toads::Choice> { <toads::Solver>::choose(a, b, c, d) }
    fn hint(a: &mut toads::Solver, b: &toads::Game) -> toads::Hint { <toads::Solver>::hint(a, b) }
    fn prospect(a: &mut toads::Solver, b: toads::Board) -> toads::Prospect { <toads::Solver>::prospect(a, b) }
    fn new(a: toads::Budget) -> toads::Solver { <toads::Solver>::new(a) }
    fn has<T: Send>() {} let _ = has::<toads::Solver>;
};
const _: () = {
    fn variants(a: toads::Strength) { match a { toads::Strength::Perfect => {} toads::Strength::Easy => {} } }
    fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + clap::ValueEnum + std::fmt::Debug>() {} let _ = has::<toads::Strength>;
};
const _: () = {
    fn fields(a: &toads::Tree) { let toads::Tree { board: _, turn: _, winner: _, branches: _, .. } = a; let _: &toads::Board = &a.board; let _: &toads::Side = &a.turn; let _: &Option<toads::Side> = &a.winner; let _: &Vec<(toads::Move, toads::Tree)> = &a.branches; }
    let _: usize = toads::Tree::MAX_POSITIONS;
    fn has<T: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<toads::Tree>;
};
const _: () = {
    fn on_screen(a: &toads::Value) -> String { <toads::Value>::on_screen(a) }
    fn has<T: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash>() {} let _ = has::<toads::Value>;
};
const _: () = {
    fn variants(a: toads::Verdict) { match a { toads::Verdict::Wins => {} toads::Verdict::Loses => {} toads::Verdict::Unknown => {} } }
    fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug>() {} let _ = has::<toads::Verdict>;
};
const _: () = {
    fn solve_lines<B: FnMut() -> toads::Budget>(a: &str, b: bool, c: B) -> std::result::Result<impl ExactSizeIterator<Item = String> + use<B>, toads::LineError> { toads::solve_lines(a, b, c) }
};
};
