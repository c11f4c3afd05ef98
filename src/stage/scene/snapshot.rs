//! A layer as it was at one moment: the snapshot before, and the shapes that were added to it.
//!
//! A snapshot never changes once anything else holds it. So a layer can be placed on another, or
//! on itself, and be drawn on further, and a painter can catch up however many steps later.
//!
//! While the shapes are few they are all kept, and the layer can be painted again at any size.
//! Once it is heavy, its painter has it forget them. Only pixels hold it then, and memory stays
//! flat.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Blend, Bounds, Clip, Form, Group, Paint, Shape, add_shape, rectangle_path};
use crate::nannou::glam::{Mat4, UVec2, Vec2};

/// A weight is about how many bytes a layer would take with every placed layer written out.
const HEAVY: usize = 16 << 20;
const LIGHT: usize = 64 << 10;
/// These take few bytes but touch many pixels, so they weigh more than their bytes.
const FADE_WEIGHT: usize = 4 << 10;
const GROUP_WEIGHT: usize = 16 << 10;
/// A painter catches up with this much in a second or two.
const MOST_BACKLOG: usize = 4 << 20;
/// A snapshot takes in the shapes of the next until they weigh this much.
const MOST_MERGED: usize = 512 << 10;

/// A later snapshot has a greater one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SnapshotId(u64);

/// Where a layer ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// In page units.
    Size(Vec2),
    /// It has just these pixels in any window or export, each one unit wide.
    Pixels(UVec2),
    /// The canvas fills the window, whatever its shape.
    Window,
}

pub struct Snapshot {
    pub id: SnapshotId,
    pub extent: Extent,
    /// Whether any shape so far has had a blend mode that looks at what is under it.
    pub has_blending: bool,
    /// Whether it has had a fade or a layer on it, each of which may touch all of its pixels.
    pub is_built_up: bool,
    weight: usize,
    /// The weight of the shapes since a snapshot before it was last forgotten.
    backlog: usize,
    /// `None` once it is forgotten.
    content: Mutex<Option<Arc<Content>>>,
}

pub struct Content {
    pub before: Option<Arc<Snapshot>>,
    pub shapes: Vec<Shape>,
    /// The layers that the shapes place.
    placed: Vec<Arc<Snapshot>>,
    /// Whether the order of its shapes is all that decides which is in front.
    is_on_page: bool,
}

impl Extent {
    /// Its width and height in its own units. The canvas has none.
    pub fn size(self) -> Option<Vec2> {
        match self {
            Extent::Size(size) => Some(size),
            Extent::Pixels(pixels) => Some(pixels.as_vec2()),
            Extent::Window => None,
        }
    }
}

impl SnapshotId {
    fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Snapshot {
    /// The layer that `shapes` make on top of what it was `before`. It is `None` if it is blank.
    pub fn after(
        mut before: Option<Arc<Self>>,
        mut shapes: Vec<Shape>,
        extent: Extent,
    ) -> Option<Arc<Self>> {
        if let Some(wipe) = shapes.iter().rposition(Shape::wipes_all) {
            shapes.drain(..=wipe);
            before = None;
        }
        if shapes.is_empty() || before.is_none() && shapes.iter().all(Shape::is_fade) {
            return before;
        }
        let looks_under = |shape: &Shape| !matches!(shape.blend, Blend::Normal | Blend::Erase);
        let mut has_blending = shapes.iter().any(looks_under);
        let placed = Self::placed_in(&shapes);
        let mut is_built_up = !placed.is_empty() || shapes.iter().any(Shape::is_fade);
        let own_weight = weight_of_all(&shapes);
        let needs = before.iter().chain(&placed);
        let weights = needs.clone().map(|need| need.weight);
        let weight = weights.fold(own_weight, usize::saturating_add);
        let earlier = needs.map(|need| need.backlog()).max().unwrap_or(0);
        let backlog = earlier.saturating_add(own_weight);
        let mut content = Content {
            before: None,
            placed,
            is_on_page: shapes.iter().all(Shape::is_on_page),
            shapes,
        };
        if let Some(mut before) = before {
            has_blending |= before.has_blending;
            is_built_up |= before.is_built_up;
            if content.is_on_page
                && let Some(earlier) = take_to_merge(&mut before)
            {
                content = earlier.followed_by(content);
            } else {
                content.before = Some(before);
            }
        }
        Some(Arc::new(Self {
            id: SnapshotId::next(),
            extent,
            has_blending,
            is_built_up,
            weight,
            backlog,
            content: Mutex::new(Some(Arc::new(content))),
        }))
    }

    /// Every layer that `shapes` place, in their groups too.
    pub fn placed_in(shapes: &[Shape]) -> Vec<Arc<Self>> {
        let mut placed = Vec::new();
        let mut waiting = vec![shapes];
        while let Some(shapes) = waiting.pop() {
            for shape in shapes {
                if let Paint::Shader(shading, _) = &shape.paint {
                    waiting.push(&shading.picture);
                }
                match &shape.form {
                    Form::Layer(layer) => placed.push(layer.clone()),
                    Form::Group(group) => {
                        waiting.push(&group.shapes);
                        if let Some(mask) = &group.mask {
                            waiting.push(&mask.shapes);
                        }
                    }
                    _ => {}
                }
            }
        }
        placed
    }

    fn lock(&self) -> MutexGuard<'_, Option<Arc<Content>>> {
        self.content.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` once it is forgotten.
    pub fn content(&self) -> Option<Arc<Content>> {
        self.lock().clone()
    }

    /// The content of each snapshot up to this one, oldest first.
    pub fn history(&self) -> Vec<Arc<Content>> {
        let mut history = Vec::new();
        let mut next = self.content();
        while let Some(content) = next {
            next = content.before.as_ref().and_then(|before| before.content());
            history.push(content);
        }
        history.reverse();
        history
    }

    /// All of its shapes as one group, which ends where the layer does. It must not be only pixels.
    pub fn to_group(&self) -> Group {
        let mut group = Group::default();
        for content in self.history() {
            if content.is_on_page {
                group.shapes.extend(content.shapes.iter().cloned());
            } else {
                group.shapes.extend(content.on_top());
            }
        }
        if let Extent::Size(size) = self.extent {
            let own = Bounds::centred(size);
            if !own.contains(Shape::bounds_of_all(&group.shapes, Mat4::IDENTITY)) {
                group.clip = Some(Clip::inside(rectangle_path(own)));
            }
        }
        group
    }

    pub fn weight(&self) -> usize {
        self.weight
    }

    /// Whether it has too many shapes to keep.
    pub fn is_heavy(&self) -> bool {
        self.weight > HEAVY
    }

    /// Whether its pixels are the picture, so that it must never be drawn from its shapes at another
    /// size.
    pub fn is_only_pixels(&self) -> bool {
        self.is_heavy() || self.has_fixed_pixels()
    }

    /// Whether it has the same pixels in any window.
    pub fn has_fixed_pixels(&self) -> bool {
        matches!(self.extent, Extent::Pixels(_))
    }

    fn backlog(&self) -> usize {
        self.lock().as_ref().map_or(0, |_| self.backlog)
    }

    /// Whether so much has piled up that a painter should take it before more steps are made.
    pub fn needs_painting(&self) -> bool {
        self.is_heavy() && self.backlog() > MOST_BACKLOG
    }

    /// Whether it has so few that painting them is as quick as keeping its pixels.
    pub fn is_light(&self) -> bool {
        self.weight <= LIGHT && matches!(self.extent, Extent::Size(_))
    }

    /// Lets go of its shapes, and so of the snapshots before it.
    pub fn forget(&self) {
        let content = self.lock().take();
        drop(content);
    }
}

/// The content of `snapshot`, if nothing else knows of it and it has room for more.
fn take_to_merge(snapshot: &mut Arc<Snapshot>) -> Option<Content> {
    let snapshot = Arc::get_mut(snapshot)?;
    let backlog = snapshot.backlog;
    let shared = snapshot.lock().take_if(|content| {
        let earlier = content.before.as_ref().map_or(0, |before| before.backlog());
        let has_room = backlog.saturating_sub(earlier) < MOST_MERGED;
        has_room && content.is_on_page && Arc::strong_count(content) == 1
    })?;
    Arc::into_inner(shared)
}

impl Content {
    /// The snapshots whose pixels it is painted from. A light layer is painted from its shapes.
    pub fn needs(&self) -> impl Iterator<Item = &Arc<Snapshot>> {
        let placed = self.placed.iter().filter(|layer| !layer.is_light());
        self.before.iter().chain(placed)
    }

    /// Its shapes between two fades that take nothing away. Depth does not count across a fade.
    fn on_top(&self) -> impl Iterator<Item = Shape> {
        let divider = || std::iter::once(Shape::fade(0.0));
        divider()
            .chain(self.shapes.iter().cloned())
            .chain(divider())
    }

    fn followed_by(mut self, mut later: Self) -> Self {
        for shape in std::mem::take(&mut later.shapes) {
            add_shape(&mut self.shapes, shape);
        }
        self.placed.append(&mut later.placed);
        self
    }

    /// Empties it. The snapshots that it held live on in what is returned.
    fn release(&mut self) -> Vec<Arc<Snapshot>> {
        self.shapes.clear();
        let mut held = std::mem::take(&mut self.placed);
        if let Some(before) = self.before.take() {
            held.push(before);
        }
        held
    }
}

/// One at a time, since a long history would overflow the stack if each dropped the next.
impl Drop for Content {
    fn drop(&mut self) {
        let mut waiting = self.release();
        while let Some(snapshot) = waiting.pop() {
            if let Some(snapshot) = Arc::into_inner(snapshot)
                && let Some(content) = snapshot.lock().take()
                && let Some(mut content) = Arc::into_inner(content)
            {
                waiting.append(&mut content.release());
            }
        }
    }
}

fn weight_of_all<'a>(shapes: impl IntoIterator<Item = &'a Shape>) -> usize {
    shapes.into_iter().map(weight_of).sum()
}

/// Without the layers that it places.
fn weight_of(shape: &Shape) -> usize {
    const BYTES_A_SEGMENT: usize = 16;
    let of_form = match &shape.form {
        Form::Fill(path, _) | Form::Stroke(path, _) => BYTES_A_SEGMENT * path.iter().count(),
        // They share a shape with their neighbours.
        Form::Specks(specks, _) => return size_of_val(&specks[..]),
        Form::Mesh(mesh) => size_of_val(&mesh.corners[..]),
        Form::Text(run) => size_of_val(&run.glyphs[..]),
        Form::Picture { pixels, .. } => pixels.image().len(),
        Form::Everywhere => FADE_WEIGHT,
        Form::Group(group) => GROUP_WEIGHT + weight_of_all(group.all_shapes()),
        Form::Layer(_) => GROUP_WEIGHT,
    };
    let of_paint = match &shape.paint {
        Paint::Shader(shading, _) => GROUP_WEIGHT + weight_of_all(&shading.picture),
        Paint::Plain | Paint::Gradient(_) => 0,
    };
    size_of::<Shape>() + of_form + of_paint
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXTENT: Extent = Extent::Size(Vec2::ONE);

    #[test]
    fn a_million_steps_of_feedback_are_dropped_without_overflowing_the_stack() {
        let mut layer = Snapshot::after(None, vec![Shape::white(Form::Everywhere)], EXTENT);
        let first = Arc::downgrade(layer.as_ref().unwrap());
        for _ in 0..1_000_000 {
            let placed = Shape::white(Form::Layer(layer.unwrap()));
            layer = Snapshot::after(None, vec![placed], EXTENT);
        }
        assert!(first.upgrade().is_some());
        drop(layer);
        assert!(first.upgrade().is_none());
    }

    #[test]
    fn a_snapshot_that_something_holds_stays_as_it_was() {
        let wash = || vec![Shape::white(Form::Everywhere)];
        let shape_count = |layer: &Snapshot| -> usize {
            layer.history().iter().map(|each| each.shapes.len()).sum()
        };
        let first = Snapshot::after(None, wash(), EXTENT).unwrap();
        let second = Snapshot::after(Some(first.clone()), wash(), EXTENT);
        let third = Snapshot::after(second, wash(), EXTENT).unwrap();
        assert_eq!(shape_count(&first), 1);
        assert_eq!(shape_count(&third), 3);
        assert_eq!(third.history().len(), 2);
    }
}
