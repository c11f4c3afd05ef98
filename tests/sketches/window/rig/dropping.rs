//! Drops a file on a window, as a file manager does. The protocol is XDND.

use std::path::Path;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, PropMode,
    SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, SelectionRequestEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::desktop::Desktop;
use super::waiting::wait_for;

const VERSION: u32 = 5;

impl Desktop {
    pub fn drop_file(&self, window: u32, file: &Path) {
        let source = self.hidden_window();
        let selection = self.atom("XdndSelection");
        let owned = self
            .x
            .set_selection_owner(source, selection, x11rb::CURRENT_TIME);
        owned.unwrap().check().unwrap();

        let kind = self.atom("text/uri-list");
        let action = self.atom("XdndActionCopy");
        self.tell(window, "XdndEnter", [source, VERSION << 24, kind, 0, 0]);
        self.tell(window, "XdndPosition", [source, 0, 0, 0, action]);
        let request = wait_for("a request for the file's name", || self.selection_request());
        self.answer(&request, &format!("file://{}\r\n", file.display()));
        self.tell(window, "XdndDrop", [source, 0, 0, 0, 0]);
    }

    fn hidden_window(&self) -> u32 {
        let id = self.x.generate_id().unwrap();
        let class = WindowClass::INPUT_ONLY;
        let plain = CreateWindowAux::new();
        let made = self
            .x
            .create_window(0, id, self.root, 0, 0, 1, 1, 0, class, 0, &plain);
        made.unwrap().check().unwrap();
        id
    }

    fn tell(&self, window: u32, message: &str, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, window, self.atom(message), data);
        let sent = self
            .x
            .send_event(false, window, EventMask::NO_EVENT, message);
        sent.unwrap().check().unwrap();
    }

    fn selection_request(&self) -> Option<SelectionRequestEvent> {
        while let Some(event) = self.x.poll_for_event().unwrap() {
            if let Event::SelectionRequest(request) = event {
                return Some(request);
            }
        }
        None
    }

    fn answer(&self, request: &SelectionRequestEvent, text: &str) {
        let SelectionRequestEvent {
            requestor,
            property,
            target,
            ..
        } = *request;
        let stored = self.x.change_property8(
            PropMode::REPLACE,
            requestor,
            property,
            target,
            text.as_bytes(),
        );
        stored.unwrap().check().unwrap();
        let notice = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: request.time,
            requestor,
            selection: request.selection,
            target,
            property,
        };
        let sent = self
            .x
            .send_event(false, requestor, EventMask::NO_EVENT, notice);
        sent.unwrap().check().unwrap();
    }
}
