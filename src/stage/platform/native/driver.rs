//! Finds a graphics driver, and keeps its chatter off standard error.

#[cfg(unix)]
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::sync::Arc;

use wgpu::{Backends, Instance, InstanceDescriptor, Surface};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::nannou::prelude::block_on;
use crate::stage::context::{Error, Result};
use crate::stage::render::Gpu;

const NO_DRIVER: &str = if cfg!(target_os = "linux") {
    "no graphics driver was found. Install Mesa's, which needs no graphics card (on Debian or \
     Ubuntu: sudo apt install mesa-vulkan-drivers libvulkan1), or try --print"
} else {
    "no graphics driver was found. Install the one for your graphics card, or try --print"
};

pub fn without_window() -> Result<Gpu> {
    first_that_works(None, |instance| block_on(Gpu::connect(&instance, None)))
}

pub fn for_window(
    window: &Arc<Window>,
    display: OwnedDisplayHandle,
) -> Result<(Gpu, Surface<'static>)> {
    first_that_works(Some(display), |instance| {
        let surface = instance.create_surface(window.clone()).ok()?;
        let gpu = block_on(Gpu::connect(&instance, Some(&surface)))?;
        Some((gpu, surface))
    })
}

/// OpenGL is only loaded where nothing newer works. `WGPU_BACKEND=gl` asks for it.
fn first_that_works<T>(
    display: Option<OwnedDisplayHandle>,
    attempt: impl Fn(Instance) -> Option<T>,
) -> Result<T> {
    let _silence = silence_stderr();
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    for backends in [Backends::PRIMARY, Backends::GL] {
        let mut settings = InstanceDescriptor::new_without_display_handle();
        settings.backends = backends & allowed;
        settings.flags = wgpu::InstanceFlags::empty().with_env();
        if let Some(display) = &display {
            settings.display = Some(Box::new(display.clone()));
        }
        if let Some(found) = attempt(Instance::new(settings)) {
            return Ok(found);
        }
    }
    Err(Error::failure(NO_DRIVER))
}

/// Whether the user has asked to hear from the driver.
pub fn is_verbose() -> bool {
    std::env::var_os("SKETCHBOOK_VERBOSE").is_some()
}

/// While this lives, standard error is closed off. Mesa writes straight to it, past any logger.
#[cfg(unix)]
struct Silence {
    real_stderr: OwnedFd,
}

#[cfg(unix)]
fn silence_stderr() -> Option<Silence> {
    if is_verbose() {
        return None;
    }
    let real_stderr = std::io::stderr().as_fd().try_clone_to_owned().ok()?;
    let nowhere = std::fs::File::options().write(true).open("/dev/null");
    point_stderr_at(&nowhere.ok()?);
    Some(Silence { real_stderr })
}

#[cfg(unix)]
impl Drop for Silence {
    fn drop(&mut self) {
        point_stderr_at(&self.real_stderr);
    }
}

#[cfg(unix)]
fn point_stderr_at(file: &impl AsRawFd) {
    // SAFETY: both descriptors are open, and `dup2` leaves both open.
    unsafe { libc::dup2(file.as_raw_fd(), libc::STDERR_FILENO) };
}

#[cfg(not(unix))]
fn silence_stderr() -> Option<()> {
    None
}
