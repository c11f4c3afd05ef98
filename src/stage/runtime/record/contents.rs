//! What a record holds, and each way that it can change. The names of the changes are stored.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::timeline::{Amendment, Moment, SceneName, Timeline};
use crate::files::user_files::HeldFile;
use crate::stage::context::RecordId;

/// All that a window has had in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: RecordId,
    /// How long the log is that is stored under that id.
    pub stored_bytes: u64,
    /// Whether this window has done anything worth storing.
    pub is_work: bool,
    pub sketch: String,
    /// The options for the theme and its like, and for the window's size and place.
    pub look: Vec<String>,
    pub placement: Vec<String>,
    /// As `--lesson` names it.
    pub lesson: Option<String>,
    /// One for each scene that has been shown, or one in all.
    pub timelines: Vec<Timeline>,
    pub shown: usize,
    /// A copy of each file that was read, for when it has been moved.
    pub files: BTreeMap<String, KeptFile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub timeline: usize,
    pub moment: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "SpelledFile", try_from = "SpelledFile")]
pub struct KeptFile(pub(crate) HeldFile);

#[derive(Serialize, Deserialize)]
struct SpelledFile {
    came_in_link: bool,
    base64: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Look(Vec<String>),
    Placement(Vec<String>),
    Lesson(String),
    File(String, KeptFile),
    /// Begins a timeline, and shows it.
    Timeline(Option<SceneName>, Moment),
    /// Follows the present moment, in place of all that was undone.
    Step(Moment),
    Amend(Amendment),
    Show(Place),
}

impl Record {
    /// It needs a timeline before anything is asked of it.
    pub fn empty(sketch: &str) -> Self {
        Self {
            id: RecordId::any(),
            stored_bytes: 0,
            is_work: false,
            sketch: sketch.to_owned(),
            look: Vec::new(),
            placement: Vec::new(),
            lesson: None,
            timelines: Vec::new(),
            shown: 0,
            files: BTreeMap::new(),
        }
    }

    /// Leaves what is stored as it is, and goes on as another record.
    pub fn branch_off(&mut self) {
        self.id = RecordId::any();
        self.stored_bytes = 0;
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timelines[self.shown]
    }

    pub fn place(&self) -> Place {
        self.place_in(self.shown)
    }

    /// Where that timeline was left.
    pub fn place_in(&self, timeline: usize) -> Place {
        Place {
            timeline,
            moment: self.timelines[timeline].now,
        }
    }

    pub fn step_count(&self) -> usize {
        let timelines = self.timelines.iter();
        timelines.map(|timeline| timeline.moments.len() - 1).sum()
    }

    /// Those of each moment.
    pub fn all_options(&mut self) -> impl Iterator<Item = &mut Vec<String>> {
        let moments = self.timelines.iter_mut().flat_map(|own| &mut own.moments);
        moments.map(|moment| &mut moment.options)
    }

    /// Begins a timeline, and shows the last of its `moments`.
    pub fn add_timeline(&mut self, scene: Option<SceneName>, moments: Vec<Moment>) {
        self.shown = self.timelines.len();
        self.timelines.push(Timeline {
            scene,
            now: moments.len() - 1,
            moments,
        });
    }

    /// `None` if the change is about something that is not there, as in a damaged log.
    pub fn apply(&mut self, change: Change) -> Option<()> {
        match change {
            Change::Look(look) => self.look = look,
            Change::Placement(placement) => self.placement = placement,
            Change::Lesson(name) => self.lesson = Some(name),
            Change::File(name, file) => drop(self.files.insert(name, file)),
            Change::Timeline(scene, start) => self.add_timeline(scene, vec![start]),
            Change::Step(moment) => {
                let timeline = self.timelines.get_mut(self.shown)?;
                timeline.now += 1;
                timeline.moments.truncate(timeline.now);
                timeline.moments.push(moment);
            }
            Change::Amend(amendment) => {
                let timeline = self.timelines.get_mut(self.shown)?;
                timeline.moments[timeline.now].amend(amendment);
            }
            Change::Show(place) => {
                let timeline = self.timelines.get_mut(place.timeline)?;
                timeline.moments.get(place.moment)?;
                timeline.now = place.moment;
                self.shown = place.timeline;
            }
        }
        Some(())
    }
}

impl From<KeptFile> for SpelledFile {
    fn from(KeptFile(file): KeptFile) -> Self {
        Self {
            came_in_link: file.came_in_link,
            base64: BASE64_STANDARD.encode(&file.bytes),
        }
    }
}

impl TryFrom<SpelledFile> for KeptFile {
    type Error = base64::DecodeError;

    fn try_from(spelled: SpelledFile) -> Result<Self, Self::Error> {
        Ok(Self(HeldFile {
            bytes: BASE64_STANDARD.decode(spelled.base64)?.into(),
            came_in_link: spelled.came_in_link,
        }))
    }
}
