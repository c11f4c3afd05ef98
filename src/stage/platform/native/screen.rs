//! The window itself: its size, its monitor and the surface that frames go to.

use std::sync::Arc;

use crate::nannou::glam::uvec2;
use crate::nannou::prelude::{UVec2, Vec2, vec2};
use wgpu::{CurrentSurfaceTexture, Surface, SurfaceTexture};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;

use winit::window::{Fullscreen, Window};

use super::window_setup::WindowSetup;
use super::{driver, monitors};
use crate::stage::context::{Error, Result};
use crate::stage::render::Gpu;
use crate::stage::runtime::Input;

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
    /// Gives it with what `before_showing` has made of its window.
    pub fn open<T>(
        event_loop: &ActiveEventLoop,
        options: &WindowSetup,
        before_showing: impl FnOnce(&Window) -> T,
    ) -> Result<(Self, T)> {
        let monitor = monitors::asked_for(event_loop, options)?;
        let room = monitors::room_on(monitor.clone().or(monitors::usual(event_loop)));
        let own = monitors::shrink_to_fit(options.own, room);
        let least = options.least.min(room);
        let chosen = options.size.map(|size| size.as_vec2());
        let is_full_screen = options.present || monitor.is_some();
        let attributes = Window::default_attributes()
            .with_visible(false)
            .with_title(&options.title)
            .with_inner_size(logical(chosen.unwrap_or(own).max(least)))
            .with_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(monitor)));
        let cannot_open = |cause| Error::failure(format!("cannot open a window: {cause}"));
        let window = Arc::new(event_loop.create_window(attributes).map_err(cannot_open)?);
        let made = before_showing(&window);
        window.set_visible(true);
        let (gpu, surface) = driver::for_window(&window, event_loop.owned_display_handle())?;

        let screen = Self {
            window,
            gpu,
            surface: Some(surface),
            configured: None,
            monitor: options.monitor,
            own,
            least,
            chosen,
            asked: Vec::new(),
        };
        Ok((screen, made))
    }

    /// Starts again with a new device and a new surface.
    pub fn reconnect(&mut self, event_loop: &ActiveEventLoop) -> Result {
        self.surface = None;
        self.configured = None;
        let (gpu, surface) = driver::for_window(&self.window, event_loop.owned_display_handle())?;
        self.gpu = gpu;
        self.surface = Some(surface);
        Ok(())
    }

    /// `None` while it is minimised to nothing.
    fn pixels(&self) -> Option<UVec2> {
        let size = self.window.inner_size();
        let pixels = uvec2(size.width, size.height).min(UVec2::splat(self.gpu.longest_side()));
        (pixels.min_element() > 0).then_some(pixels)
    }

    pub fn measure(&self) -> Option<Input> {
        Some(Input::Resized {
            pixels: self.pixels()?,
            scale_factor: self.window.scale_factor() as f32,
            is_full_screen: self.is_full_screen(),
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
        let before = self.wanted();
        let room = monitors::room_on(self.window.current_monitor());
        self.least = least.min(room);
        self.own = monitors::shrink_to_fit(own, room);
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
        if on == self.is_full_screen() {
            return;
        }
        if on {
            let monitor = self
                .monitor
                .and_then(|number| monitors::numbered(self.window.available_monitors(), number));
            // The desktop will give the window this size back, whatever it should be by then.
            self.asked.push(self.wanted());
            self.window
                .set_fullscreen(Some(Fullscreen::Borderless(monitor)));
        } else {
            self.window.set_fullscreen(None);
            self.take_size();
        }
    }

    /// The options that bring back the window as it is.
    pub fn resume_options(&self) -> Vec<String> {
        let mut options = Vec::new();
        if let Some(chosen) = self.chosen {
            let size = chosen.round().max(Vec2::ONE);
            options.push("--size".to_owned());
            options.push(format!("{}x{}", size.x, size.y));
        }
        if self.is_full_screen() {
            match self.monitor {
                Some(number) => options.extend(["--monitor".to_owned(), number.to_string()]),
                None => options.push("--present".to_owned()),
            }
        }
        options
    }

    /// The texture for the next frame, or `None` if this frame cannot be shown.
    pub fn next_frame(&mut self) -> Result<Option<SurfaceTexture>> {
        let Some(surface) = &self.surface else {
            return Ok(None);
        };
        let Some(pixels) = self.pixels() else {
            return Ok(None);
        };
        if self.configured != Some(pixels) {
            let Some(configuration) = self.gpu.configuration(surface, pixels) else {
                return Err(Error::failure(
                    "the graphics driver cannot draw in this window; try --export",
                ));
            };
            surface.configure(&self.gpu.device, &configuration);
            self.configured = Some(pixels);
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
