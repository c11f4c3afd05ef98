//! The window itself: its size, its monitor and the surface that frames go to.

use std::sync::Arc;

use nannou::glam::uvec2;
use nannou::prelude::{UVec2, Vec2, vec2};
use wgpu::{CurrentSurfaceTexture, Surface, SurfaceConfiguration, SurfaceTexture, TextureFormat};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window};

use crate::stage::command_line::StageOptions;
use crate::stage::render::Gpu;
use crate::stage::{Error, Result};

pub(super) struct Screen {
    pub window: Arc<Window>,
    pub gpu: Gpu,
    surface: Surface<'static>,
    configuration: SurfaceConfiguration,
    is_configured: bool,
    /// The monitor that `--monitor` chose.
    monitor: Option<MonitorHandle>,
    /// The size that the sketch last wanted, and what the window was asked to be for it.
    own_size: Vec2,
    fitted_size: Vec2,
    /// The window's size in points when it was last not full screen.
    windowed_size: Vec2,
}

impl Screen {
    pub fn open(
        event_loop: &ActiveEventLoop,
        title: &str,
        own_size: Vec2,
        options: &StageOptions,
    ) -> Result<Self> {
        let monitor = options.monitor.map(|number| find_monitor(event_loop, number)).transpose()?;
        let home = monitor
            .clone()
            .or(event_loop.primary_monitor())
            .or(event_loop.available_monitors().next());
        let fitted_size = shrink_to_fit(own_size, home);
        let windowed_size = options.size.map_or(fitted_size, |size| size.as_vec2());
        let is_full_screen = options.present || monitor.is_some();
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(logical(windowed_size))
            .with_fullscreen(is_full_screen.then(|| Fullscreen::Borderless(monitor.clone())));
        let window = event_loop.create_window(attributes);
        let window = Arc::new(
            window.map_err(|cause| Error::failure(format!("cannot open a window: {cause}")))?,
        );

        let (gpu, surface) = Gpu::for_window(&window, event_loop.owned_display_handle())?;
        let configuration = configuration(&surface, &gpu).ok_or_else(|| {
            Error::failure("the graphics driver cannot draw in this window; try --export")
        })?;
        Ok(Self {
            window,
            gpu,
            surface,
            configuration,
            is_configured: false,
            monitor,
            own_size,
            fitted_size,
            windowed_size,
        })
    }

    /// The size to draw at, as last measured.
    pub fn pixels(&self) -> UVec2 {
        uvec2(self.configuration.width, self.configuration.height)
    }

    pub fn scale_factor(&self) -> f32 {
        self.window.scale_factor() as f32
    }

    pub fn resized(&mut self, size: winit::dpi::PhysicalSize<u32>) {
        let longest = self.gpu.device.limits().max_texture_dimension_2d;
        let pixels = uvec2(size.width, size.height).clamp(UVec2::ONE, UVec2::splat(longest));
        self.is_configured &= pixels == self.pixels();
        (self.configuration.width, self.configuration.height) = pixels.into();
        if !self.is_full_screen() && size.width > 0 {
            self.windowed_size = pixels.as_vec2() / self.scale_factor();
        }
    }

    /// The window's size in points, if the user chose it.
    pub fn chosen_size(&self) -> Option<UVec2> {
        let is_chosen = !self.windowed_size.abs_diff_eq(self.fitted_size, 1.0);
        is_chosen.then(|| self.windowed_size.round().as_uvec2().max(UVec2::ONE))
    }

    /// Keeps the window at the size that the sketch wants, unless the user has chosen another.
    pub fn follow(&mut self, own_size: Vec2) {
        if own_size == self.own_size || self.is_full_screen() {
            return;
        }
        let is_following = self.chosen_size().is_none();
        self.own_size = own_size;
        self.fitted_size = shrink_to_fit(own_size, self.window.current_monitor());
        if is_following {
            self.windowed_size = self.fitted_size;
            if let Some(size) = self.window.request_inner_size(logical(self.fitted_size)) {
                self.resized(size);
            }
        }
    }

    pub fn is_full_screen(&self) -> bool {
        self.window.fullscreen().is_some()
    }

    pub fn set_full_screen(&self, on: bool) {
        if on != self.is_full_screen() {
            self.window.set_fullscreen(on.then(|| Fullscreen::Borderless(self.monitor.clone())));
        }
    }

    /// The texture for the next frame, or `None` if this frame cannot be shown.
    pub fn next_frame(&mut self) -> Result<Option<SurfaceTexture>> {
        if !self.is_configured {
            self.surface.configure(&self.gpu.device, &self.configuration);
            self.is_configured = true;
        }
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => {
                Ok(Some(frame))
            }
            CurrentSurfaceTexture::Occluded => Ok(None),
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Outdated => {
                self.is_configured = false;
                self.window.request_redraw();
                Ok(None)
            }
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                Err(Error::failure("the window was lost; the resume line brings the sketch back"))
            }
        }
    }
}

fn configuration(surface: &Surface, gpu: &Gpu) -> Option<SurfaceConfiguration> {
    // The shader writes sRGB values itself, so the surface must not convert them again.
    let formats = surface.get_capabilities(&gpu.adapter).formats;
    let format = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm]
        .into_iter()
        .find(|plain| formats.contains(plain))?;
    let usual = surface.get_default_config(&gpu.adapter, 1, 1)?;
    Some(SurfaceConfiguration {
        format,
        present_mode: wgpu::PresentMode::AutoVsync,
        desired_maximum_frame_latency: 1,
        ..usual
    })
}

fn logical(size: Vec2) -> LogicalSize<f32> {
    LogicalSize::new(size.x, size.y)
}

fn shrink_to_fit(size: Vec2, monitor: Option<MonitorHandle>) -> Vec2 {
    let Some(monitor) = monitor.filter(|monitor| monitor.size().width > 1) else { return size };
    let room = monitor.size().to_logical::<f32>(monitor.scale_factor());
    let share = (vec2(room.width, room.height) / size).min_element();
    // A window that has to shrink also leaves room for its frame.
    if share >= 1.0 { size } else { (size * share * 0.96).round().max(Vec2::ONE) }
}

fn find_monitor(event_loop: &ActiveEventLoop, number: usize) -> Result<MonitorHandle> {
    let monitors: Vec<_> = event_loop.available_monitors().collect();
    number.checked_sub(1).and_then(|index| monitors.get(index)).cloned().ok_or_else(|| {
        let describe = |(number, monitor): (usize, &MonitorHandle)| {
            let (name, size) = (monitor.name().unwrap_or_default(), monitor.size());
            format!("\n  {number}: {name}, {}x{}", size.width, size.height)
        };
        let list: String = (1..).zip(&monitors).map(describe).collect();
        Error::input(format!("there is no monitor {number}; give --monitor one of these:{list}"))
    })
}
