//! Paints pictures that a sketch reads back. That is done in memory until a shader comes, which only
//! a graphics driver can run. The driver then takes over, with all the pixels so far.

use std::cell::Cell;

use image::RgbaImage;

use super::memory::MemoryDevice;
use super::{
    Cache, Device, Fineness, Geometry, MemoryImage, Precision, Rasterizer, Start, Texture, View,
    unmultiplied,
};
use crate::nannou::glam::UVec2;
use crate::stage::context::{Error, Result};
use crate::stage::scene::{Bounds, Frame};

/// A device that runs shaders, and hands pixels to and fro.
pub trait Driver: Device {
    /// Comes before the first call for each frame.
    fn start_frame(&mut self);
    /// Gives a `texture` the pixels that it had in memory.
    fn adopt(&mut self, texture: &Texture, image: &MemoryImage);
    /// The pixels of a texture that has eight bits a colour.
    fn read(&mut self, texture: &Texture) -> Result<RgbaImage>;
}

type FindDriver = fn() -> Result<Box<dyn Driver>>;

thread_local! {
    static FIND_DRIVER: Cell<FindDriver> = const {
        Cell::new(|| Err(Error::failure("there is no graphics driver to run its shader")))
    };
}

/// Says how a driver is found, should a layer with a shader on it be read.
pub fn find_driver_with(find: FindDriver) {
    FIND_DRIVER.set(find);
}

/// Paints apart from any window.
#[derive(Default)]
pub struct MemoryPainter {
    device: EitherDevice,
    cache: Cache,
}

#[derive(Default)]
struct EitherDevice {
    memory: MemoryDevice,
    /// `None` until the first shader.
    driver: Option<Result<Box<dyn Driver>>>,
}

impl MemoryPainter {
    /// Paints the layers of `frame`, and nothing else.
    pub fn keep_up(&mut self, frame: &Frame) -> Result {
        self.device.start_frame();
        Rasterizer::new(frame, &mut self.cache, &mut self.device)?;
        Ok(())
    }

    /// The first `pixels` of `frame`.
    pub fn photograph(&mut self, frame: &Frame, pixels: UVec2) -> Result<RgbaImage> {
        self.photograph_part(frame, UVec2::ZERO, pixels)
    }

    /// The same for the pixels from a `corner` on.
    pub fn photograph_part(
        &mut self,
        frame: &Frame,
        corner: UVec2,
        pixels: UVec2,
    ) -> Result<RgbaImage> {
        let view = View::of(Bounds::new(corner.as_vec2(), (corner + pixels).as_vec2()));
        let texture = Texture::new(pixels, Precision::EightBits);
        self.device.start_frame();
        let mut rasterizer = Rasterizer::new(frame, &mut self.cache, &mut self.device)?;
        rasterizer.paint(
            view.area,
            Fineness::Four,
            &mut self.device,
            |geometry, device| {
                device.paint(geometry, &texture, view, Start::Clear(frame.background));
            },
        )?;
        self.device.read(&texture)
    }
}

impl EitherDevice {
    fn present(&self) -> &dyn Device {
        match &self.driver {
            Some(Ok(driver)) => driver.as_ref(),
            _ => &self.memory,
        }
    }

    fn present_mut(&mut self) -> &mut dyn Device {
        match &mut self.driver {
            Some(Ok(driver)) => driver.as_mut(),
            _ => &mut self.memory,
        }
    }

    fn start_frame(&mut self) {
        if let Some(Ok(driver)) = &mut self.driver {
            driver.start_frame();
        }
    }

    fn hand_over(&mut self) -> Result<Box<dyn Driver>> {
        let mut driver = FIND_DRIVER.get()()?;
        for (texture, image) in std::mem::take(&mut self.memory).images.iter() {
            driver.adopt(&texture, image);
        }
        Ok(driver)
    }

    /// With colours that are not multiplied by the alpha.
    fn read(&mut self, texture: &Texture) -> Result<RgbaImage> {
        let mut image = match &mut self.driver {
            None => return Ok(self.memory.take(texture).to_picture()),
            Some(Err(error)) => return Err(Error::failure(&*error)),
            Some(Ok(driver)) => driver.read(texture)?,
        };
        for pixel in image.pixels_mut() {
            pixel.0 = unmultiplied(pixel.0);
        }
        Ok(image)
    }
}

impl Device for EitherDevice {
    fn longest_side(&self) -> u32 {
        let in_memory = self.memory.longest_side();
        self.present().longest_side().min(in_memory)
    }

    fn has_half_floats(&self) -> bool {
        self.present().has_half_floats()
    }

    fn write(&mut self, texture: &Texture, corner: UVec2, size: UVec2, rgba: &[u8]) {
        self.present_mut().write(texture, corner, size, rgba);
    }

    fn paint(&mut self, geometry: &Geometry, target: &Texture, view: View, start: Start) {
        let has_shader = geometry.batches.iter().any(|batch| batch.shading.is_some());
        if has_shader && self.driver.is_none() {
            self.driver = Some(self.hand_over());
        }
        self.present_mut().paint(geometry, target, view, start);
    }

    fn copy(&mut self, from: &Texture, to: &Texture) {
        self.present_mut().copy(from, to);
    }

    fn free_dropped(&mut self) {
        self.present_mut().free_dropped();
    }
}
