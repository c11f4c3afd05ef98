//! What a run has drawn, and the frame that shows it.

use crate::nannou::prelude::Draw;
use crate::stage::context::{ControlList, Medium, Stage, warn};
use crate::stage::drawing::draw_buttons;
use crate::stage::scene::{Frame, Painting, Recording, Rgba, rgba};

const CLEAR: Rgba = [0.0; 4];

/// All that stays from one frame to the next.
#[derive(Default)]
pub struct KeptPicture {
    painting: Painting,
    /// What `stage.canvas()` draws on.
    next_coat: Recording,
}

impl KeptPicture {
    pub fn canvas_draw(&self) -> Draw {
        self.next_coat.draw.clone()
    }

    /// Takes up what the sketch has drawn on its canvas.
    pub fn collect(&mut self, stage: &mut Stage) {
        if !stage.requests.paint.take() {
            return;
        }
        let coat = std::mem::take(&mut self.next_coat);
        stage.canvas = self.canvas_draw();
        if stage.medium != Medium::Text {
            self.painting.add(coat.into_scene(stage.page, true).shapes);
        }
    }

    pub fn canvas(&self) -> Option<&Painting> {
        Some(&self.painting).filter(|painting| !painting.is_empty())
    }

    /// The whole picture: the canvas, the sketch's `view`, then its buttons.
    pub fn frame(
        &self,
        stage: &Stage,
        view: impl FnOnce(&Draw),
        controls: &ControlList,
        is_transparent: bool,
    ) -> Frame<'_> {
        let page = stage.page;
        let view = Recording::of(page, view);
        if stage.requests.paint.take() {
            stage.canvas.drain_commands().for_each(drop);
            warn(
                "What view paints on the canvas is not drawn. Paint in a step or an input handler.",
            );
        }
        let background = match view.background {
            _ if is_transparent => CLEAR,
            Some([red, green, blue, _]) => [red, green, blue, 1.0],
            None => rgba(stage.theme().background),
        };
        let mut scenes = vec![view];
        if !controls.buttons.is_empty() {
            scenes.push(Recording::of(page, |draw| {
                draw_buttons(stage, controls, draw)
            }));
        }
        Frame {
            page,
            background,
            canvas: self.canvas(),
            scenes,
        }
    }
}
