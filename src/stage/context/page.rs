//! How a sketch's page is fitted to a window or an export.

use serde::{Deserialize, Serialize};

use crate::nannou::prelude::*;

/// A large page is not shown at fewer points than this to one of its units.
const LEAST_LEGIBLE_ZOOM: f32 = 0.5;
/// A page that fills more of the window than this is not given up for the large one.
const WELL_FILLED: f32 = 0.9;
/// Below this many points to a unit, a page gives way to a small one that would be shown larger.
const COMFORTABLE_ZOOM: f32 = 0.75;
/// So does one that fills less of the window than this.
const MOSTLY_EMPTY: f32 = 0.5;
/// Shares of the window that differ by less than this count as the same.
const SAME_SHARE: f32 = 0.01;

/// The page as it lies on some pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub pixels: UVec2,
    /// Where its top left pixel is in the window.
    pub corner: UVec2,
    /// Pixels to one page unit.
    pub zoom: f32,
    pub is_large: bool,
    /// The size that the sketch asked for, whatever the window's.
    pub own: Vec2,
}

impl Page {
    /// Fits the sketch's `own` page to `pixels`, or its `large` one where that suits them better.
    pub fn fit(own: Vec2, large: Option<Vec2>, pixels: UVec2, scale_factor: f32) -> Self {
        let pixels = pixels.max(UVec2::ONE);
        let room = pixels.as_vec2();
        let large = large.filter(|&large| large_suits(large, own, room, scale_factor));
        Self {
            pixels,
            corner: UVec2::ZERO,
            zoom: zoom_to_fit(large.unwrap_or(own), room),
            is_large: large.is_some(),
            own,
        }
    }

    /// The same page, scaled to fit `room` pixels that start at `corner`, and in their middle.
    pub fn scaled_into(self, corner: UVec2, room: UVec2) -> Self {
        let room = room.max(UVec2::ONE);
        let scale = zoom_to_fit(self.pixels.as_vec2(), room.as_vec2());
        let pixels = (self.pixels.as_vec2() * scale).round().as_uvec2();
        let pixels = pixels.clamp(UVec2::ONE, room);
        Self {
            pixels,
            corner: corner + (room - pixels) / 2,
            zoom: self.zoom * scale,
            ..self
        }
    }

    /// The `small` page on the same pixels, if this one is hard to read or leaves most of them empty.
    pub fn or_small(self, small: Option<Vec2>, scale_factor: f32) -> Self {
        let Some(small) = small else {
            return self;
        };
        let other = Self::fit(small, Some(small), self.pixels, scale_factor);
        let is_poor = if self.is_large {
            self.zoom / scale_factor < COMFORTABLE_ZOOM && self.zoom < other.zoom
        } else {
            share_filled(self.own, self.pixels.as_vec2()) < MOSTLY_EMPTY
        };
        let is_legible = other.zoom / scale_factor >= LEAST_LEGIBLE_ZOOM;
        if is_poor && is_legible { other } else { self }
    }

    /// All of the pixels, in page units.
    pub fn rect(&self) -> Rect {
        Rect::from_wh(self.pixels.as_vec2() / self.zoom)
    }

    /// The page point at `pixel`, which counts from the top left corner.
    pub fn point_at(&self, pixel: Vec2) -> Point2 {
        (pixel - self.middle()) * vec2(1.0, -1.0) / self.zoom
    }

    pub fn pixel_at(&self, point: Point2) -> Vec2 {
        point * self.zoom * vec2(1.0, -1.0) + self.middle()
    }

    /// Where a `rect` of this page is on an `other` one in the same window.
    pub fn rect_on(&self, other: &Self, rect: Rect) -> Rect {
        let moved = |corner| other.point_at(self.pixel_at(corner));
        Rect::from_corners(moved(rect.top_left()), moved(rect.bottom_right()))
    }

    /// The top left corner and the size of the whole pixels that are nearest to `rect`.
    pub fn pixels_under(&self, rect: Rect) -> (Vec2, UVec2) {
        let size = (rect.wh() * self.zoom).round().as_uvec2();
        (self.pixel_at(rect.top_left()).round(), size.max(UVec2::ONE))
    }

    /// The same for any point in space, which keeps its z.
    pub fn to_pixels(self) -> Mat4 {
        Mat4::from_translation(self.middle().extend(0.0))
            * Mat4::from_scale(vec3(self.zoom, -self.zoom, 1.0))
    }

    fn middle(&self) -> Vec2 {
        self.corner.as_vec2() + self.pixels.as_vec2() / 2.0
    }
}

fn zoom_to_fit(page: Vec2, room: Vec2) -> f32 {
    (room / page).min_element()
}

fn share_filled(page: Vec2, room: Vec2) -> f32 {
    (page * zoom_to_fit(page, room) / room).element_product()
}

fn large_suits(large: Vec2, own: Vec2, room: Vec2, scale_factor: f32) -> bool {
    if large == own {
        return true;
    }
    let is_legible = zoom_to_fit(large, room) / scale_factor >= LEAST_LEGIBLE_ZOOM;
    let to_beat = share_filled(large, room).min(WELL_FILLED);
    is_legible && share_filled(own, room) < to_beat + SAME_SHARE
}

#[cfg(test)]
mod tests {
    use crate::nannou::glam::uvec2;

    use super::*;

    const LARGE: Option<Vec2> = Some(vec2(960.0, 540.0));

    #[test]
    fn every_strip_keeps_its_own_window_and_is_composed_on_a_projector() {
        for squares in 1..=64 {
            let own = vec2(squares as f32 * 100.0, 100.0);
            assert!(!Page::fit(own, LARGE, own.as_uvec2(), 1.0).is_large);
            assert!(!Page::fit(own, LARGE, own.as_uvec2() * 8, 1.0).is_large);
            for projector in [uvec2(1920, 1080), uvec2(1280, 800), uvec2(1024, 768)] {
                assert!(
                    Page::fit(own, LARGE, projector, 1.0).is_large,
                    "{squares} on {projector}"
                );
            }
        }
    }

    #[test]
    fn pixels_and_points_agree() {
        let page = Page::fit(vec2(900.0, 100.0), None, uvec2(1350, 150), 1.5);
        assert_eq!(page.point_at(vec2(150.0, 0.0)), pt2(-350.0, 50.0));
        assert_eq!(page.pixel_at(pt2(-350.0, 50.0)), vec2(150.0, 0.0));
    }
}
