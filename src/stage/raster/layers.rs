//! Brings the pixels of layers up to date, however many steps behind they are.
//!
//! Snapshots are painted in the order they were made, so each finds the pixels of all that it
//! needs. One paints over the pixels of the one before it, unless something else still needs those.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cache::Tools;
use super::forms::Brush;
use super::pass::Pass;
use super::surface::Surface;
use super::tree::add_shapes;
use super::{Precision, Texture, View};
use crate::nannou::glam::{UVec2, Vec2};
use crate::stage::context::{Page, warn};
use crate::stage::scene::{
    Blend, CLEAR, Content, Depth, Extent, Frame, Rgba, Snapshot, SnapshotId, WHITE,
};

/// A heavy canvas grows to keep what a smaller window hides, up to this many pixels a side.
const LARGEST_CARRIED: u32 = 4096;

/// A snapshot that has no pixels yet.
struct Unpainted {
    snapshot: Arc<Snapshot>,
    content: Arc<Content>,
}

/// A surface that is being painted, and the snapshot that it has reached.
struct Open {
    pass: Pass,
    page: Page,
    reached: Arc<Snapshot>,
}

struct CatchUp<'a> {
    frame: &'a Frame,
    /// The snapshots whose pixels must be left at the end.
    wanted: FxHashSet<SnapshotId>,
    /// How many of the unpainted snapshots need each.
    uses: FxHashMap<SnapshotId, usize>,
    open: Option<Open>,
}

/// Paints the layers that `frame` shows, and the heavy ones that it does not.
pub fn catch_up(frame: &Frame, tools: &mut Tools) {
    let mut needed: Vec<_> = frame.canvas.iter().cloned().collect();
    for scene in &frame.scenes {
        needed.extend(Snapshot::placed_in(&scene.shapes));
    }
    needed.retain(|snapshot| !snapshot.is_light());
    needed.extend(frame.layers.iter().filter(|own| own.is_heavy()).cloned());

    let wanted = needed.iter().chain(&frame.layers);
    let mut work = CatchUp {
        frame,
        wanted: wanted.map(|snapshot| snapshot.id).collect(),
        uses: FxHashMap::default(),
        open: None,
    };
    // What can be painted again is dropped once its pixels no longer suit the window.
    let longest_side = tools.device.longest_side();
    tools.cache.surfaces.retain(|snapshot, surface| {
        snapshot.is_heavy() || work.suits(surface, snapshot, longest_side)
    });
    for unpainted in work.find_unpainted(&needed, tools).into_values() {
        work.paint(unpainted, tools);
    }
    work.close(tools);
    for snapshot in &needed {
        work.carry_over(snapshot, tools);
    }
    // A heavy layer that is not wanted may be that of another seed, which can be gone back to.
    let surfaces = &mut tools.cache.surfaces;
    surfaces.retain(|snapshot, _| snapshot.is_heavy() || work.wanted.contains(&snapshot.id));
}

impl CatchUp<'_> {
    fn find_unpainted(
        &mut self,
        needed: &[Arc<Snapshot>],
        tools: &Tools,
    ) -> BTreeMap<SnapshotId, Unpainted> {
        let mut found = BTreeMap::new();
        let mut waiting = needed.to_vec();
        while let Some(snapshot) = waiting.pop() {
            if tools.cache.surfaces.get(&snapshot).is_some() || found.contains_key(&snapshot.id) {
                continue;
            }
            let Some(content) = snapshot.content() else {
                warn(
                    "The older part of a layer is lost, as it had too many shapes to keep. To \
                     read such a layer, read it once in model too. Or the driver was restarted.",
                );
                continue;
            };
            for need in content.needs() {
                *self.uses.entry(need.id).or_default() += 1;
                waiting.push(need.clone());
            }
            found.insert(snapshot.id, Unpainted { snapshot, content });
        }
        found
    }

    fn paint(&mut self, unpainted: Unpainted, tools: &mut Tools) {
        let Unpainted { snapshot, content } = unpainted;
        if !self.can_go_on(&snapshot, &content) {
            self.close(tools);
        }
        let mut open = match self.open.take() {
            Some(open) => open,
            None => self.open_after(content.before.as_deref(), &snapshot, tools),
        };
        // Depth counts among the shapes of one step, and not against those of any before.
        open.pass.forget_depths(tools);
        add_shapes(
            &content.shapes,
            open.page.to_pixels(),
            &mut open.pass,
            tools,
        );
        open.reached = snapshot;
        self.open = Some(open);
        for need in content.needs() {
            self.release(need.id, tools);
        }
    }

    /// Whether `next` can be painted straight over what is open.
    fn can_go_on(&self, next: &Snapshot, content: &Content) -> bool {
        let (Some(open), Some(before)) = (&self.open, &content.before) else {
            return false;
        };
        let follows = before.id == open.reached.id;
        follows && self.is_last_use(before.id) && open.pass.ground == self.ground_of(next)
    }

    fn is_last_use(&self, id: SnapshotId) -> bool {
        self.uses.get(&id) == Some(&1) && !self.wanted.contains(&id)
    }

    fn release(&mut self, id: SnapshotId, tools: &mut Tools) {
        if self.is_last_use(id) {
            tools.cache.surfaces.remove(id);
        }
        self.uses.entry(id).and_modify(|uses| *uses -= 1);
    }

    fn close(&mut self, tools: &mut Tools) {
        if let Some(open) = self.open.take() {
            let ground = open.pass.ground;
            let texture = open.pass.finish(tools).texture;
            let surface = Surface::new(texture, open.page, open.reached.extent, ground);
            tools.cache.surfaces.insert(&open.reached, surface);
        }
    }

    /// Opens a surface for `snapshot` that has the pixels of the one `before` it.
    fn open_after(
        &self,
        before: Option<&Snapshot>,
        snapshot: &Arc<Snapshot>,
        tools: &mut Tools,
    ) -> Open {
        let ground = self.ground_of(snapshot);
        let old = before.and_then(|before| tools.cache.surfaces.get(before));
        let old = old.cloned();
        let page = self.page_for(snapshot, old.as_ref(), tools);
        let can_take_over = before.is_some_and(|before| self.is_last_use(before.id));
        let pass = match old {
            Some(old) if can_take_over && old.page == page && old.ground == ground => {
                Pass::onto(old.as_painted(), ground, tools)
            }
            old => begin_anew(page, ground, old.as_ref(), tools),
        };
        Open {
            pass,
            page,
            reached: snapshot.clone(),
        }
    }

    /// Moves a heavy layer onto more pixels, if the window has grown.
    fn carry_over(&mut self, snapshot: &Arc<Snapshot>, tools: &mut Tools) {
        let Some(old) = tools.cache.surfaces.get(snapshot).cloned() else {
            return;
        };
        let page = self.page_for(snapshot, Some(&old), tools);
        if page != old.page {
            self.open = Some(Open {
                pass: begin_anew(page, old.ground, Some(&old), tools),
                page,
                reached: snapshot.clone(),
            });
            self.close(tools);
        }
    }

    /// A canvas with a blend mode needs the background under it, to blend with.
    fn ground_of(&self, snapshot: &Snapshot) -> Option<Rgba> {
        let background = self.frame.background;
        let needs_ground = snapshot.extent == Extent::Window && snapshot.has_blending;
        (needs_ground && background[3] >= 1.0).then_some(background)
    }

    fn suits(&self, surface: &Surface, snapshot: &Snapshot, longest_side: u32) -> bool {
        let page = fitted(snapshot.extent, window_of(self.frame), longest_side);
        surface.page == page && surface.ground == self.ground_of(snapshot)
    }

    /// The pixels to paint `snapshot` on. What cannot be painted again never moves onto fewer.
    fn page_for(&self, snapshot: &Snapshot, old: Option<&Surface>, tools: &Tools) -> Page {
        let fresh = fitted(
            snapshot.extent,
            window_of(self.frame),
            tools.device.longest_side(),
        );
        let Some(old) = old.map(|old| old.page) else {
            return fresh;
        };
        if snapshot.extent != Extent::Window {
            return if fresh.zoom <= old.zoom { old } else { fresh };
        }
        let largest = LARGEST_CARRIED.min(tools.device.longest_side());
        if fresh.zoom < old.zoom {
            return widened(old, fresh, largest);
        }
        let covering = (old.rect().wh() * fresh.zoom).round().as_uvec2();
        Page {
            pixels: covering.min(UVec2::splat(largest)).max(fresh.pixels),
            ..fresh
        }
    }
}

/// The `old` pixels, with more round them if a smaller `window` of another shape shows more.
fn widened(old: Page, window: Page, largest: u32) -> Page {
    let wanted = (window.rect().wh() * old.zoom).round().as_uvec2();
    // A sliver of a window would make every later step slow.
    if wanted.max_element() > largest {
        return old;
    }
    // As many on one side as on the other, so that the old ones are not blurred.
    let on_each_side = (wanted.saturating_sub(old.pixels) + 1) / 2;
    Page {
        pixels: (old.pixels + 2 * on_each_side).min(old.pixels.max(UVec2::splat(largest))),
        ..old
    }
}

/// A pass onto fresh pixels, which starts with the `old` ones.
fn begin_anew(page: Page, ground: Option<Rgba>, old: Option<&Surface>, tools: &mut Tools) -> Pass {
    let area = View::whole(page.pixels).area;
    let background = ground.unwrap_or(CLEAR);
    let mut pass = Pass::new(area, background, Precision::SixteenBits, tools);
    if let Some(old) = old {
        let brush = Brush::new(page.to_pixels(), WHITE, Blend::Normal, Depth::Ignored);
        old.add_to(&mut pass, brush, tools);
    }
    pass
}

/// The frame's page, wherever in the window it lies.
fn window_of(frame: &Frame) -> Page {
    Page {
        corner: UVec2::ZERO,
        is_large: false,
        ..frame.page
    }
}

/// Unless its own are fixed, a layer has pixels of the window's size, and they line up when it is in
/// the middle.
fn fitted(extent: Extent, window: Page, longest_side: u32) -> Page {
    let mut page = window;
    if let Extent::Pixels(pixels) = extent {
        return Page::fit(pixels.as_vec2(), None, pixels, 1.0);
    }
    if let Extent::Size(size) = extent {
        let odd = (window.pixels % 2).as_vec2();
        let pairs = ((size * window.zoom - odd) / 2.0 - 1e-3).ceil();
        page.pixels = (2.0 * pairs + odd).max(Vec2::ONE).as_uvec2();
    }
    // One that no driver could hold is left as it is, for the pool to refuse.
    let is_hopeless = Texture::new(page.pixels, Precision::SixteenBits).is_too_large();
    if page.pixels.max_element() > longest_side && !is_hopeless {
        warn(format!(
            "A layer needs more than the {longest_side} pixels a side that this graphics driver \
             has, so it is less sharp. Make it smaller."
        ));
        let size = extent.size().unwrap_or(window.rect().wh());
        page.zoom = longest_side as f32 / size.max_element();
        let pixels = (size * page.zoom).ceil().as_uvec2();
        page.pixels = pixels.clamp(UVec2::ONE, UVec2::splat(longest_side));
    }
    page
}
