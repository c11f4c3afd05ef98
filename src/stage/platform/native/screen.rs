//! The window itself: its size, its monitor and the surface that frames go to.

use std::sync::Arc;

use crate::nannou::glam::uvec2;
use crate::nannou::prelude::{UVec2, Vec2, vec2};
use wgpu::{CurrentSurfaceTexture, Surface, SurfaceTexture};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window};

use super::driver;
use super::window_setup::WindowSetup;
use crate::stage::context::{Error, Result};
use crate::stage::render::Gpu;
use crate::stage::runtime::Input;

/// The points of a monitor that are left for a window's frame, its title bar and a task bar.
const SURROUND: Vec2 = vec2(24.0, 110.0);

pub struct Screen {
    pub window: Arc<Window>,
    pub gpu: Gpu,
    /// `None` only while it is being replaced, as a window can have just one.
    surface: Option<Surface<'static>>,
    /// The size that the surface is set up for.
    configured: Option<UVec2>,
    /// The number that `--monitor` gave. A monitor can be unplugged, so it is looked up each time.
    monitor: Option<usize>,
    /// In points: the sketch's own size on this monitor, and the least that is needed just now.
    own: Vec2,
    least: Vec2,
    /// The size that the user gave the window.
    chosen: Option<Vec2>,
    /// Sizes that the window was asked to take, and has not reported yet.
    asked: Vec<Vec2>,
}

impl Screen {
    pub fn open(event_loop: &ActiveEventLoop, options: &WindowSetup) -> Result<Self> {
        let monitor = options
            .monitor
            .map(|number| find_monitor(event_loop, number));
        let monitor = monitor
            .filter(|found| found.is_ok() || !options.continues)
            .transpose()?;
        let home = monitor
            .clone()
            .or(event_loop.primary_monitor())
            .or(event_loop.available_monitors().next());
        let (own, chosen) = (
            shrink_to_fit(options.own, home.clone()),
            options.size.map(|size| size.as_vec2()),
        );
        let least = options.least.min(room_on(home));
        let is_full_screen = options.present || monitor.is_some();
        let attributes = Window::default_attributes()
            .with_title(&options.title)
            .with_inner_size(logical(chosen.unwrap_or(own).max(least)))
            .with_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(monitor)));
        let cannot_open = |cause| Error::failure(format!("cannot open a window: {cause}"));
        let window = Arc::new(event_loop.create_window(attributes).map_err(cannot_open)?);
        let (gpu, surface) = driver::for_window(&window, event_loop.owned_display_handle())?;
        let (surface, monitor) = (Some(surface), options.monitor);
        Ok(Self {
            window,
            gpu,
            surface,
            configured: None,
            monitor,
            own,
            least,
            chosen,
            asked: Vec::new(),
        })
    }

    /// Starts again with a new device and a new surface.
    pub fn reconnect(&mut self, event_loop: &ActiveEventLoop) -> Result {
        (self.surface, self.configured) = (None, None);
        let (gpu, surface) = driver::for_window(&self.window, event_loop.owned_display_handle())?;
        (self.gpu, self.surface) = (gpu, Some(surface));
        Ok(())
    }

    /// `None` while it is minimised to nothing.
    fn pixels(&self) -> Option<UVec2> {
        let size = self.window.inner_size();
        let pixels = uvec2(size.width, size.height).min(UVec2::splat(self.gpu.longest_side()));
        (pixels.min_element() > 0).then_some(pixels)
    }

    pub fn measure(&self) -> Option<Input> {
        let (scale_factor, is_full_screen) =
            (self.window.scale_factor() as f32, self.is_full_screen());
        Some(Input::Resized {
            pixels: self.pixels()?,
            scale_factor,
            is_full_screen,
        })
    }

    /// Tells a size that the user chose from one that the window was asked to take.
    pub fn resized(&mut self, size: winit::dpi::PhysicalSize<u32>) {
        let points =
            vec2(size.width as f32, size.height as f32) / self.window.scale_factor() as f32;
        let is_near = |size: &Vec2| size.abs_diff_eq(points, 1.0);
        if let Some(answered) = self.asked.iter().position(is_near) {
            self.asked.drain(..=answered);
        } else if !self.is_full_screen() && size.width > 0 && !is_near(&self.wanted()) {
            self.chosen = (!is_near(&self.own)).then_some(points);
        }
    }

    fn wanted(&self) -> Vec2 {
        self.chosen.unwrap_or(self.own).max(self.least)
    }

    /// Keeps to the sketch's `own` size unless the user has chosen another, and to at `least` so much.
    pub fn follow(&mut self, own: Vec2, least: Vec2) {
        let (before, monitor) = (self.wanted(), self.window.current_monitor());
        self.least = least.min(room_on(monitor.clone()));
        self.own = shrink_to_fit(own, monitor);
        if self.wanted() != before && !self.is_full_screen() {
            self.take_size();
        }
    }

    fn take_size(&mut self) {
        self.asked.push(self.wanted());
        if let Some(size) = self.window.request_inner_size(logical(self.wanted())) {
            self.resized(size);
        }
    }

    fn is_full_screen(&self) -> bool {
        self.window.fullscreen().is_some()
    }

    pub fn set_full_screen(&mut self, on: bool) {
        if on != self.is_full_screen() {
            let monitor = self
                .monitor
                .and_then(|number| self.window.available_monitors().nth(number - 1));
            // The desktop will give the window this size back, whatever it should be by then.
            self.asked.extend(on.then(|| self.wanted()));
            self.window
                .set_fullscreen(on.then_some(Fullscreen::Borderless(monitor)));
            if !on {
                self.take_size();
            }
        }
    }

    /// The options that bring back the window as it is.
    pub fn resume_options(&self) -> Vec<String> {
        let size = self.chosen.map(|size| size.round().max(Vec2::ONE));
        let size = size
            .into_iter()
            .flat_map(|size| ["--size".to_owned(), format!("{}x{}", size.x, size.y)]);
        let screen = match self.monitor {
            _ if !self.is_full_screen() => vec![],
            Some(number) => vec!["--monitor".to_owned(), number.to_string()],
            None => vec!["--present".to_owned()],
        };
        size.chain(screen).collect()
    }

    /// The texture for the next frame, or `None` if this frame cannot be shown.
    pub fn next_frame(&mut self) -> Result<Option<SurfaceTexture>> {
        let (Some(surface), Some(pixels)) = (&self.surface, self.pixels()) else {
            return Ok(None);
        };
        if self.configured.replace(pixels) != Some(pixels) {
            let unfit =
                || Error::failure("the graphics driver cannot draw in this window; try --export");
            surface.configure(
                &self.gpu.device,
                &self.gpu.configuration(surface, pixels).ok_or_else(unfit)?,
            );
        }
        match surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) => Ok(Some(frame)),
            CurrentSurfaceTexture::Suboptimal(frame) => {
                self.configured = None;
                Ok(Some(frame))
            }
            CurrentSurfaceTexture::Occluded => Ok(None),
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Outdated => {
                self.configured = None;
                self.window.request_redraw();
                Ok(None)
            }
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => Err(Error::failure(
                "the window was lost; the resume line brings the sketch back",
            )),
        }
    }
}

fn logical(size: Vec2) -> LogicalSize<f32> {
    LogicalSize::new(size.x, size.y)
}

/// The largest window that the monitor has room for, in points.
fn room_on(monitor: Option<MonitorHandle>) -> Vec2 {
    let Some(monitor) = monitor.filter(|monitor| monitor.size().width > 1) else {
        return Vec2::INFINITY;
    };
    let size = monitor.size().to_logical::<f32>(monitor.scale_factor());
    (vec2(size.width, size.height) - SURROUND).max(Vec2::ONE)
}

fn shrink_to_fit(size: Vec2, monitor: Option<MonitorHandle>) -> Vec2 {
    (size * (room_on(monitor) / size).min_element().min(1.0))
        .round()
        .max(Vec2::ONE)
}

fn find_monitor(event_loop: &ActiveEventLoop, number: usize) -> Result<MonitorHandle> {
    let monitors: Vec<_> = event_loop.available_monitors().collect();
    number
        .checked_sub(1)
        .and_then(|index| monitors.get(index))
        .cloned()
        .ok_or_else(|| {
            let describe = |(number, monitor): (usize, &MonitorHandle)| {
                let (name, size) = (monitor.name().unwrap_or_default(), monitor.size());
                format!("\n  {number}: {name}, {}x{}", size.width, size.height)
            };
            let list: String = (1..).zip(&monitors).map(describe).collect();
            Error::input(format!(
                "there is no monitor {number}; give --monitor one of these:{list}"
            ))
        })
}
