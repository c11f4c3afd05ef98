//! A canvas to paint on, through WebGL2.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle};
use wgpu::{CurrentSurfaceTexture, Surface, SurfaceTarget};

use super::services::clock;
use crate::nannou::prelude::UVec2;
use crate::stage::context::{Error, Result};
use crate::stage::raster::{Driver, find_driver_with};
use crate::stage::render::{Gpu, GpuDevice, Painter};
use crate::stage::scene::Frame;

#[wasm_bindgen]
pub struct Screen {
    surface: Surface<'static>,
    pub(super) painter: Painter,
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

thread_local! {
    static CONNECTED: RefCell<Option<Gpu>> = const { RefCell::new(None) };
}

fn driver_for_reading() -> Result<Box<dyn Driver>> {
    let gpu = CONNECTED.with_borrow(Clone::clone).ok_or_else(unfit)?;
    Ok(Box::new(GpuDevice::new(&gpu)))
}

/// Nothing, if the browser has no WebGL2.
#[wasm_bindgen]
pub async fn connect(canvas: web_sys::HtmlCanvasElement) -> Option<Screen> {
    let mut backend_options = wgpu::BackendOptions::default();
    // A browser never says at once that painting is done, but reading pixels waits for it anyway.
    backend_options.gl.fence_behavior = wgpu::GlFenceBehavior::AutoFinish;
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backend_options,
        backends: wgpu::Backends::GL,
        flags: wgpu::InstanceFlags::empty(),
        display: Some(Box::new(Browser)),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let surface = instance
        .create_surface(SurfaceTarget::Canvas(canvas))
        .ok()?;
    let painter = Painter::new(Gpu::connect(&instance, Some(&surface)).await?);
    CONNECTED.set(Some(painter.gpu.clone()));
    find_driver_with(driver_for_reading);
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
        self.painter.paint(&target.texture, frame, clock)?;
        target.present();
        Ok(())
    }
}

fn unfit() -> Error {
    Error::failure("This browser's graphics cannot draw the sketch.")
}
