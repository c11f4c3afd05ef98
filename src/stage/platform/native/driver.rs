//! Finds a graphics driver, and keeps its chatter off standard error.

#[cfg(unix)]
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::sync::Arc;

use wgpu::{Backends, Instance, InstanceDescriptor, Surface};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::nannou::prelude::{UVec2, block_on};
use crate::stage::context::{Error, Result};
use crate::stage::render::Gpu;

/// A kind of driver to try.
#[derive(Clone, Copy)]
enum Attempt {
    Any(Backends),
    HardwareOnly(Backends),
}

/// OpenGL is only loaded where nothing newer works.
const USUAL_ORDER: &[Attempt] = &[Attempt::Any(Backends::PRIMARY), Attempt::Any(Backends::GL)];
/// Some of Intel's drivers crash as soon as Vulkan is loaded, so it comes late. Direct3D always has a
/// software driver, which must not go before an old card that has only OpenGL.
const ORDER_ON_WINDOWS: &[Attempt] = &[
    Attempt::HardwareOnly(Backends::DX12),
    Attempt::HardwareOnly(Backends::GL),
    Attempt::Any(Backends::DX12),
    Attempt::Any(Backends::VULKAN),
    Attempt::Any(Backends::GL),
];

const ADVICE: &str = if cfg!(target_os = "linux") {
    "Install Mesa's, which needs no graphics card (on Debian or Ubuntu: \
     sudo apt install mesa-vulkan-drivers libvulkan1)"
} else if cfg!(windows) {
    "Direct3D 12, OpenGL and Vulkan were all tried. Update the driver of your graphics card"
} else {
    "Update the system"
};

pub fn without_window() -> Result<Gpu> {
    let connect = |instance| Some((block_on(Gpu::connect(&instance, None))?, ()));
    let (gpu, ()) = first_that_works(None, connect)?;
    Ok(gpu)
}

pub fn for_window(
    window: &Arc<Window>,
    display: OwnedDisplayHandle,
) -> Result<(Gpu, Surface<'static>)> {
    first_that_works(Some(display), |instance| {
        let surface = instance.create_surface(window.clone()).ok()?;
        let gpu = block_on(Gpu::connect(&instance, Some(&surface)))?;
        let suits_the_painter = gpu.configuration(&surface, UVec2::ONE).is_some();
        suits_the_painter.then_some((gpu, surface))
    })
}

/// Each kind of driver is loaded alone, so that one which fails hides no other.
fn first_that_works<T>(
    display: Option<OwnedDisplayHandle>,
    connect: impl Fn(Instance) -> Option<(Gpu, T)>,
) -> Result<(Gpu, T)> {
    let _silence = silence_stderr();
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let order = if cfg!(windows) {
        ORDER_ON_WINDOWS
    } else {
        USUAL_ORDER
    };
    for &attempt in order {
        let (Attempt::Any(backends) | Attempt::HardwareOnly(backends)) = attempt;
        let mut settings = InstanceDescriptor::new_without_display_handle();
        settings.backends = backends & allowed;
        settings.flags = wgpu::InstanceFlags::empty().with_env();
        if let Some(display) = &display {
            settings.display = Some(Box::new(display.clone()));
        }
        if let Some((gpu, more)) = connect(Instance::new(settings))
            && (matches!(attempt, Attempt::Any(_)) || !gpu.is_software())
        {
            return Ok((gpu, more));
        }
    }
    Err(no_driver())
}

fn no_driver() -> Error {
    Error::failure(match std::env::var("WGPU_BACKEND") {
        Ok(choice) => format!(
            "no graphics driver was found for WGPU_BACKEND={choice}. Unset it, or try --print"
        ),
        Err(_) => format!("no graphics driver was found. {ADVICE}, or try --print"),
    })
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
