//! Everything that can be done, as plain values. Clicks, keys and buttons all end up in `act`.

use sketchbook::hoppers::{Game, Hint, Jumps, Level, Location, Pattern, RegularOrder};
use sketchbook::stage::{Answer, Binding, Key, Keys, Stage, Travel};

use crate::Model;
use crate::worksheet::Sheet;

#[derive(Clone)]
pub enum Action {
    Guess(Location),
    Digit(usize),
    Erase,
    GuessTyped,
    Travel(Travel),
    NewPattern,
    FirstPattern,
    Reset,
    ChooseLevel(Level),
    SetPuzzle(Answer),
    /// Opens a view, or closes it if it is open.
    Toggle(View),
    Open(Open),
    Close,
}

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Score,
    Explanation,
    Detective,
    Worksheet(Sheet),
}

impl View {
    pub fn is_hint(self) -> bool {
        matches!(self, View::Explanation | View::Detective | View::Worksheet(_))
    }
}

#[derive(Clone)]
pub enum Open {
    Alert,
    Hint(Hint),
    Rules,
    About,
    Levels,
    Puzzle { problem: Option<String> },
}

pub const KEYS: Keys<Action> = Keys(&[
    Binding::digits(0, Action::Digit, "Type a location"),
    Binding::key(Key::Enter, Action::GuessTyped, "Guess it, or close an alert"),
    Binding::key(Key::Backspace, Action::Erase, "Rub it out"),
    Binding::letter('v', Action::Open(Open::Levels), "Choose a level"),
    Binding::letter('n', Action::NewPattern, "New Pattern"),
    Binding::letter('z', Action::Reset, "Reset Number of Guesses"),
    Binding::letter('l', Action::Open(Open::Hint(Hint::PatternLength)), "Hint: Pattern Length"),
    Binding::letter('j', Action::Open(Open::Hint(Hint::JumpDistance)), "Hint: Jump Distance"),
    Binding::letter('o', Action::Open(Open::Hint(Hint::LocationOrder)), "Hint: Location Order"),
    Binding::letter('r', Action::Open(Open::Rules), "Rules"),
    Binding::letter('a', Action::Open(Open::About), "About"),
    Binding::letter('e', Action::Toggle(View::Explanation), "The explanation"),
    Binding::letter('d', Action::Toggle(View::Detective), "The detective"),
    Binding::letter('s', Action::Open(Open::Puzzle { problem: None }), "Set a puzzle"),
]);

pub fn act(stage: &Stage, model: &mut Model, action: Action) {
    let typed = model.typed.take();
    model.open = None;
    match action {
        Action::Guess(_) if matches!(model.view, View::Worksheet(_)) => {}
        Action::Guess(location) => {
            hop(stage, model, |game| game.guess(location));
            model.open = model.history.now().alert().map(|_| Open::Alert);
        }
        Action::Digit(digit) => {
            // Enter is now for the number, not for whichever button had the focus.
            stage.set_focus(None);
            model.typed = Some(typed.filter(|&tens| tens < 10).unwrap_or(0) * 10 + digit);
        }
        Action::Erase => model.typed = typed.map(|number| number / 10).filter(|&number| number > 0),
        Action::GuessTyped => match typed.map(|number| Location::new(number as u8)) {
            Some(Some(location)) => act(stage, model, Action::Guess(location)),
            Some(None) => stage.notify("A location is a number from 1 to 25."),
            None => {}
        },
        Action::Travel(travel) => go(stage, model, travel),
        Action::NewPattern => {
            let pattern = draw_pattern(stage, model, model.chosen_level);
            start(model, Game::new(model.chosen_level, pattern));
        }
        Action::FirstPattern => {
            model.patterns_drawn = 0;
            act(stage, model, Action::NewPattern);
        }
        Action::Reset => change(model, Game::reset_counters),
        Action::ChooseLevel(level) => model.chosen_level = level,
        Action::SetPuzzle(answer) => match answer.text.parse() {
            Ok(jumps) => {
                set_puzzle(stage, model, jumps, RegularOrder::ALL.get(answer.choice).copied())
            }
            Err(error) => model.open = Some(Open::Puzzle { problem: Some(error.to_string()) }),
        },
        Action::Toggle(view) => model.view = if model.view == view { View::Score } else { view },
        Action::Open(open) => model.open = Some(open),
        Action::Close => {}
    }
    if model.view.is_hint() || matches!(model.open, Some(Open::Hint(_))) {
        note_hint(model);
    }
}

fn change(model: &mut Model, change: impl FnOnce(&mut Game)) {
    let mut game = model.history.now().clone();
    change(&mut game);
    model.history.push(game);
}

fn hop(stage: &Stage, model: &mut Model, hop: impl FnOnce(&mut Game)) {
    change(model, hop);
    model.took_off = Some(stage.time());
}

fn start(model: &mut Model, game: Game) {
    model.chosen_level = game.level();
    model.history.push(game);
    model.took_off = None;
}

/// A hint is no step of its own: it cannot be unseen.
fn note_hint(model: &mut Model) {
    let mut game = model.history.now().clone();
    game.use_hint();
    model.history.amend(game);
}

/// The seed's next pattern. A resumed game starts its seed again, so the one in play is passed over.
fn draw_pattern(stage: &Stage, model: &mut Model, level: Level) -> Pattern {
    loop {
        let pattern = Pattern::draw(level, &mut stage.seed().chance(model.patterns_drawn));
        model.patterns_drawn += 1;
        if pattern != *model.history.now().pattern() {
            return pattern;
        }
    }
}

/// Starts the teacher's pattern, at the level that has its ordering. With none it is shuffled.
fn set_puzzle(stage: &Stage, model: &mut Model, jumps: Jumps, ordering: Option<RegularOrder>) {
    let (level, order) = match ordering {
        Some(RegularOrder::Increasing) if model.chosen_level == Level::One => {
            (Level::One, RegularOrder::Increasing.order())
        }
        Some(RegularOrder::Increasing) => (Level::Two, RegularOrder::Increasing.order()),
        Some(regular) => (Level::Three, regular.order()),
        None => (Level::Four, *draw_pattern(stage, model, Level::Four).order()),
    };
    // The explanation would show the room the answer.
    model.view = View::Score;
    start(model, Game::new(level, Pattern::new(jumps, order)));
}

fn go(stage: &Stage, model: &mut Model, travel: Travel) {
    let before = model.history.now().clone();
    let has_moved =
        if travel == Travel::Back { model.history.undo() } else { model.history.redo() };
    if !has_moved && travel == Travel::Forward {
        return hop(stage, model, Game::hop_without_guess);
    }
    let now = model.history.now();
    let is_same_pattern = now.pattern() == before.pattern();
    let is_hop = is_same_pattern && now.hops().len() > before.hops().len();
    model.took_off = is_hop.then(|| stage.time());
    if !is_same_pattern {
        model.chosen_level = now.level();
    } else if before.hints_used() && now.hops().len() != before.hops().len() {
        note_hint(model);
    }
}
