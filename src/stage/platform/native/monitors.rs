//! Which monitor a window goes on, and how much room it has there.

use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;

use super::window_setup::WindowSetup;
use crate::nannou::prelude::{Vec2, vec2};
use crate::stage::context::{Error, Result};

/// The points of a monitor that are left for a window's frame, its title bar and a task bar.
const SURROUND: Vec2 = vec2(24.0, 110.0);

/// The monitor that `--monitor` names. One that only the last window was on may be gone.
pub fn asked_for(
    event_loop: &ActiveEventLoop,
    setup: &WindowSetup,
) -> Result<Option<MonitorHandle>> {
    let Some(number) = setup.monitor else {
        return Ok(None);
    };
    let found = numbered(event_loop.available_monitors(), number);
    if found.is_none() && !setup.continues {
        return Err(no_such_monitor(event_loop, number));
    }
    Ok(found)
}

/// Monitors are numbered from 1.
pub fn numbered(
    mut all: impl Iterator<Item = MonitorHandle>,
    number: usize,
) -> Option<MonitorHandle> {
    all.nth(number.checked_sub(1)?)
}

/// Where a window opens unless it is told.
pub fn usual(event_loop: &ActiveEventLoop) -> Option<MonitorHandle> {
    let first = event_loop.available_monitors().next();
    event_loop.primary_monitor().or(first)
}

/// The largest window that the monitor has room for, in points.
pub fn room_on(monitor: Option<MonitorHandle>) -> Vec2 {
    let Some(monitor) = monitor.filter(|monitor| monitor.size().width > 1) else {
        return Vec2::INFINITY;
    };
    let size = monitor.size().to_logical::<f32>(monitor.scale_factor());
    (vec2(size.width, size.height) - SURROUND).max(Vec2::ONE)
}

pub fn shrink_to_fit(size: Vec2, room: Vec2) -> Vec2 {
    let scale = (room / size).min_element().min(1.0);
    (size * scale).round().max(Vec2::ONE)
}

fn no_such_monitor(event_loop: &ActiveEventLoop, number: usize) -> Error {
    let mut message = format!("there is no monitor {number}; give --monitor one of these:");
    for (index, monitor) in event_loop.available_monitors().enumerate() {
        let name = monitor.name().unwrap_or_default();
        let size = monitor.size();
        message += &format!("\n  {}: {name}, {}x{}", index + 1, size.width, size.height);
    }
    Error::input(message)
}
