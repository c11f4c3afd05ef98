//! The pixels that a shader samples. They line up with those that it paints, or feedback would smear.

use std::sync::Arc;

use super::Texture;
use super::geometry::ROUNDING;
use super::surface::Surfaces;
use crate::nannou::glam::{Mat4, UVec2};
use crate::stage::scene::{
    Blend, Bounds, Form, Shading, WHITE, flat_part, in_space, scale_of, similarity,
};

#[derive(Clone)]
pub struct Sampled {
    pub texture: Texture,
    /// The shader, with the area that the texture really covers.
    pub shading: Arc<Shading>,
}

impl Sampled {
    pub fn new(texture: Texture, area: Bounds, shading: &Shading) -> Self {
        let shading = Arc::new(Shading {
            code: shading.code.clone(),
            values: shading.values.clone(),
            picture: Vec::new(),
            picture_area: area,
        });
        Self { texture, shading }
    }

    /// If it samples a whole layer of fixed pixels and nothing else, it reads those very pixels.
    pub fn of_fixed_layer(shading: &Shading, surfaces: &Surfaces) -> Option<Self> {
        let [shape] = &shading.picture[..] else {
            return None;
        };
        let Form::Layer(layer) = &shape.form else {
            return None;
        };
        let area = shading.picture_area;
        let own_corners = Bounds::centred(layer.extent.size()?).corners();
        let placed = own_corners.map(|own| flat_part(shape.transform).transform_point2(own));
        let mut pairs = placed.into_iter().zip(area.corners());
        let fills_the_area = pairs.all(|(one, other)| one.abs_diff_eq(other, ROUNDING));
        let is_as_it_is = shape.color == WHITE && shape.blend == Blend::Normal;
        if !(layer.has_fixed_pixels() && fills_the_area && is_as_it_is) {
            return None;
        }
        Some(Self::new(
            surfaces.get(layer)?.texture.clone(),
            area,
            shading,
        ))
    }
}

/// The part of a shader's `area` to paint its picture in, and on how many pixels. If it is upright,
/// those are the whole pixels of the target that it covers.
pub fn sampling_grid(area: Bounds, to_pixels: Mat4) -> (Bounds, UVec2) {
    let upright = similarity(to_pixels).filter(|flat| flat.x_axis.y == 0.0);
    if let Some(flat) = upright {
        let covered = area.moved(in_space(flat)).grown(ROUNDING);
        let whole = Bounds::new(covered.min.ceil(), covered.max.floor());
        if whole.size().min_element() >= 1.0 {
            let area = whole.moved(in_space(flat.inverse()));
            return (area, whole.size().as_uvec2());
        }
    }
    let size = (area.size() * scale_of(to_pixels)).round().as_uvec2();
    (area, size.max(UVec2::ONE))
}
