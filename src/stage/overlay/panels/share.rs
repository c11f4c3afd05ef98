//! F4: the state as a QR code, as large as the window allows.

use crate::nannou::prelude::Rect;
use crate::stage::context::{Button, Command, Look, SharedState};
use crate::stage::drawing::{Cut, Label};
use crate::stage::overlay::info::SketchInfo;
use crate::stage::overlay::layout::{Card, Panel, PanelState, Placed};
use crate::stage::overlay::qr_code::QrCode;
use crate::stage::overlay::widgets::{CONTROL_HEIGHT, GAP, Rows, TEXT_SIZE, Widget, close_button};

/// The code leaves so much room for the words beside it.
const ROOM_FOR_WORDS: f32 = 280.0;
const COPIED: &str = "The link is on the clipboard, to send to anyone who cannot scan.";
const NOT_COPIED: &str = "The link could not be copied.";
const NO_LINK: &str = "This page is a file on your computer, so no link leads to it. \
    Save a copy that opens here, and hand that out.";
const WORK_IS_SHARED: &str =
    "Pupils get every move, stroke and key, also what was wiped or rubbed out.";
const SAVE_A_FILE: &str = "Save a file for pupils";
const NOT_ON_IOS: &str = "An iPad or an iPhone cannot run that file. Those need the link.";
const FOR_THIS_COMPUTER: &str =
    "It works on this computer alone. For a class, start the site with serve --class.";

#[derive(Clone, PartialEq)]
pub struct SharedLink {
    /// `None` if the link is too long for one.
    pub code: Option<QrCode>,
    pub state: SharedState,
    /// Whether anything has been done with the task.
    pub has_choice: bool,
    pub reach: Reach,
    pub is_copied: bool,
}

/// Where the link can be opened.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Network,
    ThisComputer,
    /// The page is a file on a disk, so there is no link.
    Nowhere,
}

pub fn panel(info: &SketchInfo, state: &PanelState, link: &SharedLink) -> Panel {
    let theme = info.stage.theme();
    let window = info.window.rect();
    let footer = vec![close_button()];
    let mut card = Card::centred(theme, window, "Too long for a QR code", footer);
    let mut square = Rect::from_w_h(0.0, 0.0);
    if link.code.is_some() {
        card.title = "Scan to join in";
        card.fills_room = true;
        card.room = window.pad(GAP);
        square = cut_square(&mut card.room);
    }
    if link.reach == Reach::Nowhere {
        card.title = "Share";
    }
    let mut rows = card.rows();
    rows.paragraph(rows.text(match link.reach {
        Reach::Nowhere => NO_LINK,
        _ if link.is_copied => COPIED,
        _ => NOT_COPIED,
    }));
    if link.reach == Reach::ThisComputer {
        rows.paragraph(Label::new(FOR_THIS_COMPUTER, TEXT_SIZE, theme.bad));
    }
    let choices = add_choices(&mut rows, Some(link.state).filter(|_| link.has_choice));
    if link.state == SharedState::WithWork {
        rows.paragraph(Label::new(WORK_IS_SHARED, TEXT_SIZE, theme.bad));
    }
    if cfg!(target_family = "wasm") {
        let save = Command::SaveForPupils(link.state);
        rows.buttons(CONTROL_HEIGHT, [Button::plain(SAVE_A_FILE, save)]);
        rows.paragraph(Label::new(NOT_ON_IOS, TEXT_SIZE - 2.0, theme.soft_ink));
    }
    let mut panel = card.lay_out(&rows, state, Some(choices));
    if let Some(code) = &link.code {
        panel.card = window.pad(GAP);
        let code = Widget::QrCode(code.clone());
        panel
            .widgets
            .push(Placed::on_every_page(square.pad(GAP), code));
    }
    panel
}

fn cut_square(room: &mut Rect) -> Rect {
    if room.w() > room.h() {
        room.cut_left(room.h().min(room.w() - ROOM_FOR_WORDS))
    } else {
        room.cut_top(room.w().min(room.h() - ROOM_FOR_WORDS))
    }
}

/// Returns how many there are.
fn add_choices(rows: &mut Rows, shared: Option<SharedState>) -> usize {
    let Some(shared) = shared else { return 0 };
    let choices = [
        ("The task alone", SharedState::Task),
        ("With all I did", SharedState::WithWork),
    ];
    let buttons = choices.map(|(label, state)| {
        let style = Look::Choice {
            is_picked: state == shared,
        };
        Button::new(label, style, Command::Share(Some(state)))
    });
    rows.buttons(CONTROL_HEIGHT, buttons);
    choices.len()
}
