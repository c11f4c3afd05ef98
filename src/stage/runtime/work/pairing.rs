//! Finds each timeline's scene in a lesson that may have been edited since.

use std::collections::BTreeMap;

use crate::stage::runtime::lesson::{Lesson, LessonScene};
use crate::stage::runtime::record::{Record, SceneName};

/// The timeline of each scene that has one.
pub type Pairs = BTreeMap<usize, usize>;

type Test<'a> = &'a dyn Fn(&SceneName, usize, &LessonScene) -> bool;

pub fn name_of_scene(lesson: &Lesson) -> SceneName {
    SceneName {
        index: lesson.now,
        title: Some(lesson.scene().title.clone()),
        options: Some(lesson.scene().options.clone()),
    }
}

/// A scene whose options have changed sets another task, and so is another scene, unless the
/// lesson `is_trusted` to be the same in all but its spelling.
pub fn pair(record: &Record, lesson: &Lesson, is_trusted: bool) -> Pairs {
    let has_title =
        |name: &SceneName, scene: &LessonScene| name.title.as_ref() == Some(&scene.title);
    let has_options = |name: &SceneName, scene: &LessonScene| {
        name.options
            .as_ref()
            .is_none_or(|own| *own == scene.options)
    };
    let shift = shift_of_shown_scene(record, lesson);
    // From the surest to the least sure.
    let tests: [Test; 5] = [
        &|name, index, scene| {
            name.index == index && has_title(name, scene) && has_options(name, scene)
        },
        &|name, _, scene| has_title(name, scene) && has_options(name, scene),
        &|name, _, scene| {
            name.options.as_ref() == Some(&scene.options) && !scene.options.is_empty()
        },
        &|name, _, scene| is_trusted && has_title(name, scene),
        &|name, index, _| {
            name.options.is_none() && name.index.checked_add_signed(shift) == Some(index)
        },
    ];
    let mut pairs = Pairs::new();
    for test in tests {
        for (number, timeline) in record.timelines.iter().enumerate() {
            let Some(name) = &timeline.scene else {
                continue;
            };
            let mut scenes = lesson.scenes.iter().enumerate();
            let free = scenes
                .find(|&(index, scene)| !pairs.contains_key(&index) && test(name, index, scene));
            if let Some((index, _)) = free
                && scene_of(&pairs, number).is_none()
            {
                pairs.insert(index, number);
            }
        }
    }
    pairs
}

pub fn scene_of(pairs: &Pairs, timeline: usize) -> Option<usize> {
    let mut all = pairs.iter();
    all.find_map(|(&scene, &own)| (own == timeline).then_some(scene))
}

/// The first records knew only that scene's title. The others are taken to have moved with it.
fn shift_of_shown_scene(record: &Record, lesson: &Lesson) -> isize {
    let Some(name) = &record.timeline().scene else {
        return 0;
    };
    let scenes = lesson.scenes.iter().enumerate();
    let namesakes = scenes.filter(|(_, scene)| name.title.as_ref() == Some(&scene.title));
    let shifts = namesakes.filter_map(|(index, _)| index.checked_signed_diff(name.index));
    shifts.min_by_key(|shift| shift.abs()).unwrap_or(0)
}
