//! How far a long export has come.

/// A bar that is drawn only on a terminal. A page in a browser has none.
pub struct Progress {
    #[cfg(not(target_family = "wasm"))]
    bar: Option<indicatif::ProgressBar>,
}

#[cfg(not(target_family = "wasm"))]
impl Progress {
    /// For work of so many `steps`.
    pub fn of(steps: u32) -> Self {
        let bar = super::film::progress_bar().ok().filter(|_| steps > 1);
        if let Some(bar) = &bar {
            bar.set_length(steps.into());
        }
        Self { bar }
    }

    pub fn step(&self) {
        if let Some(bar) = &self.bar {
            bar.inc(1);
        }
    }
}

#[cfg(target_family = "wasm")]
impl Progress {
    pub fn of(_steps: u32) -> Self {
        Self {}
    }

    pub fn step(&self) {}
}
