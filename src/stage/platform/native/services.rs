//! Threads, the clock and the computer's fonts.

use std::sync::{Arc, LazyLock, OnceLock, mpsc};
use std::time::{Duration, Instant};

use parley::fontique::Blob;

use super::storage;
use crate::stage::context::{Services, Task};

/// Work that is done within about a frame is waited for, so that "thinking" never flickers past.
const HEAD_START: Duration = Duration::from_millis(15);

pub const SERVICES: Services = Services {
    start,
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

/// Every font file, mapped and not read. Plain upright faces come first, the sans ones before the others.
pub fn installed_fonts() -> Vec<Blob<u8>> {
    let mut found = fontdb::Database::new();
    found.load_system_fonts();
    let rank = |face: &fontdb::FaceInfo| {
        let is_odd = face.style != fontdb::Style::Normal || face.stretch != fontdb::Stretch::Normal;
        (
            is_odd,
            face.weight.0.abs_diff(400),
            face.monospaced,
            !face.post_script_name.contains("Sans"),
            face.post_script_name.clone(),
        )
    };
    let mut faces: Vec<_> = found
        .faces()
        .map(|face| (rank(face), face.id, face.families.clone()))
        .collect();
    faces.sort_by(|one, other| one.0.cmp(&other.0));
    // One face stands for its family, as nannou can ask for no weight.
    let (mut families, mut files) = (Vec::new(), Vec::<Arc<dyn AsRef<[u8]> + Send + Sync>>::new());
    for (_, id, names) in faces {
        let Some((family, _)) = names
            .into_iter()
            .next()
            .filter(|(family, _)| !families.contains(family))
        else {
            continue;
        };
        families.push(family);
        // SAFETY: a font file is replaced and not rewritten in place, which every text library relies on.
        let file = unsafe { found.make_shared_face_data(id) }.map(|(file, _)| file);
        files.extend(file.filter(|file| !files.iter().any(|other| Arc::ptr_eq(other, file))));
    }
    files.into_iter().map(Blob::new).collect()
}
