//! A window with no pixels: it gives a session input, and keeps its record as a platform would.
//! `tests/sketches/piped` does the same to the shipped sketches, which are programs of their own.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use crate::chance::Seed;
use crate::nannou::prelude::{MouseButton, UVec2, Vec2, vec2};
use crate::stage::Sketch;
use crate::stage::context::{LinkedLines, Medium, PointerButton, RecordId, Result, Services, Task};
use crate::stage::overlay::{Node, Nodes, Use};
use crate::stage::runtime::{
    Effect, Input, Invocation, Keeper, Keystroke, Record, Run, Session, Stored, Surroundings, Work,
    continuing, opening,
};

pub const LEFT: PointerButton = PointerButton(MouseButton::Left);
pub const WINDOW: UVec2 = UVec2::splat(1200);
/// Each look at the clock takes so long, so a replay gets through a few hundred entries a frame.
const TICK: f64 = 0.001;

thread_local! {
    static CLOCK: Cell<f64> = const { Cell::new(0.0) };
    static SETTING: RefCell<String> = const { RefCell::new(String::new()) };
    /// The log of each record, with the latest last.
    static DISK: RefCell<Vec<(RecordId, String)>> = const { RefCell::new(Vec::new()) };
    pub static IS_DISK_FULL: Cell<bool> = const { Cell::new(false) };
    static TASKS: RefCell<Vec<Task>> = const { RefCell::new(Vec::new()) };
}

const SERVICES: Services = Services {
    start: |task| TASKS.with_borrow_mut(|tasks| tasks.push(task)),
    wait: work_on_tasks,
    wake: || {},
    clock: || CLOCK.replace(CLOCK.get() + TICK),
    slice: 0.0,
    load: |_| Ok(SETTING.with_borrow(String::clone)),
    store: |_, text| {
        SETTING.set(text.to_owned());
        Ok(())
    },
};

/// Gives each task one slice.
pub fn work_on_tasks() {
    TASKS.with_borrow_mut(|tasks| tasks.retain_mut(|task| task().is_continue()));
}

pub fn words(line: &str) -> Vec<String> {
    shlex::split(line).unwrap()
}

fn surroundings() -> Surroundings {
    Surroundings {
        medium: Medium::Window,
        seed: Seed(1),
        services: SERVICES,
        page_address: Rc::new(|name| Some(format!("http://192.168.100.100:8000/{name}/"))),
        linked_lines: LinkedLines::default(),
        is_in_lesson: false,
    }
}

pub fn open<M>(sketch: Sketch<M>, options: &[String]) -> Result<Work> {
    let invocation = Invocation::parse(&sketch.program, options)?;
    opening::open(Rc::new(sketch.program), invocation, surroundings())
}

/// The records that this test has written, with the latest last.
pub fn stored_work() -> Vec<Stored> {
    let disk = DISK.with_borrow(Clone::clone).into_iter();
    disk.map(|(id, log)| Stored::Log { id, log }).collect()
}

pub fn forget_settings() {
    SETTING.take();
}

/// Files in a folder that is removed when the test ends.
pub struct Files(tempfile::TempDir, BTreeMap<&'static str, PathBuf>);

impl Files {
    pub fn new(files: &[(&'static str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut paths = BTreeMap::new();
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(&path, text).unwrap();
            paths.insert(*name, path);
        }
        Self(folder, paths)
    }

    pub fn folder(&self) -> String {
        self.0.path().display().to_string()
    }

    pub fn path(&self, name: &str) -> String {
        self.1[name].display().to_string()
    }
}

pub struct Window {
    pub session: Session,
    pub status: String,
    pub nodes: Nodes,
    keeper: Keeper,
    time: f64,
}

impl Window {
    /// Once it has got to where its options say.
    pub fn new<M>(sketch: Sketch<M>, options: &str) -> Self {
        Self::with_words(sketch, &words(options))
    }

    pub fn with_words<M>(sketch: Sketch<M>, options: &[String]) -> Self {
        let mut window = Self::of(open(sketch, options).unwrap());
        window.catch_up();
        window
    }

    /// As `--continue` opens it, before it has caught up.
    pub fn continuing<M>(sketch: Sketch<M>, options: &str) -> Self {
        let stored = stored_work().pop().expect("there is work to continue");
        let record = Record::read(&stored, &sketch.program).unwrap();
        let program = Rc::new(sketch.program);
        Self::of(continuing::open(&program, &record, &words(options), &surroundings()).unwrap())
    }

    fn of(work: Work) -> Self {
        let mut window = Self {
            session: Session::new(work),
            status: String::new(),
            nodes: Nodes::default(),
            keeper: Keeper::default(),
            time: 0.0,
        };
        window.resize(WINDOW);
        window
    }

    pub fn run(&self) -> &Run {
        self.session.run()
    }

    pub fn title(&self) -> String {
        self.run().title()
    }

    pub fn resume_options(&mut self) -> Vec<String> {
        let effects = self.session.last_words();
        self.take_in(&effects);
        self.keeper.resume_options().unwrap()
    }

    pub fn give(&mut self, input: Input) -> Vec<Effect> {
        let effects = self.session.handle(self.time, input);
        self.take_in(&effects);
        effects
    }

    fn take_in(&mut self, effects: &[Effect]) {
        for effect in effects {
            match effect {
                Effect::State(updates) => self.keeper.apply(updates.clone()),
                Effect::Status(status) => self.status = status.clone(),
                Effect::Controls(nodes) => self.nodes = *nodes.clone(),
                _ => {}
            }
        }
        while !IS_DISK_FULL.get() && self.keeper.has_writings() {
            DISK.with_borrow_mut(|disk| write_next(&mut self.keeper, disk));
        }
    }

    pub fn resize(&mut self, pixels: UVec2) {
        self.give(Input::Resized {
            pixels,
            scale_factor: 1.0,
            is_full_screen: false,
        });
    }

    pub fn catch_up(&mut self) {
        while self.run().catching_up_to.is_some() {
            self.give(Input::Frame);
        }
    }

    pub fn frame_after(&mut self, seconds: f64) -> Vec<Effect> {
        self.time += seconds;
        self.give(Input::Frame)
    }

    pub fn hold(&mut self, name: &str) -> Vec<Effect> {
        let key = name.trim_start_matches("Ctrl+");
        self.give(Input::KeyDown(Keystroke {
            name: key.to_owned(),
            code: key.to_owned(),
            text: (key.chars().count() == 1).then(|| key.to_owned()),
            has_command: key != name,
            ..Keystroke::default()
        }))
    }

    /// Keys by their W3C names, with commas between them.
    pub fn keys(&mut self, names: &str) -> Vec<Effect> {
        let mut effects = Vec::new();
        for name in names.split(',') {
            effects.extend(self.hold(name));
            effects.extend(self.give(Input::KeyUp(name.replace("Ctrl+", ""))));
        }
        effects
    }

    pub fn point_at(&mut self, x: f32, y: f32) -> Vec<Effect> {
        self.give(Input::Pointer(Some(vec2(x, y))))
    }

    pub fn click(&mut self, x: f32, y: f32) -> Vec<Effect> {
        self.time += 1.0;
        self.point_at(x, y);
        [
            self.give(Input::Pressed(LEFT)),
            self.give(Input::Released(LEFT)),
        ]
        .concat()
    }

    /// A drag of so many `stretches`, each a pixel long, to and fro in the row at `y`.
    pub fn drag(&mut self, y: f32, stretches: usize) -> Vec<Effect> {
        self.time += 1.0;
        self.point_at(100.0, y);
        let mut effects = self.give(Input::Pressed(LEFT));
        for stretch in 1..=stretches {
            self.time += 0.008;
            effects.extend(self.give(Input::Pointer(Some(
                vec2(100.0, y) + Vec2::X * (stretch % 2) as f32,
            ))));
        }
        effects.extend(self.give(Input::Released(LEFT)));
        effects
    }

    pub fn drop_file(&mut self, file: String) {
        self.give(Input::Dropped(vec![file.into()]));
    }

    /// The control of this name, on whichever page of the open panel it is.
    pub fn control(&mut self, name: &str) -> Node {
        for _ in 0..10 {
            if let Some(node) = self.nodes.all().find(|node| node.name == name) {
                return node.clone();
            }
            let more = self.nodes.all().find(|node| node.name.starts_with("More"));
            let more = more.unwrap_or_else(|| panic!("no {name} in {:?}", self.nodes));
            self.give(Input::Control(more.id, Use::Press));
        }
        panic!("no {name} in {:?}", self.nodes);
    }

    pub fn press_button(&mut self, name: &str) -> Vec<Effect> {
        let id = self.control(name).id;
        self.give(Input::Control(id, Use::Press))
    }
}

fn write_next(keeper: &mut Keeper, disk: &mut Vec<(RecordId, String)>) {
    let writing = keeper.writings().next().unwrap();
    let index = disk.iter().position(|(id, _)| *id == writing.id);
    if index.map_or(0, |index| disk[index].1.len() as u64) != writing.after {
        return keeper.note_clash();
    }
    let log = index.map(|index| disk.remove(index).1).unwrap_or_default();
    disk.push((writing.id, log + &writing.text));
    keeper.note_written(writing.text.len());
}
