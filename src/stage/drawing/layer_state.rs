//! What is behind a layer or the canvas, and the list of them that each stage has.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use image::RgbaImage;

use super::Picture;
use super::picture::stretching;
use crate::nannou::prelude::{Draw, Rect, UVec2, Vec2};
use crate::stage::capture::Recorder;
use crate::stage::context::{Page, Stage, warn};
use crate::stage::raster::MemoryPainter;
use crate::stage::scene::{CLEAR, Extent, Form, Frame, Rgba, Scene, Shape, Snapshot};

/// The most pixels along a side of what is read back.
const LONGEST_READ: u32 = 4096;

/// All of a stage's layers. The canvas is one of them.
pub struct Layers {
    canvas: Rc<LayerState>,
    all: RefCell<Vec<Weak<LayerState>>>,
    /// What they lie on, which decides the colour of a shape that has none.
    pub background: Cell<Rgba>,
    /// While `view` is only being asked for its background, all that it draws on a layer goes here.
    scrap: RefCell<Option<Recorder>>,
}

pub struct LayerState {
    /// That of the canvas is the sketch's own, though it goes on as far as the window does.
    pub size: Cell<Vec2>,
    extent: Extent,
    snapshot: RefCell<Option<Arc<Snapshot>>>,
    /// It is made when the layer is first drawn on.
    recorder: RefCell<Option<Recorder>>,
    /// Whether the recorder may hold shapes that the snapshot lacks.
    is_touched: Cell<bool>,
    /// It is made when the layer is first read back.
    reader: RefCell<Option<Reader>>,
    layers: Weak<Layers>,
}

/// Paints a layer apart from the window and at a size of its own.
struct Reader {
    painter: MemoryPainter,
    page: Page,
}

impl Layers {
    pub fn new() -> Rc<Self> {
        Rc::new_cyclic(|layers| {
            let canvas = LayerState::blank(Vec2::ONE, Extent::Window, layers.clone());
            Self {
                all: RefCell::new(vec![Rc::downgrade(&canvas)]),
                canvas,
                background: Cell::new(CLEAR),
                scrap: RefCell::default(),
            }
        })
    }

    pub(super) fn of(stage: &Stage) -> Rc<Self> {
        let layers = stage.layers.clone().downcast();
        layers.expect("the runtime gives each stage its layers")
    }

    pub fn canvas(&self) -> Rc<LayerState> {
        self.canvas.clone()
    }

    pub(super) fn add(self: &Rc<Self>, extent: Extent) -> Rc<LayerState> {
        let size = extent.size().unwrap_or(Vec2::ONE);
        let layer = LayerState::blank(size, extent, Rc::downgrade(self));
        self.all.borrow_mut().push(Rc::downgrade(&layer));
        layer
    }

    fn living(&self) -> Vec<Rc<LayerState>> {
        let mut all = self.all.borrow_mut();
        all.retain(|layer| layer.strong_count() > 0);
        all.iter().filter_map(Weak::upgrade).collect()
    }

    pub fn have_been_drawn_on(&self) -> bool {
        let living = self.living();
        living.iter().any(|layer| layer.recorder.borrow().is_some())
    }

    /// Runs `work`, during which no layer is read or changed.
    pub fn leaving_alone<T>(&self, work: impl FnOnce() -> T) -> T {
        self.scrap.replace(Some(Recorder::new()));
        let outcome = work();
        self.scrap.replace(None);
        outcome
    }

    /// Each layer that is not blank, with all that has been drawn on it.
    pub fn snapshots(&self) -> Vec<Arc<Snapshot>> {
        let living = self.living();
        living.iter().filter_map(|layer| layer.snapshot()).collect()
    }

    /// Ends a step or an input. A heavy layer may be forgotten after this, so whatever reads one
    /// back paints it now.
    pub fn settle(&self) {
        for layer in self.living() {
            let is_heavy = layer.snapshot().is_some_and(|own| own.is_heavy());
            if let Some(reader) = &mut *layer.reader.borrow_mut()
                && is_heavy
                && let Err(error) = reader.painter.keep_up(&layer.blank_frame(reader.page))
            {
                warn(format!("A layer cannot be read: {error}"));
            }
        }
    }
}

impl LayerState {
    fn blank(size: Vec2, extent: Extent, layers: Weak<Layers>) -> Rc<Self> {
        Rc::new(Self {
            size: Cell::new(size),
            extent,
            snapshot: RefCell::default(),
            recorder: RefCell::default(),
            is_touched: Cell::new(false),
            reader: RefCell::default(),
            layers,
        })
    }

    pub(super) fn copy(&self) -> Rc<Self> {
        let copy = Self::blank(self.size.get(), self.extent, self.layers.clone());
        copy.snapshot.replace(self.snapshot());
        if let Some(layers) = self.layers.upgrade() {
            layers.all.borrow_mut().push(Rc::downgrade(&copy));
        }
        copy
    }

    pub(super) fn lend_draw(&self) -> Draw {
        if let Some(layers) = self.layers.upgrade()
            && let Some(scrap) = &*layers.scrap.borrow()
        {
            return scrap.draw().clone();
        }
        self.is_touched.set(true);
        let mut recorder = self.recorder.borrow_mut();
        recorder.get_or_insert_with(Recorder::new).draw().clone()
    }

    /// The layer with all that has been drawn on it. It is `None` while it is blank.
    pub fn snapshot(&self) -> Option<Arc<Snapshot>> {
        if self.is_touched.get()
            && let Some(layers) = self.layers.upgrade()
            && layers.scrap.borrow().is_none()
            && let Some(recorder) = &mut *self.recorder.borrow_mut()
        {
            let shapes = recorder.take_shapes(self.size.get(), layers.background.get());
            self.is_touched.set(recorder.is_lent());
            let next = Snapshot::after(self.snapshot.take(), shapes, self.extent);
            self.snapshot.replace(next);
        }
        self.snapshot.borrow().clone()
    }

    /// Takes back all that has been drawn since it was this `snapshot`. Returns whether anything
    /// was.
    pub fn go_back_to(&self, snapshot: Option<Arc<Snapshot>>) -> bool {
        let id = |snapshot: &Option<Arc<Snapshot>>| snapshot.as_ref().map(|own| own.id);
        let has_changed = id(&self.snapshot()) != id(&snapshot);
        self.snapshot.replace(snapshot);
        has_changed
    }

    pub(super) fn read(&self, wanted: UVec2) -> Picture {
        let pixels = wanted.clamp(UVec2::ONE, UVec2::splat(LONGEST_READ));
        if pixels != wanted {
            warn(format!(
                "A layer is read at 1 to {LONGEST_READ} pixels a side, so that is done instead."
            ));
        }
        let frame = self.frame_to_read(pixels);
        let mut reader = self.reader.borrow_mut();
        let reader = reader.get_or_insert_with(|| Reader {
            painter: MemoryPainter::default(),
            page: frame.page,
        });
        reader.page = frame.page;
        let image = reader.painter.photograph(&frame, pixels);
        Picture::of(image.unwrap_or_else(|error| {
            warn(format!("A layer cannot be read: {error}"));
            RgbaImage::new(pixels.x, pixels.y)
        }))
    }

    /// A frame whose first `pixels` have the layer stretched over them.
    fn frame_to_read(&self, pixels: UVec2) -> Frame {
        let size = self.size.get();
        // The layer is painted in its own shape, as finely as either side needs.
        let zoom = (pixels.as_vec2() / size).max_element();
        let shown = Page {
            zoom,
            ..Page::fit(size, None, pixels, 1.0)
        };
        let mut frame = self.blank_frame(Page {
            pixels: (size * zoom).round().as_uvec2().max(pixels),
            ..shown
        });
        if let Some(snapshot) = self.snapshot() {
            let over_all = stretching(size, Rect::from_wh(shown.rect().wh()));
            frame.scenes.push(Scene {
                page: shown,
                background: None,
                shapes: vec![Shape::white(Form::Layer(snapshot)).moved(over_all)],
            });
        }
        frame
    }

    /// A heavy layer may place any other that is heavy, so then the frame has them all.
    fn blank_frame(&self, page: Page) -> Frame {
        let mut frame = Frame::blank(page, CLEAR);
        let is_heavy = self.snapshot().is_some_and(|own| own.is_heavy());
        if let Some(layers) = self.layers.upgrade() {
            frame.layers = layers.snapshots();
            frame.layers.retain(|other| is_heavy || !other.is_heavy());
        }
        frame
    }
}
