//! The page's address, which follows the state for as long as that is short.

use super::device::Device;
use crate::stage::context::Purpose;
use crate::stage::runtime::link::LinkMaker;
use crate::stage::runtime::{LessonScene, Work};

/// The address is made again after each drag, so a long journal is left to the record alone.
const MOST_ENTRIES: usize = 4000;

#[derive(Default)]
pub struct Address {
    /// A lesson's scenes, and the lesson as a link has it. Making that starts every scene.
    lesson: Option<(Vec<LessonScene>, Option<LinkMaker>)>,
}

impl Address {
    /// `None` if no link can hold the state.
    pub fn fragment(&mut self, work: &Work, device: Device) -> Option<String> {
        if work.run.journal.entries().len() > MOST_ENTRIES {
            return None;
        }
        let look = device.chosen_look(&work.run);
        let maker = self.maker_for(work)?;
        maker
            .fragment(&work.run, Purpose::LinkToScreen, look, work.lesson.as_ref())
            .ok()
    }

    fn maker_for(&mut self, work: &Work) -> Option<LinkMaker> {
        let Some(lesson) = &work.lesson else {
            return Some(LinkMaker::default());
        };
        self.lesson.take_if(|(scenes, _)| *scenes != lesson.scenes);
        let (_, maker) = self.lesson.get_or_insert_with(|| {
            (
                lesson.scenes.clone(),
                LinkMaker::with_lesson(lesson, &work.run).ok(),
            )
        });
        maker.clone()
    }
}
