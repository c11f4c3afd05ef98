//! Threads and the clock.

use std::sync::{LazyLock, OnceLock, mpsc};
use std::time::{Duration, Instant};

use super::storage;
use crate::stage::context::{Services, Task};

/// Work that is done within about a frame is waited for, so that "thinking" never flickers past.
const HEAD_START: Duration = Duration::from_millis(15);

pub const SERVICES: Services = Services {
    start,
    wait: || std::thread::sleep(Duration::from_millis(1)),
    wake,
    clock,
    slice: f64::INFINITY,
    load: storage::load,
    store: storage::store,
};

static WAKER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

pub fn wake_with(waker: impl Fn() + Send + Sync + 'static) {
    WAKER.get_or_init(|| Box::new(waker));
}

/// Nobody needs to know before the window is open.
pub fn wake() {
    if let Some(waker) = WAKER.get() {
        waker();
    }
}

pub fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

fn start(mut task: Task) {
    let (working, finished) = mpsc::channel::<()>();
    std::thread::spawn(move || {
        while task().is_continue() {}
        drop(working);
    });
    let _ = finished.recv_timeout(HEAD_START);
}
