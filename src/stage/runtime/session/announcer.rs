//! Tells a window its title, its size and its state, when they have changed.

use super::presentation::Presentation;
use crate::stage::runtime::messages::Effect;
use crate::stage::runtime::run::playing;

/// A state that changes all the time is told no more often.
pub const TELLING_SECONDS: f64 = 1.0;

/// What has led to an announcement.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    PointerMoved,
    Frame,
    Other,
}

#[derive(Default)]
pub struct Announcer {
    /// The title, the size and the like, as the window was last told them.
    told: Vec<Effect>,
    status: Option<String>,
    state_told_at: Option<f64>,
    /// Whether a frame is owed, to tell the state once the pointer has stopped. A motion needs none:
    /// it tells its state when it ends.
    pub is_state_untold: bool,
}

impl Announcer {
    pub fn announce(&mut self, shown: &mut Presentation, occasion: Occasion) {
        self.tell_window(shown);
        if !self.is_too_soon(shown, occasion) {
            self.tell_state(shown);
        } else if occasion == Occasion::PointerMoved {
            self.is_state_untold = true;
        }
    }

    fn tell_window(&mut self, shown: &mut Presentation) {
        let info = shown.info();
        let recording = if shown.is_recording {
            " (recording)"
        } else {
            ""
        };
        let own = shown.work.run.window_size();
        let now = vec![
            Effect::Title(format!("{}{recording}", info.title)),
            Effect::Size {
                own,
                least: shown.overlay.least_window(&info, own),
            },
            Effect::Controls(Box::new(shown.overlay.nodes(&info))),
            Effect::Playing(playing::is_playing(&shown.work.run)),
            Effect::Typing(shown.wants_text()),
            Effect::InLesson(info.scene.is_some()),
        ];
        let changed = now.iter().filter(|effect| !self.told.contains(effect));
        shown.effects.extend(changed.cloned());
        self.told = now;
    }

    fn is_too_soon(&self, shown: &Presentation, occasion: Occasion) -> bool {
        let is_restless = match occasion {
            Occasion::PointerMoved => true,
            Occasion::Frame => {
                self.is_state_untold || shown.pacer.next_motion(&shown.work.run).is_some()
            }
            Occasion::Other => false,
        };
        let now = shown.pacer.now;
        is_restless
            && self
                .state_told_at
                .is_some_and(|then| now < then + TELLING_SECONDS)
    }

    pub fn tell_state(&mut self, shown: &mut Presentation) {
        let status = shown
            .overlay
            .in_words(&shown.info(), shown.work.run.status());
        if self.status.as_ref() != Some(&status) {
            self.status = Some(status.clone());
            shown.effects.push(Effect::Status(status));
        }
        shown.tell_keeper();
        self.state_told_at = Some(shown.pacer.now);
        self.is_state_untold = false;
    }
}
