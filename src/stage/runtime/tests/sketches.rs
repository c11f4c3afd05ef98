//! Small sketches whose titles tell their whole state.

use std::path::PathBuf;

use crate::classroom::Purpose;
use crate::prelude::*;
use crate::stage::ClassroomSketch;

pub const SPEED: Param = Param::new("speed", 1.0, 0.0..=9.0, "");

/// A simulation. Everything that it is given or asks for leaves a mark on its state.
pub fn walker() -> Sketch<Point2> {
    Sketch::new("walker", |stage| Vec2::splat(stage.seed().0 as f32))
        .param(SPEED)
        .update(walk)
        .event(follow_drag)
        .title(|place| format!("{place:?}"))
}

fn walk(stage: &Stage, place: &mut Point2) {
    *place = place.rotate(Vec2::from_angle(0.1)) * 0.99;
    *place += stage.mouse() + stage.get(SPEED);
    if stage.is_key_down(Key::Up) || stage.is_mouse_down(MouseButton::Left) {
        *place += Vec2::Y;
    }
}

fn follow_drag(stage: &Stage, place: &mut Point2, event: Event) {
    if let Event::MouseDragged(from, to) = event {
        *place += (to - from) * stage.get(SPEED) * random_range(0.5, 1.0);
    }
}

/// Its title is the stretches that have been painted since the last wipe, by their speeds.
pub fn painter() -> Sketch<f32> {
    Sketch::new("painter", |_| 0.0)
        .param(SPEED)
        .mouse_dragged(|stage, painted, _, _| *painted += stage.get(SPEED))
        .mouse_wheel(|_, painted, notches| *painted += 1000.0 * notches)
        .key_pressed(wipe)
        .title(f32::to_string)
}

fn wipe(_: &Stage, painted: &mut f32, key: Key) {
    if key == Key::Char('c') {
        *painted = 0.0;
    }
}

#[derive(clap::Args)]
pub struct ReaderOptions {
    #[arg(long, value_name = "FILE")]
    list: Option<PathBuf>,
    #[arg(long, default_value = "")]
    answer: String,
    #[arg(long, default_value_t = 0)]
    guesses: u32,
}

pub struct Reader {
    options: ReaderOptions,
    /// The first word of each line of the list.
    words: Vec<String>,
    banned: Vec<String>,
}

/// It reads a list, has an answer to hide, and spells its own state.
pub fn reader() -> Sketch<Reader> {
    Sketch::with_options("reader", read)
        .keeps_list("banned.txt")
        .param(SPEED)
        .key_pressed(|_, reader, _| reader.options.guesses += 1)
        .resume_for(spell)
        .task(&["--answer", "--list"])
        .title(|reader| {
            format!(
                "{:?} {} {:?}",
                reader.words, reader.options.guesses, reader.banned
            )
        })
}

fn read(stage: &Stage, options: ReaderOptions) -> Result<Reader> {
    let mut words = Vec::new();
    if let Some(file) = &options.list {
        let text = crate::files::text_file::read(file, 1000)?;
        if text.contains('!') {
            return Err(Error::input("a list has no shouting"));
        }
        words.extend(
            text.lines()
                .filter_map(|line| line.split(',').next())
                .map(str::to_owned),
        );
        if text.contains('?') {
            stage.warn(format!("{} has a doubtful word", file.display()));
        }
        let clean = words.join("\n");
        crate::files::user_files::share_as(file, move || clean.clone().into_bytes());
    }
    Ok(Reader {
        options,
        words,
        banned: stage.kept_list()?,
    })
}

fn spell(reader: &Reader, purpose: Purpose) -> Vec<String> {
    let options = &reader.options;
    let is_link = purpose == Purpose::Link;
    let answer = if is_link { "covered" } else { &options.answer };
    let guesses = options.guesses;
    let mut words = vec![format!("--answer={answer}"), format!("--guesses={guesses}")];
    if let Some(file) = &options.list {
        words.extend(["--list".to_owned(), file.display().to_string()]);
    }
    words
}
