//! The filters of SVG that the stage has itself. Those are quick, and sharp at any size.

use resvg::usvg;
use resvg::usvg::filtra_types::{ColorInterpolation, DropShadow, EdgeMode, Input, Primitive};

use super::paths::bounds_of;
use crate::nannou::prelude::vec2;
use crate::stage::capture::Effect;
use crate::stage::scene::{Clip, rectangle_path};

/// What the filter of a `group` does, in turn, if it is no more than a shadow or a blur.
pub fn effects_of(group: &usvg::Group) -> Option<[Effect; 2]> {
    let [filter] = group.filters() else {
        return None;
    };
    let [node] = filter.nodes() else {
        return None;
    };
    let part = node.subregion;
    let covers_all = [part.x, part.y, part.width, part.height] == [None; 4];
    if !covers_all || node.inputs != [Input::SourceGraphic] {
        return None;
    }
    let mixes_as_we_do = node.color_interpolation == ColorInterpolation::Srgb;
    let effect = match &node.primitive {
        Primitive::DropShadow(shadow) => shadow_of(shadow)?,
        Primitive::GaussianBlur(blur) if mixes_as_we_do && blur.edge_mode == EdgeMode::None => {
            let radius = radius_of(blur.std_dev_x, blur.std_dev_y)?;
            Effect::Blur { radius }
        }
        _ => return None,
    };
    let area = bounds_of(filter.rect().to_rect());
    Some([effect, Effect::Clip(Clip::inside(rectangle_path(area)))])
}

fn shadow_of(shadow: &DropShadow) -> Option<Effect> {
    let color = shadow.color;
    Some(Effect::Shadow {
        offset: vec2(shadow.dx, shadow.dy),
        radius: radius_of(shadow.std_dev_x, shadow.std_dev_y)?,
        color: [color.r, color.g, color.b, color.a * shadow.opacity],
    })
}

/// Ours is the same both ways.
fn radius_of(across: f32, down: f32) -> Option<f32> {
    (across == down).then_some(across)
}
