//! The pictures that a session gives: for its window, and for saving.

use super::driving::Session;
use crate::nannou::prelude::{UVec2, Vec2};
use crate::stage::capture::record;
use crate::stage::context::{ClassroomStage, Medium, Result};
use crate::stage::overlay;
use crate::stage::runtime::options::{Invocation, StageOption};
use crate::stage::runtime::run::{Run, Surroundings};
use crate::stage::scene::Frame;

impl Session {
    /// The page, with the overlay over it.
    pub fn frame(&self) -> Frame {
        let shown = &self.shown;
        let info = shown.info();
        let pointer = shown.pointer_on_overlay();
        let mut frame = self.run().frame();
        if let Some(text) = info.scene.as_ref().and_then(|scene| scene.text) {
            let cover = |draw: &_| shown.overlay.draw_text_scene(&info, text, draw);
            frame.scenes.push(record(shown.window, cover));
        }
        self.add_ink(&mut frame);
        frame.scenes.push(record(shown.window, |draw| {
            shown.overlay.draw(&info, pointer, draw);
            if shown.is_recording
                && let Some(pointer) = pointer
            {
                overlay::draw_pointer(&info, pointer, !shown.pointer.held.is_empty(), draw);
            }
        }));
        frame.insets = shown.previews.pictures();
        frame
    }

    fn add_ink(&self, frame: &mut Frame) {
        let Some(ink) = self.shown.ink() else { return };
        let strokes = self.shown.pen.strokes(ink);
        if !strokes.is_empty() {
            frame
                .scenes
                .push(record(frame.page, |draw| overlay::draw_ink(strokes, draw)));
        }
    }

    /// The size in page units that ink has fixed for the picture, if there is any.
    pub fn inked_size(&self) -> Option<Vec2> {
        Some(self.shown.ink()?.page()?.rect().wh())
    }

    /// The picture and its ink as an export has them: on so many `pixels`, with no pointer or focus.
    pub fn exported_frame(&mut self, pixels: UVec2) -> Frame {
        let stage = &mut self.run_mut().stage;
        let page = stage.page;
        let mouse = stage.mouse.take();
        let focus = stage.focus.take();
        stage.medium = Medium::Picture;
        self.shown.fit_page(UVec2::ZERO, pixels);
        self.run_mut().stage.page.corner = UVec2::ZERO;
        let mut frame = self.run().frame();
        self.add_ink(&mut frame);

        let stage = &mut self.run_mut().stage;
        stage.medium = Medium::Window;
        stage.page = page;
        stage.mouse = mouse;
        stage.set_focus(focus);
        frame
    }

    /// The run that a PDF with these options would be exported from.
    pub fn run_for_pdf(&self, options: &[String]) -> Result<Run> {
        let run = self.run();
        let mut words = run
            .invocation
            .stage_words(|option| StageOption::Paper.is(option));
        words.extend_from_slice(options);
        words.push("--export=sheets.pdf".to_owned());
        let around = Surroundings {
            medium: Medium::Picture,
            seed: run.stage.seed,
            ..run.around.clone()
        };
        Run::start(
            run.program.clone(),
            Invocation::parse(&run.program, &words)?,
            around,
        )
    }
}
