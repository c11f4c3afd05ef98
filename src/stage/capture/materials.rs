//! nannou keeps a blend mode in a material, along with things that the stage cannot draw.

use nannou_draw::render::NannouShaderModel;

use crate::nannou::prelude::*;
use crate::stage::context::warn;
use crate::stage::scene::{Blend, Shape, rgba};

/// For `draw.color_blend`. It darkens, as one ink printed over another does.
pub const BLEND_MULTIPLY: BlendComponent = sum(BlendFactor::Dst, BlendFactor::Zero);
/// For `draw.color_blend`. It lightens, as two projectors on one screen do.
pub const BLEND_SCREEN: BlendComponent = sum(BlendFactor::One, BlendFactor::OneMinusSrc);
/// For `draw.color_blend`. It takes the darker colour from the lighter, so white inverts.
pub const BLEND_DIFFERENCE: BlendComponent =
    sum(BlendFactor::OneMinusDst, BlendFactor::OneMinusSrc);

const fn sum(src_factor: BlendFactor, dst_factor: BlendFactor) -> BlendComponent {
    BlendComponent {
        src_factor,
        dst_factor,
        operation: BlendOperation::Add,
    }
}

/// What the stage takes from a material.
#[derive(Clone, Copy)]
pub struct Material {
    blend: Blend,
    tint: Option<LinearRgba>,
}

impl Material {
    pub const PLAIN: Self = Self {
        blend: Blend::Normal,
        tint: None,
    };

    /// A custom material comes as `None`.
    pub fn of(model: Option<&NannouShaderModel>) -> Self {
        let Some(model) = model else {
            warn("A custom material is drawn as a plain one. Paint with a Shader.");
            return Self::PLAIN;
        };
        if model.texture.is_some() {
            warn(
                "A texture is not drawn. Open it as a Picture, and draw that or put it on a Solid.",
            );
        }
        if model.polygon_mode != PolygonMode::Fill {
            warn("Wireframes are drawn filled. Use .no_fill() and a stroke, or nannou::app.");
        }
        let blend = model.blend.and_then(|blend| blend_mode(blend.color));
        if blend.is_none() {
            warn("A blend mode of one's own is drawn as the normal one. Use a BLEND_ constant.");
        }
        let is_tinted = model.color != Color::default();
        Self {
            blend: blend.unwrap_or(Blend::Normal),
            tint: is_tinted.then(|| model.color.to_linear()),
        }
    }

    pub fn apply(&self, shape: &mut Shape) {
        if let Some(tint) = self.tint {
            let own = LinearRgba::from(Srgba::from_f32_array(shape.color));
            shape.color = rgba(LinearRgba::from_vec4(own.to_vec4() * tint.to_vec4()));
        }
        if shape.blend == Blend::Normal {
            shape.blend = self.blend;
        }
    }
}

/// The mode that a graphics card's recipe is meant as. nannou's own recipes for adding and
/// subtracting square both colours first, so that adding black darkens; that is not copied.
fn blend_mode(recipe: BlendComponent) -> Option<Blend> {
    use BlendFactor::*;
    let factors = (recipe.src_factor, recipe.dst_factor);
    let takes_both_whole = matches!(factors, (Src, Dst) | (One | SrcAlpha, One));
    match recipe.operation {
        BlendOperation::Min => Some(Blend::Darkest),
        BlendOperation::Max => Some(Blend::Lightest),
        BlendOperation::Add if takes_both_whole => Some(Blend::Add),
        BlendOperation::ReverseSubtract if takes_both_whole => Some(Blend::Subtract),
        BlendOperation::Subtract if takes_both_whole => Some(Blend::SubtractFromShape),
        BlendOperation::Add => match factors {
            (SrcAlpha | One, OneMinusSrcAlpha) => Some(Blend::Normal),
            (Dst, Zero | OneMinusSrcAlpha) | (Zero, Src) => Some(Blend::Multiply),
            (One, OneMinusSrc) | (OneMinusDst, One) => Some(Blend::Screen),
            (OneMinusDst, OneMinusSrc) => Some(Blend::Difference),
            _ => None,
        },
        BlendOperation::Subtract | BlendOperation::ReverseSubtract => None,
    }
}
