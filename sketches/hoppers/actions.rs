//! What each action does to the model. Clicks, keys and buttons all end up in `act`.

use sketchbook::classroom::{Answer, ClassroomStage, Replay};
use sketchbook::hoppers::{Dealer, Game, Hint, Jumps, Level, Location, Pattern, RegularOrder};
use sketchbook::prelude::*;

use crate::model::{Action, Model, Popup, Screen};

/// Two taps on one location within so many seconds are one double tap.
const DOUBLE_TAP_SECONDS: f32 = 0.7;
/// What a clip shows when no guesses were given.
const HOPS_IN_A_CLIP: usize = 12;
const SECONDS_BETWEEN_HOPS: f32 = 0.7;

pub const KEYS: Keys<Action> = Keys(&[
    Binding::digits(0, Action::TypeDigit, "Type a location"),
    Binding::key(
        Key::Enter,
        Action::GuessTyped,
        "Guess it, or close an alert",
    ),
    Binding::key(Key::Backspace, Action::EraseDigit, "Rub it out"),
    Binding::letter('v', Action::Open(Popup::Levels), "Choose a level"),
    Binding::letter('n', Action::NewPattern, "New Pattern"),
    Binding::letter('z', Action::ResetCounters, "Reset Number of Guesses"),
    Binding::letter('l', hint(Hint::PatternLength), "Hint: Pattern Length"),
    Binding::letter('j', hint(Hint::JumpDistance), "Hint: Jump Distance"),
    Binding::letter('o', hint(Hint::LocationOrder), "Hint: Location Order"),
    Binding::letter('r', Action::Open(Popup::Rules), "Rules"),
    Binding::letter('a', Action::Open(Popup::About), "About"),
    Binding::letter('e', Action::Toggle(Screen::Explanation), "The explanation"),
    Binding::letter('d', Action::Toggle(Screen::Detective), "The detective"),
    Binding::letter('f', Action::ShowForecast, "The detective's forecast"),
    Binding::letter('t', Action::Toggle(Screen::Thread), "String art"),
    Binding::letter('s', Action::Open(Popup::SetPuzzle), "Set a puzzle"),
]);

const fn hint(hint: Hint) -> Action {
    Action::Open(Popup::Hint(hint))
}

pub fn act(stage: &Stage, model: &mut Model, action: Action) {
    // Whatever is done closes the popup and ends the typing, unless it carries on with them.
    let typed = model.typed.take();
    model.popup.close();
    match action {
        Action::Guess(location) => guess(stage, model, location),
        Action::Tap(location) => tap(stage, model, location),
        Action::TypeDigit(digit) => {
            // Enter is now for the number, not for whichever button had the focus.
            stage.set_focus(None);
            model.typed = Some(with_digit(typed, digit));
        }
        Action::EraseDigit => model.typed = without_last_digit(typed),
        Action::GuessTyped => guess_typed(stage, model, typed),
        Action::HopWithoutGuess => {
            model.game.hop_without_guess();
            take_off(stage, model);
        }
        Action::NewPattern => {
            let level = model.chosen_level;
            let pattern = deal(stage, model, level);
            start(model, Game::new(level, pattern));
        }
        Action::ResetCounters => model.game.reset_counters(),
        Action::ChooseLevel(level) => model.chosen_level = level,
        Action::SetPuzzle(answer) => set_puzzle(stage, model, &answer),
        Action::Toggle(screen) if screen == model.screen => model.screen = Screen::Score,
        Action::Toggle(screen) => model.screen = screen,
        Action::Open(popup) => model.popup.open(popup),
        Action::Close => {}
        Action::ShowForecast => {
            model.screen = Screen::Detective;
            model.forecast_after = Some(model.game.hop_count());
        }
        Action::SaveClassSet(answer) => save_class_set(stage, model, &answer),
    }
    note_hint(model);
}

/// The hopper makes its next jump, whether the guess is right or wrong.
fn guess(stage: &Stage, model: &mut Model, location: Location) {
    if model.screen.is_on_paper() {
        return;
    }
    model.game.guess(location);
    take_off(stage, model);
    show_any_alert(model);
}

fn take_off(stage: &Stage, model: &mut Model) {
    model.took_off = Some(stage.time());
    model.progress = 0.0;
}

fn tap(stage: &Stage, model: &mut Model, location: Location) {
    if is_double_tap(stage, model, location) {
        show_any_alert(model);
    } else {
        guess(stage, model, location);
        model.tapped_at = Some(stage.time());
    }
}

fn is_double_tap(stage: &Stage, model: &Model, location: Location) -> bool {
    let (Some(tapped_at), Some(hop)) = (model.tapped_at, model.game.last_hop()) else {
        return false;
    };
    let is_soon = stage.time() - tapped_at < DOUBLE_TAP_SECONDS;
    // Before a jump of 0 the same location is right again, and a quick player means it.
    let is_right_twice = hop.guessed_right() && location == model.game.next_location();
    is_soon && hop.guess == Some(location) && !is_right_twice
}

fn show_any_alert(model: &mut Model) {
    if model.game.alert().is_some() {
        model.popup.open(Popup::Alert);
    }
}

/// A location has two digits at most, so a third starts a new number.
fn with_digit(typed: Option<usize>, digit: usize) -> usize {
    match typed {
        Some(tens) if tens < 10 => tens * 10 + digit,
        _ => digit,
    }
}

fn without_last_digit(typed: Option<usize>) -> Option<usize> {
    match typed {
        Some(number) if number >= 10 => Some(number / 10),
        _ => None,
    }
}

fn guess_typed(stage: &Stage, model: &mut Model, typed: Option<usize>) {
    let Some(number) = typed else {
        return;
    };
    match Location::new(number as u8) {
        Some(location) => guess(stage, model, location),
        None => stage.notify("A location is a number from 1 to 25."),
    }
}

fn deal(stage: &Stage, model: &mut Model, level: Level) -> Pattern {
    let in_play = model.game.pattern();
    model.dealer.deal(stage.seed(), level, in_play)
}

fn start(model: &mut Model, game: Game) {
    model.chosen_level = game.level();
    model.game = game;
    model.took_off = None;
    model.progress = 1.0;
    model.forecast_after = None;
}

/// Starts the pattern that was typed in secret, or opens the form again to say what is wrong.
fn set_puzzle(stage: &Stage, model: &mut Model, answer: &Answer) {
    let jumps = match Jumps::from_secret(&answer.text) {
        Ok(jumps) => jumps,
        Err(error) => {
            model.popup.ask_again(Popup::SetPuzzle, error);
            return;
        }
    };
    // The form's last choice, after the regular orderings, is a shuffled one.
    let order = match RegularOrder::ALL.get(answer.choice) {
        Some(&regular) => regular.into(),
        None => *deal(stage, model, Level::Four).order(),
    };
    let pattern = Pattern::new(jumps, order);
    let level = level_of_puzzle(&pattern, model.chosen_level);
    // The explanation would show the room the answer.
    model.screen = Screen::Score;
    start(model, Game::new(level, pattern));
}

/// The level that has the pattern's ordering. Level 1 stays chosen only for short jumps.
fn level_of_puzzle(pattern: &Pattern, chosen: Level) -> Level {
    if chosen == Level::One && Level::One.describes(pattern) {
        return Level::One;
    }
    match pattern.order().regular() {
        Some(RegularOrder::Increasing) => Level::Two,
        Some(_) => Level::Three,
        None => Level::Four,
    }
}

fn save_class_set(stage: &Stage, model: &Model, answer: &Answer) {
    let level = format!("--level={}", model.chosen_level);
    let mut options = vec![level, "--worksheet".to_owned()];
    options.extend(answer.class_set());
    stage.save_pdf(options);
}

/// The alerts tell whether a hint was used.
fn note_hint(model: &mut Model) {
    if model.screen.is_hint() || matches!(model.popup.current(), Some(Popup::Hint(_))) {
        model.game.use_hint();
    }
}

/// What a presenter remote does when there is nothing to redo.
pub fn play_on(stage: &Stage, model: &mut Model) {
    act(stage, model, Action::HopWithoutGuess);
}

pub fn deal_from_new_seed(stage: &Stage, model: &mut Model) {
    model.dealer = Dealer::default();
    act(stage, model, Action::NewPattern);
}

/// Takes one step as `--guesses` spells it.
pub fn make_move(stage: &Stage, model: &mut Model, spelled: &str) {
    let hops_before = model.game.hop_count();
    model.game.take_spelled(spelled);
    model.typed = None;
    if model.game.hop_count() > hops_before {
        take_off(stage, model);
    }
    note_hint(model);
}

/// A clip replays the guesses that were given. With none, the hopper just hops.
pub fn rewind_for_clip(_stage: &Stage, model: &mut Model) -> Replay {
    let moves = model.game.spelled_hops();
    let steps = if moves.is_empty() { HOPS_IN_A_CLIP } else { 0 };
    model.game = Game::new(model.game.level(), model.game.pattern().clone());
    note_hint(model);
    Replay {
        moves,
        steps,
        pause: SECONDS_BETWEEN_HOPS,
    }
}
