//! The page's address, which follows the state for as long as that is short.

use super::device::Device;
use crate::stage::runtime::link::LinkMaker;
use crate::stage::runtime::{Lesson, LessonScene, Work};

/// The address is made again after each drag, so a long journal is left to the record alone.
const MOST_ENTRIES: usize = 4000;

#[derive(Default)]
pub struct Address {
    /// A lesson's scenes, and the lesson as a link has it. Making that starts every scene.
    lesson: Option<(Vec<LessonScene>, Option<PackedLesson>)>,
}

/// With its name in the link.
type PackedLesson = (LinkMaker, String);

impl Address {
    /// `None` if no link can hold the state.
    pub fn fragment(&mut self, work: &Work, device: Device) -> Option<String> {
        if work.run.journal.entries().len() > MOST_ENTRIES {
            return None;
        }
        let run = &work.run;
        let mut maker = LinkMaker::default();
        let mut place = Vec::new();
        if let Some(lesson) = &work.lesson {
            let name;
            (maker, name) = self.packed(lesson, work)?;
            place = lesson.place_under_name(&name, &run.invocation);
        }
        let state = maker.whole_state(run, device.chosen_look(run)).ok()?;
        maker.fragment([state, place].concat(), run).ok()
    }

    /// One that comes with the sketch needs only its name.
    fn packed(&mut self, lesson: &Lesson, work: &Work) -> Option<PackedLesson> {
        let mut maker = LinkMaker::default();
        if lesson.file.is_none() {
            return Some((maker, lesson.name.clone()));
        }
        self.lesson.take_if(|(scenes, _)| *scenes != lesson.scenes);
        let (_, packed) = self.lesson.get_or_insert_with(|| {
            let name = maker.add_lesson(lesson, work).ok();
            (lesson.scenes.clone(), name.map(|name| (maker, name)))
        });
        packed.clone()
    }
}
