//! What a run has drawn, and the frame that shows it.

use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

use crate::nannou::prelude::Draw;
use crate::stage::capture::record;
use crate::stage::context::{ControlList, Medium, Stage, warn};
use crate::stage::drawing::{Layers, draw_buttons};
use crate::stage::scene::{CLEAR, Frame, Snapshot, rgba};

/// All that stays from one frame to the next.
pub struct KeptPicture {
    layers: Rc<Layers>,
}

impl Default for KeptPicture {
    fn default() -> Self {
        Self {
            layers: Layers::new(),
        }
    }
}

impl KeptPicture {
    /// What `stage.canvas()` and `stage.layer(..)` draw on.
    pub fn layers(&self) -> Rc<dyn Any> {
        self.layers.clone()
    }

    /// Takes up what the sketch has drawn on its canvas and its other layers.
    pub fn collect(&self, medium: Medium) {
        self.layers.settle();
        // No painter will come for these.
        if medium == Medium::Text {
            for layer in self.layers.snapshots() {
                if layer.is_heavy() {
                    layer.forget();
                }
            }
        }
    }

    /// `None` while it is blank.
    pub fn canvas(&self) -> Option<Arc<Snapshot>> {
        self.layers.canvas().snapshot()
    }

    /// Whether so much has been drawn that a painter should have a frame before more steps are
    /// made.
    pub fn needs_painting(&self) -> bool {
        let layers = self.layers.snapshots();
        layers.iter().any(|layer| layer.needs_painting())
    }

    pub fn has_heavy_layer(&self) -> bool {
        self.layers.snapshots().iter().any(|layer| layer.is_heavy())
    }

    /// The whole picture: the canvas, the sketch's `view`, then its buttons.
    pub fn frame(
        &self,
        stage: &Stage,
        view: impl FnOnce(&Draw),
        controls: &ControlList,
        is_transparent: bool,
    ) -> Frame {
        let page = stage.page;
        let canvas = self.canvas();
        let view = record(page, view);
        if self.layers.canvas().go_back_to(canvas.clone()) {
            warn(
                "What view paints on the canvas is not drawn. Paint in update or an input handler.",
            );
        }
        let background = match view.background {
            _ if is_transparent => CLEAR,
            Some([red, green, blue, _]) => [red, green, blue, 1.0],
            None => rgba(stage.theme().background),
        };
        let mut scenes = vec![view];
        if !controls.buttons.is_empty() {
            scenes.push(record(page, |draw| draw_buttons(stage, controls, draw)));
        }
        Frame {
            page,
            background,
            canvas,
            scenes,
            layers: self.layers.snapshots(),
            insets: Vec::new(),
        }
    }
}
