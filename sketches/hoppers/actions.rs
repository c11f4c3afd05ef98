//! Everything that can be done, as plain values. Clicks, keys and buttons all end up in `act`.

use sketchbook::hoppers::{Game, Hint, Jumps, Level, Location, Pattern, RegularOrder};
use sketchbook::stage::{Answer, Binding, Key, Keys, Sketch, Stage, Travel};

use crate::classroom::{Open, Screen};
use crate::view::controls;
use crate::{Model, hop};

#[derive(Clone)]
pub enum Action {
    Guess(Location),
    Digit(usize),
    Erase,
    GuessTyped,
    Hop,
    NewPattern,
    Reset,
    ChooseLevel(Level),
    SetPuzzle(Answer),
    /// Opens a screen, or closes it if it is open.
    Toggle(Screen),
    Open(Open),
    Close,
    Forecast,
    SaveSet(Answer),
}

const KEYS: Keys<Action> = Keys(&[
    Binding::digits(0, Action::Digit, "Type a location"),
    Binding::key(
        Key::Enter,
        Action::GuessTyped,
        "Guess it, or close an alert",
    ),
    Binding::key(Key::Backspace, Action::Erase, "Rub it out"),
    Binding::letter('v', Action::Open(Open::Levels), "Choose a level"),
    Binding::letter('n', Action::NewPattern, "New Pattern"),
    Binding::letter('z', Action::Reset, "Reset Number of Guesses"),
    Binding::letter(
        'l',
        Action::Open(Open::Hint(Hint::PatternLength)),
        "Hint: Pattern Length",
    ),
    Binding::letter(
        'j',
        Action::Open(Open::Hint(Hint::JumpDistance)),
        "Hint: Jump Distance",
    ),
    Binding::letter(
        'o',
        Action::Open(Open::Hint(Hint::LocationOrder)),
        "Hint: Location Order",
    ),
    Binding::letter('r', Action::Open(Open::Rules), "Rules"),
    Binding::letter('a', Action::Open(Open::About), "About"),
    Binding::letter('e', Action::Toggle(Screen::Explanation), "The explanation"),
    Binding::letter('d', Action::Toggle(Screen::Detective), "The detective"),
    Binding::letter('f', Action::Forecast, "The detective's forecast"),
    Binding::letter('t', Action::Toggle(Screen::Thread), "String art"),
    Binding::letter(
        's',
        Action::Open(Open::Puzzle { problem: None }),
        "Set a puzzle",
    ),
]);

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    let play_on = |stage: &Stage, model: &mut Model| act(stage, model, Action::Hop);
    sketch
        .shortcuts(KEYS, act)
        .controls(controls::controls, act)
        .undo(|model| &mut model.history)
        .after_undo(arrived)
        .play_on(play_on)
        .reseed(first_pattern)
}

pub fn act(stage: &Stage, model: &mut Model, action: Action) {
    let typed = model.typed.take();
    model.class.open = None;
    match action {
        Action::Guess(_) if matches!(model.class.screen, Screen::Worksheet(_)) => {}
        Action::Guess(location) => {
            hop(stage, model, Some(location));
            model.class.open = model.history.now().alert().map(|_| Open::Alert);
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
        Action::Hop => hop(stage, model, None),
        Action::NewPattern => {
            let pattern = draw_pattern(stage, model, model.class.chosen_level);
            start(model, Game::new(model.class.chosen_level, pattern));
        }
        Action::Reset => model.history.change(Game::reset_counters),
        Action::ChooseLevel(level) => model.class.chosen_level = level,
        Action::SetPuzzle(answer) => match answer.text.parse() {
            Ok(jumps) => set_puzzle(
                stage,
                model,
                jumps,
                RegularOrder::ALL.get(answer.choice).copied(),
            ),
            Err(error) => {
                model.class.open = Some(Open::Puzzle {
                    problem: Some(error.to_string()),
                })
            }
        },
        Action::Toggle(screen) => {
            model.class.screen = if model.class.screen == screen {
                Screen::Score
            } else {
                screen
            }
        }
        Action::Open(open) => model.class.open = Some(open),
        Action::Close => {}
        Action::Forecast => {
            (model.class.screen, model.class.forecast_after) =
                (Screen::Detective, Some(model.history.now().hops().len()))
        }
        Action::SaveSet(answer) => stage.save_pdf(
            [format!("--level={}", model.class.chosen_level)]
                .into_iter()
                .chain(answer.class_set()),
        ),
    }
    note_hint(model);
}

fn first_pattern(stage: &Stage, model: &mut Model) {
    model.class.patterns_drawn = 0;
    act(stage, model, Action::NewPattern);
}

fn start(model: &mut Model, game: Game) {
    model.class.chosen_level = game.level();
    model.history.push(game);
    (model.took_off, model.class.forecast_after) = (None, None);
}

/// A hint is no step of its own: it cannot be unseen.
fn note_hint(model: &mut Model) {
    if model.class.screen.is_hint() || matches!(model.class.open, Some(Open::Hint(_))) {
        model.history.now_mut().use_hint();
    }
}

/// The seed's next pattern. A resumed game starts its seed again, so the one in play is passed over.
fn draw_pattern(stage: &Stage, model: &mut Model, level: Level) -> Pattern {
    loop {
        let pattern = Pattern::draw(level, &mut stage.seed().chance(model.class.patterns_drawn));
        model.class.patterns_drawn += 1;
        if pattern != *model.history.now().pattern() {
            return pattern;
        }
    }
}

/// Starts the teacher's pattern, at the level that has its ordering. With none it is shuffled.
fn set_puzzle(stage: &Stage, model: &mut Model, jumps: Jumps, ordering: Option<RegularOrder>) {
    let (level, order) = match ordering {
        Some(RegularOrder::Increasing) if model.class.chosen_level == Level::One => {
            (Level::One, RegularOrder::Increasing.order())
        }
        Some(RegularOrder::Increasing) => (Level::Two, RegularOrder::Increasing.order()),
        Some(regular) => (Level::Three, regular.order()),
        None => (
            Level::Four,
            *draw_pattern(stage, model, Level::Four).order(),
        ),
    };
    // The explanation would show the room the answer.
    model.class.screen = Screen::Score;
    start(model, Game::new(level, Pattern::new(jumps, order)));
}

/// After an undo or a redo. A hop that is redone is seen again.
fn arrived(stage: &Stage, model: &mut Model, travel: Travel) {
    let left = match travel {
        Travel::Back => model.history.undone(),
        _ => model.history.previous(),
    };
    let Some(left) = left.cloned() else { return };
    let now = model.history.now_mut();
    let is_same_pattern = now.pattern() == left.pattern();
    let is_hop = is_same_pattern && now.hops().len() > left.hops().len();
    (model.took_off, model.typed) = (is_hop.then(|| stage.time()), None);
    if !is_same_pattern {
        model.class.chosen_level = now.level();
    } else if left.hints_used() && now.hops().len() != left.hops().len() {
        now.use_hint();
    }
    note_hint(model);
}
