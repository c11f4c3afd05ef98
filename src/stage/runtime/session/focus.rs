//! Moves the focus outside a panel, and works the control that has it.

use super::commands::follow;
use super::hands::BUTTON_CODE;
use super::key_pointer;
use super::presentation::Presentation;
use crate::nannou::prelude::MouseButton;
use crate::stage::context::{Event, Key, Look, STAGE_KEYS, next_stop, stop_towards};
use crate::stage::overlay::{ControlId, POINTER_NAME, Use};
use crate::stage::runtime::keystroke::Keystroke;

pub fn move_to(shown: &mut Presentation, id: Option<ControlId>) {
    shown.overlay.set_focus(&shown.work.run.stage, id);
    if id == Some(ControlId::PICTURE) {
        key_pointer::appear(shown);
        shown.overlay.tell(POINTER_NAME);
    }
}

pub fn move_on(shown: &mut Presentation, backwards: bool) {
    let from = shown.overlay.focused_outside_panel(&shown.work.run.stage);
    move_to(
        shown,
        next_stop(&shown.overlay.tree.stops(), from, backwards),
    );
}

pub fn is_on_picture(shown: &Presentation) -> bool {
    let overlay = &shown.overlay;
    !overlay.tree.has_panel() && overlay.focused(&shown.work.run.stage) == Some(ControlId::PICTURE)
}

pub fn use_control(shown: &mut Presentation, id: ControlId, wanted: Use) {
    shown.overlay.notice = None;
    let reply = shown.on_overlay(|overlay, info| overlay.use_control(info, id, wanted));
    follow(shown, reply);
    // No button of a pointer will come up to end it.
    shown.release_key(BUTTON_CODE);
}

/// Lets the focused button have `key`, and returns whether it had a use for it.
pub fn takes_key(shown: &mut Presentation, key: Key, stroke: &Keystroke) -> bool {
    let tree = shown.overlay.tree.clone();
    let focus = shown.overlay.focused_outside_panel(&shown.work.run.stage);
    let Some((id, button)) = focus.and_then(|id| Some((id, tree.button(id)?))) else {
        return false;
    };
    match key {
        _ if STAGE_KEYS.action(key).is_some() => return false,
        _ if stroke.asks_for_menu() && button.look == Look::Own => {
            let page = shown.work.run.stage.page;
            let middle = shown.window.rect_on(&page, button.rect).xy();
            shown.deliver(Event::MousePressed(middle, MouseButton::Right));
            shown.deliver(Event::MouseReleased(middle, MouseButton::Right));
        }
        Key::Enter | Key::Space => use_control(shown, id, Use::Press),
        Key::Left | Key::Right | Key::Up | Key::Down => {
            let mut stops = tree.stops();
            stops.retain(|(stop, _)| stop.0 == id.0);
            move_to(shown, stop_towards(&stops, button.rect, key).or(focus));
        }
        _ => return false,
    }
    true
}
