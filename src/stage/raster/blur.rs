//! A Gaussian blur of any radius, at about one cost.
//!
//! What is to be blurred widely is painted small, blurred a little, and stretched back.

use super::cache::Tools;
use super::geometry::Kernel;
use super::pass::{Painted, Pass};
use super::{Geometry, Ink, Mixing, Sampling, Style, View};
use crate::nannou::glam::Vec2;
use crate::stage::scene::{CLEAR, Filter};

/// The widest radius, in pixels, that a kernel's samples reach far enough for.
const WIDEST: f32 = 2.0;
/// Painting small and stretching back blur too, by this much variance.
const VARIANCE_OF_STRETCHING: f32 = 0.25;

/// How much smaller to paint what is to be blurred by `radius` pixels.
pub fn shrinking_for(radius: f32) -> f32 {
    (WIDEST / radius).min(1.0)
}

/// `painted` must have been made smaller by `shrinking_for(radius)`.
pub fn blurred(mut painted: Painted, radius: f32, tools: &mut Tools) -> Painted {
    let mut variance = radius * radius;
    if radius > WIDEST {
        variance = WIDEST * WIDEST - VARIANCE_OF_STRETCHING;
    }
    if variance < 0.01 {
        return painted;
    }
    if painted.view.scale > 1.0 {
        painted = Painted {
            texture: painted.resampled(Vec2::splat(1.0 / painted.view.scale), tools),
            view: View::of(painted.view.area),
        };
    }
    let kernel = kernel_for(variance);
    let across = blurred_along(Vec2::X, &painted, kernel, tools);
    blurred_along(Vec2::Y, &across, kernel, tools)
}

fn blurred_along(way: Vec2, painted: &Painted, kernel: Kernel, tools: &mut Tools) -> Painted {
    let area = painted.view.area;
    let mut pass = Pass::new(area, CLEAR, painted.texture.precision(), tools);
    let pairs = kernel.weights.partition_point(|&weight| weight > 0.0);
    let ink = Ink::Blur { pairs };
    let geometry = &mut pass.geometry;
    geometry.kernel = kernel;
    geometry.add_quad(Geometry::corners_over(area, way / area.size()));
    let picture = (painted.texture.clone(), Sampling::Smooth);
    geometry.end_batch(Style::flat(ink, Mixing::Replace), Some(picture));
    pass.finish(tools)
}

/// A sample between two pixels weighs both, so three to a side stand for six.
fn kernel_for(variance: f32) -> Kernel {
    let bell = |distance: f32| (-distance * distance / (2.0 * variance)).exp();
    let mut kernel = Kernel::default();
    for pair in 0..kernel.offsets.len() {
        let near = 2.0 * pair as f32 + 1.0;
        if near > Filter::REACH * variance.sqrt() {
            break;
        }
        let both = bell(near) + bell(near + 1.0);
        kernel.weights[pair] = both;
        kernel.offsets[pair] = near + bell(near + 1.0) / both;
    }
    let total = bell(0.0) + 2.0 * kernel.weights.iter().sum::<f32>();
    kernel.weights = kernel.weights.map(|weight| weight / total);
    kernel
}
