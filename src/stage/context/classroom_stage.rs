//! What only a sketch for a classroom asks of the stage.

use super::touch_words::for_touch;
use super::{Medium, Sense, Stage};

/// What a sketch needs to know to suit a projector, a phone and paper alike.
pub trait ClassroomStage {
    /// Whether the window has the shape and the room for the
    /// [large page](crate::stage::PageSize::large).
    fn is_large(&self) -> bool;

    /// Whether the window is taller than it is wide, as on a phone.
    fn is_upright(&self) -> bool;

    /// How many page units a button needs for a finger to hit it. That is 44, or up to half as
    /// much again where a small screen shrinks the page.
    fn finger(&self) -> f32;

    /// The size, in page units, of text that is 12 points high on this screen. Anything smaller is
    /// hard to read on a phone. In a picture, which can be enlarged, it is 0.
    fn smallest_text(&self) -> f32;

    /// Where the sketch is being shown.
    fn medium(&self) -> Medium;

    /// Which page is being drawn, from 0, if the sketch is being exported as a PDF.
    fn pdf_page(&self) -> Option<usize>;

    /// Whether the sketch is being exported as a GIF, a video or frames.
    fn is_clip(&self) -> bool;

    /// Whether the sketch is a scene of a lesson, and so is in front of a class from the start.
    fn is_in_lesson(&self) -> bool;

    /// Whether buttons are shown. Under `--bare`, and in a lesson until they are asked for, they are
    /// not, and their room is free.
    fn has_buttons(&self) -> bool;

    /// Whether it was opened from a link or a file for pupils, and so is to offer no answer key.
    fn is_for_pupils(&self) -> bool;

    /// Whether this is a window that has had no click or key yet, and so should say how to begin.
    fn is_new(&self) -> bool;

    /// Whether the user has gone back, and could go forward again.
    fn can_redo(&self) -> bool;

    /// Which control has the keyboard's focus, counting them in the order they were added.
    fn focus(&self) -> Option<usize>;

    /// Moves the keyboard's focus to a control, or takes it away.
    fn set_focus(&self, control: Option<usize>);

    /// Saves the PDF that this sketch exports with these `options`, as Ctrl+S saves a picture.
    fn save_pdf(&self, options: impl IntoIterator<Item = impl Into<String>>);

    /// Whether the sketch is on a phone or a tablet, which has no keys and no mouse.
    fn is_touch_screen(&self) -> bool;

    /// An `instruction` in words that suit the device. On a touch screen "Click" becomes "Tap", and
    /// the stage's keys become the names of its buttons. The hint and the help get this by themselves.
    fn for_device(&self, instruction: &str) -> String;
}

impl ClassroomStage for Stage {
    fn is_large(&self) -> bool {
        self.sensing(Sense::Room).page.is_large
    }

    fn is_upright(&self) -> bool {
        let pixels = self.sensing(Sense::Room).page.pixels;
        pixels.y > pixels.x
    }

    fn finger(&self) -> f32 {
        let shrinking = if self.medium() == Medium::Window {
            self.scale_factor / self.page.zoom
        } else {
            1.0
        };
        44.0 * shrinking.clamp(1.0, 1.5)
    }

    fn smallest_text(&self) -> f32 {
        match self.medium() {
            Medium::Window => (12.0 * self.scale_factor / self.page.zoom).ceil(),
            _ => 0.0,
        }
    }

    fn medium(&self) -> Medium {
        self.sensing(Sense::Room).medium
    }

    fn pdf_page(&self) -> Option<usize> {
        self.sensing(Sense::Room).printing.page
    }

    fn is_clip(&self) -> bool {
        self.sensing(Sense::Room).is_clip
    }

    fn is_in_lesson(&self) -> bool {
        self.sensing(Sense::Room).is_in_lesson
    }

    fn has_buttons(&self) -> bool {
        self.sensing(Sense::Room).has_buttons && !self.are_buttons_away
    }

    fn is_for_pupils(&self) -> bool {
        self.sensing(Sense::Room).is_for_pupils
    }

    fn is_new(&self) -> bool {
        self.has_buttons() && self.is_new && self.medium == Medium::Window
    }

    fn can_redo(&self) -> bool {
        self.sensing(Sense::Room).can_redo
    }

    fn focus(&self) -> Option<usize> {
        self.sensing(Sense::Room).focus.get()
    }

    fn set_focus(&self, control: Option<usize>) {
        self.focus.set(control);
    }

    fn save_pdf(&self, options: impl IntoIterator<Item = impl Into<String>>) {
        let options = options.into_iter().map(Into::into).collect();
        self.request_once(&self.requests.pdf, options);
    }

    fn is_touch_screen(&self) -> bool {
        self.sensing(Sense::Room).is_touch_screen
    }

    fn for_device(&self, instruction: &str) -> String {
        if self.is_touch_screen() {
            for_touch(instruction)
        } else {
            instruction.to_owned()
        }
    }
}
