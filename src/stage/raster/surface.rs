//! The pixels of layers, which stay from one frame to the next.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;

use super::Texture;
use crate::stage::context::Page;
use crate::stage::scene::{Extent, Rgba, Snapshot, SnapshotId};

/// The pixels of one snapshot.
#[derive(Clone)]
pub struct Surface {
    pub texture: Texture,
    /// How the layer's units lie on them.
    pub page: Page,
    pub extent: Extent,
    /// The background that is painted into them, if one is.
    pub ground: Option<Rgba>,
    /// The texture at a half, a quarter and so on, as far as those have been needed.
    pub(super) halves: Rc<RefCell<Vec<Texture>>>,
}

#[derive(Default)]
pub struct Surfaces {
    all: FxHashMap<SnapshotId, (Weak<Snapshot>, Surface)>,
}

impl Surfaces {
    pub fn get(&self, snapshot: &Snapshot) -> Option<&Surface> {
        let (_, surface) = self.all.get(&snapshot.id)?;
        Some(surface)
    }

    pub fn insert(&mut self, snapshot: &Arc<Snapshot>, surface: Surface) {
        let entry = (Arc::downgrade(snapshot), surface);
        self.all.insert(snapshot.id, entry);
    }

    pub fn remove(&mut self, id: SnapshotId) {
        self.all.remove(&id);
    }

    /// Drops those whose snapshot is gone, and those that `is_worth_keeping` turns down.
    pub fn retain(&mut self, is_worth_keeping: impl Fn(&Snapshot, &Surface) -> bool) {
        self.all.retain(|_, (snapshot, surface)| {
            let snapshot = snapshot.upgrade();
            snapshot.is_some_and(|snapshot| is_worth_keeping(&snapshot, surface))
        });
    }
}

impl Surface {
    pub fn new(texture: Texture, page: Page, extent: Extent, ground: Option<Rgba>) -> Self {
        Self {
            texture,
            page,
            extent,
            ground,
            halves: Rc::default(),
        }
    }
}
