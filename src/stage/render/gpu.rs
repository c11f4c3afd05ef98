//! A graphics driver, hardware or software, once a platform has found it.

use std::sync::{Arc, OnceLock};

use crate::nannou::prelude::UVec2;
use wgpu::{
    Adapter, Device, Features, Instance, Queue, Surface, SurfaceConfiguration, TextureFormat,
};

use crate::stage::context::{Error, Result, warn};

/// What a canvas of sixteen bits a channel needs.
const DEEP_COLOUR: Features =
    Features::TEXTURE_FORMAT_16BIT_NORM.union(Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES);

#[derive(Clone)]
pub struct Gpu {
    pub adapter: Adapter,
    pub device: Device,
    pub queue: Queue,
    /// The first thing that the driver complained of.
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    pub async fn connect(
        instance: &Instance,
        compatible_surface: Option<&Surface<'_>>,
    ) -> Option<Self> {
        let wanted = wgpu::RequestAdapterOptions {
            compatible_surface,
            ..Default::default()
        };
        let adapter = instance.request_adapter(&wanted).await.ok()?;
        // Any driver has WebGL2's limits. Only the size of a texture is raised, for large screens.
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let memory_hints = wgpu::MemoryHints::MemoryUsage;
        let required_features = adapter.features() & DEEP_COLOUR;
        let wanted = wgpu::DeviceDescriptor {
            required_limits,
            required_features,
            memory_hints,
            ..Default::default()
        };
        let (device, queue) = adapter.request_device(&wanted).await.ok()?;
        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (fault.clone(), fault.clone());
        device.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(error.to_string()))));
        device.set_device_lost_callback(move |_, message| drop(on_loss.set(message)));
        Some(Self {
            adapter,
            device,
            queue,
            fault,
        })
    }

    /// Fails if the driver has reported an error or gone away.
    pub fn check(&self) -> Result {
        let Some(fault) = self.fault.get() else {
            return Ok(());
        };
        let cause = fault.split_whitespace().collect::<Vec<_>>().join(" ");
        // macOS has no OpenGL driver to offer.
        let other = if cfg!(target_os = "macos") {
            ""
        } else {
            ", or WGPU_BACKEND=gl"
        };
        Err(Error::failure(format!(
            "the graphics driver failed to draw ({cause}); try a smaller --size{other}"
        )))
    }

    /// How to set `surface` up for the painter, if it can be.
    pub fn configuration(&self, surface: &Surface, pixels: UVec2) -> Option<SurfaceConfiguration> {
        // The shader writes sRGB values itself, so the surface must not convert them again.
        let formats = surface.get_capabilities(&self.adapter).formats;
        let plain = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];
        Some(SurfaceConfiguration {
            format: plain.into_iter().find(|format| formats.contains(format))?,
            present_mode: wgpu::PresentMode::AutoVsync,
            desired_maximum_frame_latency: 1,
            ..surface.get_default_config(&self.adapter, pixels.x, pixels.y)?
        })
    }

    /// With only eight bits a channel, a faint fade would stop short of the background.
    pub fn canvas_format(&self) -> TextureFormat {
        use wgpu::TextureFormatFeatureFlags as Can;
        let needed =
            Can::BLENDABLE | Can::FILTERABLE | Can::MULTISAMPLE_X4 | Can::MULTISAMPLE_RESOLVE;
        let works = |format: &TextureFormat| {
            let features = self.adapter.get_texture_format_features(*format);
            self.device.features().contains(format.required_features())
                && features.flags.contains(needed)
                && features
                    .allowed_usages
                    .contains(wgpu::TextureUsages::RENDER_ATTACHMENT)
        };
        [TextureFormat::Rgba16Unorm, TextureFormat::Rgba16Float].into_iter().find(works).unwrap_or_else(|| {
            warn("This graphics driver has only 8 bits a colour, so a faint fade leaves a trace. Fade by more.");
            TextureFormat::Rgba8Unorm
        })
    }

    pub fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }
}

pub fn describe_texture(
    size: UVec2,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}
