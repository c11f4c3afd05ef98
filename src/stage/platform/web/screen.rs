//! A canvas to paint on, through WebGL2.

use wasm_bindgen::prelude::*;
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle};
use wgpu::{CurrentSurfaceTexture, Surface, SurfaceTarget};

use crate::nannou::prelude::UVec2;
use crate::stage::context::{Error, Result};
use crate::stage::render::{Gpu, Painter};
use crate::stage::scene::Frame;

#[wasm_bindgen]
pub struct Screen {
    surface: Surface<'static>,
    painter: Painter,
    configured: UVec2,
}

/// wgpu wants a display even for a canvas.
#[derive(Debug)]
struct Browser;

impl HasDisplayHandle for Browser {
    fn display_handle(&self) -> std::result::Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::web())
    }
}

/// Nothing, if the browser has no WebGL2.
#[wasm_bindgen]
pub async fn connect(canvas: web_sys::HtmlCanvasElement) -> Option<Screen> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends: wgpu::Backends::GL,
        flags: wgpu::InstanceFlags::empty(),
        display: Some(Box::new(Browser)),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let surface = instance
        .create_surface(SurfaceTarget::Canvas(canvas))
        .ok()?;
    let painter = Painter::new(Gpu::connect(&instance, Some(&surface)).await?);
    Some(Screen {
        surface,
        painter,
        configured: UVec2::ZERO,
    })
}

#[wasm_bindgen]
impl Screen {
    pub fn longest_side(&self) -> u32 {
        self.painter.gpu.longest_side()
    }
}

impl Screen {
    pub(super) fn show(&mut self, frame: &Frame, pixels: UVec2) -> Result {
        let gpu = &self.painter.gpu;
        if self.configured != pixels {
            let configuration = gpu.configuration(&self.surface, pixels).ok_or_else(unfit)?;
            self.surface.configure(&gpu.device, &configuration);
            self.configured = pixels;
        }
        let (CurrentSurfaceTexture::Success(target) | CurrentSurfaceTexture::Suboptimal(target)) =
            self.surface.get_current_texture()
        else {
            return Err(unfit());
        };
        self.painter.paint(&target.texture, frame)?;
        target.present();
        Ok(())
    }
}

fn unfit() -> Error {
    Error::failure("This browser's graphics cannot draw the sketch.")
}
