//! Where one gesture ends and the next begins, in a journal that came without its timeline. A
//! gesture is what one Ctrl+Z takes back: a click, a whole drag, a key, or a turn of the wheel.

use super::entry::{Entry, Timed};
use crate::nannou::prelude::Point2;
use crate::stage::context::Event;

/// Notches of the wheel that come this close together are one turn.
pub const WHEEL_PAUSE_SECONDS: f64 = 0.5;

pub fn begins_gesture(earlier: &[Timed], next: &Timed) -> bool {
    match next.entry() {
        Entry::Act(..) | Entry::Travel(_) | Entry::Move(_) | Entry::Reseeded(_) => true,
        Entry::Turned(name, _) => !is_still_turning(earlier, name, next.time()),
        Entry::Held(..) => {
            next.entry().is_deliberate()
                && !is_anything_held(earlier)
                && !was_just_pressed(earlier, next.time())
        }
        Entry::Event(event) => {
            event_begins_gesture(earlier, event, next.time()) && !was_just_held(earlier, next)
        }
        _ => false,
    }
}

/// One slider may be dragged for a while, and Reset turns several at once.
fn is_still_turning(earlier: &[Timed], parameter: &str, now: f64) -> bool {
    match earlier.iter().rfind(|timed| timed.entry().is_deliberate()) {
        Some(Timed(then, Entry::Turned(last, _))) => last == parameter || *then == now,
        _ => false,
    }
}

fn event_begins_gesture(earlier: &[Timed], event: &Event, now: f64) -> bool {
    match event {
        Event::MousePressed(..) | Event::KeyPressed(_) | Event::FileDropped(_) => true,
        Event::MouseMoved(_) | Event::MouseReleased(..) | Event::KeyReleased(_) => false,
        Event::MouseDragged(from, _) => end_of_drag(earlier) != Some(*from),
        Event::KeyTyped(_) => !matches!(last_event(earlier), Some((_, Event::KeyPressed(_)))),
        Event::MouseWheel(_) => match last_event(earlier) {
            Some((then, Event::MouseWheel(_))) => now - then > WHEEL_PAUSE_SECONDS,
            _ => true,
        },
    }
}

fn last_event(earlier: &[Timed]) -> Option<(f64, &Event)> {
    earlier.iter().rev().find_map(|timed| match timed.entry() {
        Entry::Event(event) => Some((timed.time(), event)),
        _ => None,
    })
}

/// Where the pointer is, if the last event leaves a drag going.
fn end_of_drag(earlier: &[Timed]) -> Option<Point2> {
    match last_event(earlier)? {
        (_, Event::MousePressed(point, _) | Event::MouseDragged(_, point)) => Some(*point),
        _ => None,
    }
}

fn is_anything_held(earlier: &[Timed]) -> bool {
    let mut entries = earlier.iter().map(Timed::entry);
    let last_held = entries.rfind(|entry| matches!(entry, Entry::Held(..)));
    last_held.is_some_and(Entry::is_deliberate)
}

// A sketch that both listens for a press and asks what is held has two entries for it.

fn was_just_pressed(earlier: &[Timed], now: f64) -> bool {
    let mut just_now = earlier.iter().rev().take_while(|timed| timed.time() == now);
    just_now.any(|timed| {
        matches!(
            timed.entry(),
            Entry::Event(Event::MousePressed(..) | Event::KeyPressed(_))
        )
    })
}

fn was_just_held(earlier: &[Timed], next: &Timed) -> bool {
    let Some((last, before)) = earlier.split_last() else {
        return false;
    };
    last.time() == next.time()
        && matches!(last.entry(), Entry::Held(..))
        && begins_gesture(before, last)
}
