//! What the computer has in mind: what it has been asked, and when it makes its move.

use sketchbook::classroom::Job;
use sketchbook::prelude::*;
use sketchbook::toads::{Choice, Hint, Move};

use super::solving::{Findings, Question};
use crate::DURATION;

/// Seconds that the computer waits after a piece has landed, so that a class can follow.
const PAUSE: f32 = 0.3;

#[derive(Default)]
pub struct Mind {
    pub findings: Findings,
    /// What the player has asked about this position.
    pub advice: Option<Advice>,
    /// Whether the computer is to make every move from here on.
    pub plays_out: bool,
    /// Whether its last move was a guess.
    pub has_guessed: bool,
    /// While there are moves to redo it waits, or its own would take their place.
    pub is_paused: bool,
    changed_at: f32,
    /// Presses of the forward key that have not had their move yet.
    moves_owed: usize,
    question: Option<Question>,
    job: Option<Job<Findings>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Advice {
    Hint,
    DeadEnd,
}

impl Mind {
    /// Drops whatever was asked of it, because the player has stepped in.
    pub fn start_over(&mut self, stage: &Stage) {
        *self = Self {
            changed_at: stage.time(),
            ..Self::default()
        };
    }

    pub fn ask_for_a_move(&mut self) {
        self.moves_owed += 1;
    }

    /// A reply to a player would have come anyway, so it uses up no press of the forward key.
    pub fn moved(&mut self, stage: &Stage, choice: Choice, is_reply: bool) {
        self.changed_at = stage.time();
        if !is_reply {
            self.moves_owed = self.moves_owed.saturating_sub(1);
        }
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

    pub fn is_asked_to_move(&self) -> bool {
        self.moves_owed > 0 || self.plays_out
    }

    /// Whether it is still looking for its move.
    pub fn is_choosing(&self) -> bool {
        self.is_to_choose() && self.findings.choice.is_none() && !self.findings.is_complete
    }

    fn is_to_choose(&self) -> bool {
        match &self.question {
            Some(question) => question.move_by.is_some(),
            None => false,
        }
    }

    /// Sets the solver to work if the question is a new one, and collects what it has found.
    pub fn work_on(&mut self, stage: &Stage, question: Question) {
        if self.question.as_ref() != Some(&question) {
            // Dropping the old job cancels it, so the two never run at once.
            self.job = None;
            self.findings = question.first_look();
            self.job = question.ask(stage, self.findings.clone());
            self.question = Some(question);
        }
        if let Some(job) = &mut self.job {
            while let Some(findings) = job.take() {
                self.findings = findings;
            }
        }
    }

    /// The move that it has chosen, once it has waited long enough to make it.
    pub fn due_move(&mut self, stage: &Stage) -> Option<Choice> {
        if self.is_to_choose() && self.findings.is_complete && self.findings.choice.is_none() {
            self.give_up(stage);
        }
        let choice = self.findings.choice?;
        stage.request_frame();
        let due_at = self.changed_at + stage.get(DURATION) + PAUSE;
        if self.moves_owed > 0 || stage.time() > due_at {
            Some(choice)
        } else {
            None
        }
    }

    /// There is no move to make: the game is over, or the puzzle is stuck.
    fn give_up(&mut self, stage: &Stage) {
        self.moves_owed = 0;
        self.plays_out = false;
        let is_puzzle = self.findings.prospect.is_some();
        self.advice = is_puzzle.then_some(Advice::DeadEnd);
        stage.request_frame();
    }
}
