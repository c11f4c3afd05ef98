//! The desktop's clipboard. On Wayland it belongs to a window's own connection.

use winit::window::Window;

pub enum Clipboard {
    Shared(arboard::Clipboard),
    #[cfg(target_os = "linux")]
    Wayland(smithay_clipboard::Clipboard),
}

impl Clipboard {
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn of(window: &Window) -> Option<Self> {
        #[cfg(target_os = "linux")]
        {
            use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
            if let RawDisplayHandle::Wayland(handle) = window.display_handle().ok()?.as_raw() {
                // SAFETY: the window, which keeps the connection open, lasts until the process ends.
                let clipboard =
                    unsafe { smithay_clipboard::Clipboard::new(handle.display.as_ptr()) };
                return Some(Self::Wayland(clipboard));
            }
        }
        arboard::Clipboard::new().ok().map(Self::Shared)
    }

    /// Returns whether it could.
    pub fn copy(&mut self, text: String) -> bool {
        match self {
            Self::Shared(clipboard) => clipboard.set_text(text).is_ok(),
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => {
                clipboard.store(text);
                true
            }
        }
    }

    pub fn paste(&mut self) -> Option<String> {
        match self {
            Self::Shared(clipboard) => clipboard.get_text().ok(),
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => clipboard.load().ok(),
        }
    }
}
