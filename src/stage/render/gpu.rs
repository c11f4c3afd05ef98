//! A graphics driver, hardware or software, once a platform has found it.

use std::sync::{Arc, OnceLock};

use wgpu::{
    Adapter, Buffer, BufferUsages, Device, Features, Instance, Queue, Surface,
    SurfaceConfiguration, Texture, TextureFormat, TextureUsages,
};

use crate::nannou::prelude::{UVec2, default};
use crate::stage::context::{Error, Result, warn};

/// What a layer of sixteen bits a channel needs.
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
        let on_error = fault.clone();
        device.on_uncaptured_error(Arc::new(move |error| {
            on_error.get_or_init(|| error.to_string());
        }));
        let on_loss = fault.clone();
        device.set_device_lost_callback(move |_, message| {
            on_loss.get_or_init(|| message);
        });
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
        let capabilities = surface.get_capabilities(&self.adapter);
        let formats = capabilities.formats;
        let mut usage = TextureUsages::RENDER_ATTACHMENT;
        if self.is_software() {
            usage |= capabilities.usages & TextureUsages::COPY_DST;
        }
        let plain = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];
        Some(SurfaceConfiguration {
            format: plain.into_iter().find(|format| formats.contains(format))?,
            usage,
            present_mode: wgpu::PresentMode::AutoVsync,
            desired_maximum_frame_latency: 1,
            ..surface.get_default_config(&self.adapter, pixels.x, pixels.y)?
        })
    }

    /// With only eight bits a channel, a faint fade would stop short of the background.
    pub(super) fn layer_format(&self) -> TextureFormat {
        for format in [TextureFormat::Rgba16Unorm, TextureFormat::Rgba16Float] {
            if self.can_paint_in(format) {
                return format;
            }
        }
        warn(
            "This graphics driver has only 8 bits a colour, so a faint fade leaves a trace. \
             Fade by more.",
        );
        TextureFormat::Rgba8Unorm
    }

    fn can_paint_in(&self, format: TextureFormat) -> bool {
        use wgpu::TextureFormatFeatureFlags as Can;
        let needed =
            Can::BLENDABLE | Can::FILTERABLE | Can::MULTISAMPLE_X4 | Can::MULTISAMPLE_RESOLVE;
        let features = self.adapter.get_texture_format_features(format);
        let usages = features.allowed_usages;
        self.device.features().contains(format.required_features())
            && features.flags.contains(needed)
            && usages.contains(TextureUsages::RENDER_ATTACHMENT)
    }

    pub fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn is_software(&self) -> bool {
        let info = self.adapter.get_info();
        // Through OpenGL, as in a browser, wgpu takes Windows' own software for a graphics card.
        info.device_type == wgpu::DeviceType::Cpu || info.name.contains("Microsoft Basic Render")
    }

    /// Waits until the driver has done all that it was given. `check` tells if that went wrong.
    pub(super) fn wait(&self) {
        self.device.poll(wgpu::PollType::wait_indefinitely()).ok();
    }

    pub(super) fn buffer(&self, bytes: usize, usage: BufferUsages) -> Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: bytes as u64,
            usage: usage | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    pub(super) fn texture(
        &self,
        size: UVec2,
        format: TextureFormat,
        samples: u32,
        usage: TextureUsages,
    ) -> Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent(size),
            mip_level_count: 1,
            sample_count: samples,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    pub(super) fn write(&self, texture: &Texture, corner: UVec2, size: UVec2, bytes: &[u8]) {
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some((bytes.len() / size.y as usize) as u32),
            ..default()
        };
        self.queue
            .write_texture(place_in(texture, corner), bytes, layout, extent(size));
    }

    /// Copies the first pixels of one texture to a `corner` of another.
    pub(super) fn copy(&self, from: &Texture, to: &Texture, corner: UVec2, size: UVec2) {
        let mut encoder = self.device.create_command_encoder(&default());
        encoder.copy_texture_to_texture(from.as_image_copy(), place_in(to, corner), extent(size));
        self.queue.submit([encoder.finish()]);
    }
}

fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    }
}

fn place_in(texture: &Texture, corner: UVec2) -> wgpu::TexelCopyTextureInfo<'_> {
    let mut place = texture.as_image_copy();
    place.origin.x = corner.x;
    place.origin.y = corner.y;
    place
}

pub fn size_of(texture: &Texture) -> UVec2 {
    UVec2::new(texture.width(), texture.height())
}

pub struct Tile {
    pub corner: UVec2,
    pub size: UVec2,
}

/// The equal tiles, of at most `side`, that cover `pixels`.
pub fn tiles(pixels: UVec2, side: u32) -> Vec<Tile> {
    let count = (pixels + side - 1) / side;
    let mut tiles = Vec::new();
    for row in 0..count.y {
        for column in 0..count.x {
            let size = (pixels + count - 1) / count;
            let corner = UVec2::new(column, row) * size;
            tiles.push(Tile { corner, size });
        }
    }
    tiles
}
