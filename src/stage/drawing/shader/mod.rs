//! A sketch's own fragment shaders, in WGSL.

mod checking;
mod library;
mod webgl;

use std::panic::Location;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rand::RngExt;

pub use self::library::{followed_shader_files, read_shaders_again, shader_mistake};
use super::{Layer, Picture};
use crate::nannou::prelude::{Affine2, Rect, Vec2};
use crate::stage::context::{Sense, Stage};
use crate::stage::scene::{Bounds, Paint, Shading, Shape};

/// Far from the runs of numbers that sketches ask `Seed::chance` for.
const SEED_STREAM: u64 = 1 << 61;

/// WGSL with the function `fn shade(position: vec2f) -> vec4f`, which gives each place its colour.
/// [`Stage::shader`] makes a paint of it.
#[derive(Clone, Copy, PartialEq)]
pub struct Shader {
    text: &'static str,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    File {
        beside: &'static str,
        name: &'static str,
    },
    Source(&'static Location<'static>),
}

impl Origin {
    fn file(self) -> Option<PathBuf> {
        match self {
            Origin::File { beside, name } => Some(Path::new(beside).with_file_name(name)),
            Origin::Source(_) => None,
        }
    }

    /// Lines count from 1.
    fn name_of_line(self, line: usize) -> String {
        match self {
            Origin::File { beside, name } => {
                format!(
                    "{}:{line}",
                    Path::new(beside).with_file_name(name).display()
                )
            }
            Origin::Source(call) => {
                format!("{}:{}, line {line} of the shader", call.file(), call.line())
            }
        }
    }
}

impl Shader {
    /// One that is written in the sketch's source.
    #[track_caller]
    pub const fn new(text: &'static str) -> Self {
        let origin = Origin::Source(Location::caller());
        Self { text, origin }
    }

    #[doc(hidden)]
    pub const fn beside(beside: &'static str, name: &'static str, text: &'static str) -> Self {
        let origin = Origin::File { beside, name };
        Self { text, origin }
    }
}

/// A shader with this moment's time, mouse and parameters. Fill with it as with a colour.
#[derive(Clone)]
#[must_use]
pub struct ShaderPaint {
    /// `None` while the shader has never worked. It then paints nothing.
    pub(super) shading: Option<Shading>,
}

impl Stage {
    /// A `shader` as it paints just now. One that reads the time keeps the frames coming.
    pub fn shader(&self, shader: Shader) -> ShaderPaint {
        let Some(checked) = library::working(shader, &self.parameters) else {
            return ShaderPaint { shading: None };
        };
        if checked.moves && self.sensing(Sense::Room).animates {
            self.request_frame();
        }
        let mouse = checked.follows_mouse.then(|| self.hover()).flatten();
        let [mouse_x, mouse_y] = mouse.unwrap_or_default().to_array();
        let [width, height] = self.window_rect().wh().to_array();
        let has_mouse = f32::from(mouse.is_some());
        let seed = self.seed.chance(SEED_STREAM).random();
        let mut values = vec![
            [width, height, mouse_x, mouse_y],
            [has_mouse, self.time as f32, self.playhead(), seed],
        ];
        for &index in &checked.parameters {
            values.push(checking::packed(
                &self.sensing(Sense::Parameters).parameters[index].value,
            ));
        }
        let shading = Shading {
            code: checked.code.clone(),
            values,
            picture: Vec::new(),
            picture_area: Bounds::centred(Vec2::ONE),
        };
        ShaderPaint {
            shading: Some(shading),
        }
    }
}

impl ShaderPaint {
    /// Lets the shader's `picture(..)` read this `picture`, stretched over `rect`.
    pub fn with_picture(self, picture: &Picture, rect: Rect) -> Self {
        self.sampling(vec![picture.shape(rect)], rect)
    }

    /// The same for a layer.
    pub fn with_layer(self, layer: &Layer, rect: Rect) -> Self {
        self.sampling(Vec::from_iter(layer.shape(rect)), rect)
    }

    pub(super) fn sampling(mut self, shapes: Vec<Shape>, rect: Rect) -> Self {
        if let Some(shading) = &mut self.shading {
            shading.picture = shapes;
            shading.picture_area = Bounds::of_points([rect.bottom_left(), rect.top_right()]);
        }
        self
    }

    pub(super) fn paint(&self) -> Option<Paint> {
        let shading = Arc::new(self.shading.clone()?);
        Some(Paint::Shader(shading, Affine2::IDENTITY))
    }
}
