//! What SVG and PDF cannot say exactly. Each such part becomes pixels.

use super::Format;
use super::flat_forms::{can_be_flat, is_tangled};
use super::perspective::is_in_perspective;
use crate::nannou::prelude::Mat4;
use crate::stage::scene::{
    Blend, Depth, Form, Paint, Shape, Spread, WHITE, painting_order, scale_of,
};

/// Many programs give up on groups that are deeper in one another than this.
pub const DEEPEST_GROUP: usize = 40;

/// Whether a shape has no form as vectors. Its transform goes to pixels.
pub fn needs_pixels(shape: &Shape, format: Format, page_side: f32) -> bool {
    let is_slanted = is_in_perspective(shape.transform);
    let of_paint = match &shape.paint {
        Paint::Plain => false,
        Paint::Gradient(gradient) => {
            is_slanted || format == Format::Pdf && gradient.spread != Spread::Pad
        }
        Paint::Shader(..) => true,
    };
    let of_form = match &shape.form {
        Form::Mesh(mesh) => !can_be_flat(mesh, shape),
        Form::Text(run) => run.has_colours(),
        Form::Picture { pixels, is_smooth } => {
            // A PDF smooths colour and alpha apart, which shows once a pixel is large.
            let is_enlarged = scale_of(shape.transform) > pixels.image().width() as f32;
            let is_smoothed_apart = format == Format::Pdf && *is_smooth && !pixels.is_opaque();
            is_slanted || is_smoothed_apart && is_enlarged
        }
        Form::Stroke(path, pen) => {
            let is_broad = pen.width.abs() * scale_of(shape.transform) > super::THIN * page_side;
            let shows_overlaps = pen.builds_up && shows_what_is_under(shape);
            is_broad && shape.pen_layer.is_none() && shows_overlaps && is_tangled(path)
        }
        Form::Layer(layer) => layer.is_only_pixels(),
        Form::Group(group) => group.filter.is_some(),
        Form::Fill(..) | Form::Specks(..) | Form::Everywhere => false,
    };
    of_paint || of_form || is_tinted_mixture(shape)
}

pub fn shows_what_is_under(shape: &Shape) -> bool {
    let has_clear_paint = matches!(&shape.paint, Paint::Gradient(own) if !own.is_opaque());
    shape.color[3] < 1.0 || shape.blend != Blend::Normal || has_clear_paint
}

/// A tint can be given to each shape of a group only if none of them mixes colours.
fn is_tinted_mixture(shape: &Shape) -> bool {
    let mut mixes = |own: &Shape| !matches!(own.blend, Blend::Normal | Blend::Erase);
    shape.color[..3] != WHITE[..3] && holds_any(shape, &mut mixes)
}

/// Neither format adds or subtracts light.
fn has_no_mode(shape: &Shape) -> bool {
    matches!(
        shape.blend,
        Blend::Add | Blend::Subtract | Blend::SubtractFromShape
    )
}

/// How many of the first `shapes` have to be painted together with all that is under them, and
/// which of those are the reason.
pub fn mixed_with_ground(shapes: &[Shape]) -> (usize, Vec<&Shape>) {
    let is_divider = |shape: &Shape| matches!(shape.form, Form::Everywhere);
    let mut count = 0;
    let mut reasons = Vec::new();
    let mut start = 0;
    for run in shapes.chunk_by(|one, next| !is_divider(one) && !is_divider(next)) {
        if run.iter().any(|shape| shape.blend != Blend::Normal) {
            let order = painting_order(run, Mat4::IDENTITY);
            let has_depth = order.iter().any(|placed| placed.depth != Depth::Ignored);
            let is_reason =
                |shape: &Shape| has_no_mode(shape) || has_depth && shape.blend != Blend::Normal;
            let is_as_drawn = order
                .iter()
                .zip(run)
                .all(|(placed, own)| std::ptr::eq(placed.shape, own));
            if let Some(last) = run.iter().rposition(is_reason) {
                count = start
                    + if is_as_drawn && !has_depth {
                        last + 1
                    } else {
                        run.len()
                    };
                reasons.extend(run.iter().filter(|shape| is_reason(shape)));
            }
        }
        start += run.len();
    }
    (count, reasons)
}

/// Whether any of the `shapes` passes a `test`, or any that they hold.
pub fn is_any_within(shapes: &[Shape], test: &mut dyn FnMut(&Shape) -> bool) -> bool {
    shapes
        .iter()
        .any(|shape| test(shape) || holds_any(shape, test))
}

/// Feedback puts layers hundreds deep, so this keeps a list and does not call itself.
fn holds_any(shape: &Shape, test: &mut dyn FnMut(&Shape) -> bool) -> bool {
    let holds_others = |shape: &Shape| matches!(shape.form, Form::Group(_) | Form::Layer(_));
    let mut waiting = Vec::from_iter(holds_others(shape).then(|| shape.form.clone()));
    while let Some(form) = waiting.pop() {
        let mut passes = |shape: &Shape| {
            waiting.extend(holds_others(shape).then(|| shape.form.clone()));
            test(shape)
        };
        let is_found = match form {
            Form::Group(group) => group.all_shapes().any(passes),
            Form::Layer(layer) if !layer.is_heavy() => {
                let history = layer.history();
                history
                    .iter()
                    .flat_map(|content| &content.shapes)
                    .any(&mut passes)
            }
            _ => false,
        };
        if is_found {
            return true;
        }
    }
    false
}
