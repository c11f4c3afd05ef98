//! What the computer has in mind: what it has been asked, and when it makes its move.

use sketchbook::stage::{Job, Stage};
use sketchbook::toads::{Choice, Hint, Move, Strength};

use super::solving::{Findings, Question};
use super::{Screen, is_computers_side};
use crate::{DURATION, Model};

/// Seconds that the computer waits after a piece has landed, so that a class can follow.
const PAUSE: f64 = 0.3;

#[derive(Default)]
pub struct Mind {
    pub findings: Findings,
    /// What the player has asked about this position.
    pub advice: Option<Advice>,
    /// Whether the computer is to make every move from here on.
    pub plays_out: bool,
    /// Whether its last move was a guess.
    pub has_guessed: bool,
    /// After an undo it waits, or it would make the same move again at once.
    pub is_paused: bool,
    changed_at: f64,
    /// Presses of the forward key that have not had their move yet.
    moves_owed: usize,
    asked: Option<(Question, Job<Findings>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Advice {
    Hint,
    DeadEnd,
}

impl Mind {
    /// Drops whatever was asked of it, because the player has stepped in.
    pub fn start_over(&mut self, stage: &Stage, is_paused: bool) {
        *self = Self {
            is_paused,
            changed_at: stage.time(),
            ..Self::default()
        };
    }

    pub fn ask_for_a_move(&mut self) {
        self.moves_owed += 1;
        self.is_paused = false;
    }

    pub fn moved(&mut self, stage: &Stage, choice: Choice) {
        self.changed_at = stage.time();
        self.moves_owed = self.moves_owed.saturating_sub(1);
        self.has_guessed = choice.is_guess;
        self.advice = None;
        self.findings = Findings::default();
    }

    /// The move that it has been asked to point out.
    pub fn hinted(&self) -> Option<Move> {
        match (self.advice, self.findings.hint) {
            (Some(Advice::Hint), Some(Hint::Play(hinted))) => Some(hinted),
            _ => None,
        }
    }

    pub fn is_choosing(&self) -> bool {
        let is_asked = self
            .asked
            .as_ref()
            .is_some_and(|(question, _)| question.move_by.is_some());
        is_asked && self.findings.choice.is_none() && !self.findings.is_complete
    }
}

pub fn is_computers_turn(model: &Model) -> bool {
    is_computers_side(model) && !model.class.mind.is_paused && model.class.screen != Screen::SetUp
}

/// The move that the computer has found for its own turn, and not made yet.
pub fn ready_reply(model: &Model) -> Option<Choice> {
    model
        .class
        .mind
        .findings
        .choice
        .filter(|_| is_computers_turn(model))
}

/// Keeps the solver on the present position, and gives its move once that is due.
pub fn next_move(stage: &Stage, model: &mut Model) -> Option<Choice> {
    let question = question(stage, model);
    let mind = &mut model.class.mind;
    if mind.asked.as_ref().map(|(asked, _)| asked) != question.as_ref() {
        // Dropping the old job cancels it.
        mind.asked = None;
        mind.findings = Findings::default();
        mind.asked = question.map(|question| (question.clone(), question.ask(stage)));
    }
    let (question, job) = mind.asked.as_ref()?;
    while let Some(findings) = job.take() {
        mind.findings = findings;
    }
    let Some(choice) = mind.findings.choice else {
        if question.move_by.is_some() && mind.findings.is_complete {
            // There is no move to make: the game is over, or the puzzle is stuck.
            (mind.moves_owed, mind.plays_out) = (0, false);
            mind.advice = mind.findings.prospect.map(|_| Advice::DeadEnd);
            stage.request_frame();
        }
        return None;
    };
    stage.request_frame();
    let has_waited = stage.time() > mind.changed_at + f64::from(stage.get(DURATION)) + PAUSE;
    (mind.moves_owed > 0 || has_waited).then_some(choice)
}

fn question(stage: &Stage, model: &Model) -> Option<Question> {
    let (game, mind) = (model.history.now(), &model.class.mind);
    let move_by = if is_computers_turn(model) && game.winner().is_none() {
        Some(model.class.strength)
    } else {
        (mind.moves_owed > 0 || mind.plays_out).then_some(Strength::Perfect)
    };
    let (advice, analysis) = (
        mind.advice.is_some(),
        matches!(model.class.screen, Screen::Analysis(_)),
    );
    (move_by.is_some() || advice || analysis).then(|| Question {
        game: game.clone(),
        seed: stage.seed(),
        move_by,
        advice,
        analysis,
    })
}
