//! Finds a graphics driver, and keeps its chatter off standard error.

use std::sync::Arc;

use crate::nannou::prelude::block_on;
use wgpu::{Backends, Instance, InstanceDescriptor, Surface};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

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
        Some((block_on(Gpu::connect(&instance, Some(&surface)))?, surface))
    })
}

/// OpenGL is only loaded where nothing newer works. `WGPU_BACKEND=gl` asks for it.
fn first_that_works<T>(
    display: Option<OwnedDisplayHandle>,
    attempt: impl Fn(Instance) -> Option<T>,
) -> Result<T> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let instance = |backends| {
        Instance::new(InstanceDescriptor {
            backends: backends & allowed,
            flags: wgpu::InstanceFlags::empty().with_env(),
            display: display.clone().map(|display| Box::new(display) as _),
            ..InstanceDescriptor::new_without_display_handle()
        })
    };
    let mut instances = [Backends::PRIMARY, Backends::GL].into_iter().map(instance);
    quietly(|| instances.find_map(attempt)).ok_or_else(|| Error::failure(NO_DRIVER))
}

/// Whether the user has asked to hear from the driver.
pub fn is_verbose() -> bool {
    std::env::var_os("SKETCHBOOK_VERBOSE").is_some()
}

/// Runs `work` with standard error closed off. Mesa writes straight to it, past any logger.
#[cfg(unix)]
fn quietly<T>(work: impl FnOnce() -> T) -> T {
    use std::fs::File;
    use std::os::fd::{AsFd, AsRawFd, OwnedFd};

    fn point_stderr_at(file: &impl AsRawFd) {
        // SAFETY: both descriptors are open, and `dup2` leaves both open.
        unsafe { libc::dup2(file.as_raw_fd(), libc::STDERR_FILENO) };
    }

    struct Restore(OwnedFd);
    impl Drop for Restore {
        fn drop(&mut self) {
            point_stderr_at(&self.0);
        }
    }

    let hush = || {
        let restore = Restore(std::io::stderr().as_fd().try_clone_to_owned().ok()?);
        point_stderr_at(&File::options().write(true).open("/dev/null").ok()?);
        Some(restore)
    };
    let _restore = (!is_verbose()).then(hush);
    work()
}

#[cfg(not(unix))]
fn quietly<T>(work: impl FnOnce() -> T) -> T {
    work()
}
