//! What a run has drawn, and the frame that shows it.

use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::nannou::prelude::Draw;
use crate::stage::capture::{record, record_on};
use crate::stage::context::{ControlList, Medium, Stage, warn, without_warnings};
use crate::stage::drawing::{Layers, draw_buttons};
use crate::stage::scene::{CLEAR, Frame, Rgba, Snapshot, rgba};

/// All that stays from one frame to the next.
pub struct KeptPicture {
    layers: Rc<Layers>,
    /// The one that `view` named when a layer was first drawn on, if it named any.
    first_background: OnceCell<Option<Rgba>>,
}

impl Default for KeptPicture {
    fn default() -> Self {
        Self {
            layers: Layers::new(),
            first_background: OnceCell::new(),
        }
    }
}

impl KeptPicture {
    /// What `stage.canvas()` and `stage.layer(..)` draw on.
    pub fn layers(&self) -> Rc<dyn Any> {
        self.layers.clone()
    }

    /// Takes up what the sketch has drawn on its canvas and its other layers.
    pub fn collect(&self, stage: &Stage, medium: Medium, view: impl FnOnce(&Draw)) {
        if self.first_background.get().is_none() && self.layers.have_been_drawn_on() {
            let look = || without_warnings(|| record(stage.page, view).background);
            self.first_background
                .get_or_init(|| self.layers.leaving_alone(look));
        }
        let named = self.first_background.get().copied().flatten();
        self.layers
            .background
            .set(named.unwrap_or(rgba(stage.theme.background)));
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
        let view = record_on(rgba(stage.theme().background), page, view);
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
