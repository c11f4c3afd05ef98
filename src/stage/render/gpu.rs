//! Finds a graphics driver, hardware or software.

use std::sync::{Arc, OnceLock};

use bevy::tasks::block_on;
use nannou::prelude::UVec2;
use wgpu::{Adapter, Backends, Device, Instance, InstanceDescriptor, Queue, Surface};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::quiet::quietly;
use crate::stage::{Error, Result};

const NO_DRIVER: &str = if cfg!(target_os = "linux") {
    "no graphics driver was found. Install Mesa's, which needs no graphics card (on Debian or \
     Ubuntu: sudo apt install mesa-vulkan-drivers libvulkan1), or try --print"
} else {
    "no graphics driver was found. Install the one for your graphics card, or try --print"
};

#[derive(Clone)]
pub(in crate::stage) struct Gpu {
    pub adapter: Adapter,
    pub device: Device,
    pub queue: Queue,
    /// The first thing that the driver complained of.
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    pub fn without_window() -> Result<Self> {
        first_that_works(|backends| Self::connect(instance(backends, None), None))
    }

    pub fn for_window(
        window: &Arc<Window>,
        display: OwnedDisplayHandle,
    ) -> Result<(Self, Surface<'static>)> {
        first_that_works(|backends| {
            let instance = instance(backends, Some(display.clone()));
            let surface = instance.create_surface(window.clone()).ok()?;
            Some((Self::connect(instance, Some(&surface))?, surface))
        })
    }

    fn connect(instance: Instance, compatible_surface: Option<&Surface>) -> Option<Self> {
        let wanted = wgpu::RequestAdapterOptions { compatible_surface, ..Default::default() };
        let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
        // Any driver has WebGL2's limits. Only the size of a texture is raised, for large screens.
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let memory_hints = wgpu::MemoryHints::MemoryUsage;
        let wanted = wgpu::DeviceDescriptor { required_limits, memory_hints, ..Default::default() };
        let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (fault.clone(), fault.clone());
        device.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(error.to_string()))));
        device.set_device_lost_callback(move |_, message| drop(on_loss.set(message)));
        Some(Self { adapter, device, queue, fault })
    }

    /// Fails if the driver has reported an error or gone away.
    pub fn check(&self) -> Result {
        let Some(fault) = self.fault.get() else { return Ok(()) };
        let cause = fault.split_whitespace().collect::<Vec<_>>().join(" ");
        Err(Error::failure(format!(
            "the graphics driver failed to draw ({cause}); try a smaller --size, or WGPU_BACKEND=gl"
        )))
    }

    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }
}

/// OpenGL is only loaded where nothing newer works. `WGPU_BACKEND=gl` asks for it.
fn first_that_works<T>(attempt: impl Fn(Backends) -> Option<T>) -> Result<T> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let in_turn = [Backends::PRIMARY & allowed, Backends::GL & allowed];
    quietly(|| in_turn.into_iter().find_map(attempt)).ok_or_else(|| Error::failure(NO_DRIVER))
}

fn instance(backends: Backends, display: Option<OwnedDisplayHandle>) -> Instance {
    Instance::new(InstanceDescriptor {
        backends,
        flags: wgpu::InstanceFlags::empty().with_env(),
        display: display.map(|display| Box::new(display) as _),
        ..InstanceDescriptor::new_without_display_handle()
    })
}

pub(super) fn describe_texture(
    size: UVec2,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}
