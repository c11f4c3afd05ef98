//! The driver that paints a layer with a shader on it, when a sketch reads that back.

use std::cell::Cell;

use super::driver;
use crate::stage::context::Result;
use crate::stage::raster::Driver;
use crate::stage::render::{Gpu, GpuDevice};

/// All layers share one connection, which is made when it is first needed.
pub fn find() -> Result<Box<dyn Driver>> {
    thread_local! {
        /// It is never dropped, since a driver may crash in its clean-up while a program ends.
        static CONNECTED: Cell<Option<&'static Gpu>> = const { Cell::new(None) };
    }
    let gpu = match CONNECTED.get() {
        Some(gpu) => gpu,
        None => Box::leak(Box::new(driver::without_window()?)),
    };
    CONNECTED.set(Some(gpu));
    Ok(Box::new(GpuDevice::new(gpu)))
}
