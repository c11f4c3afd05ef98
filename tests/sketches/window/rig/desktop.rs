//! Xvfb with a window manager that adds no frames and takes no keys.

use std::io::{BufRead, BufReader, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use image::RgbImage;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask,
    ImageFormat,
};
use x11rb::rust_connection::RustConnection;

use super::process::Process;
use super::waiting::wait_until;
use crate::support::{Sketch, isolated, scratch};

pub const SCREEN: (u32, u32) = (1920, 1080);

const OPENBOX: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/><mouse/><theme><keepBorder>no</keepBorder></theme>
  <applications><application class="*">
    <decor>no</decor><focus>yes</focus><position force="yes"><x>0</x><y>0</y></position>
  </application></applications>
</openbox_config>"#;

pub struct Desktop {
    pub x: RustConnection,
    pub root: u32,
    name: String,
    _manager: Process,
    pub server: Process,
    folder: TempDir,
    /// Where the sketches keep their last states and settings.
    pub home: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen(SCREEN)
    }

    pub fn with_screen(size: (u32, u32)) -> Self {
        let (server, name) = start_server(size);
        let (x, screen) = RustConnection::connect(Some(&name)).unwrap();
        let root = x.setup().roots[screen].root;
        let listen = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        x.change_window_attributes(root, &listen)
            .unwrap()
            .check()
            .unwrap();

        let desktop = Self {
            x,
            root,
            _manager: start_window_manager(&name),
            name,
            server,
            folder: scratch(),
            home: scratch(),
        };
        desktop.park_pointer();
        desktop
    }

    /// Where the sketches are started. It is empty at first.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Any program, on this display.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        self.move_in(isolated(&mut command));
        command
    }

    pub fn command(&self, sketch: Sketch, options: &str) -> Command {
        let mut command = sketch.command(options);
        self.move_in(command.current_dir(self.folder()));
        command
    }

    fn move_in(&self, command: &mut Command) {
        command
            .env("DISPLAY", &self.name)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("LC_ALL", "C.UTF-8")
            .env("XDG_STATE_HOME", self.home.path())
            .env("XDG_CONFIG_HOME", self.home.path());
    }

    /// Runs xdotool's commands, one a line, with no pause between them.
    pub fn input(&self, script: &str) {
        let mut xdotool = self
            .program("xdotool")
            .arg("-")
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        writeln!(xdotool.stdin.take().unwrap(), "{script}").unwrap();
        assert!(xdotool.wait().unwrap().success(), "{script}");
    }

    /// Takes the pointer to the far corner, where it lights nothing up.
    pub fn park_pointer(&self) {
        self.input("mousemove 9999 9999");
    }

    pub fn atom(&self, name: &str) -> Atom {
        let asked = self.x.intern_atom(false, name.as_bytes());
        asked.unwrap().reply().unwrap().atom
    }

    pub fn property(&self, window: u32, name: &str) -> Vec<u8> {
        let asked = self
            .x
            .get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1024);
        asked.unwrap().reply().unwrap().value
    }

    pub fn windows(&self) -> Vec<u32> {
        let list = self.property(self.root, "_NET_CLIENT_LIST");
        let (ids, _) = list.as_chunks();
        ids.iter().copied().map(u32::from_ne_bytes).collect()
    }

    /// Sends `window` one of the messages that a window manager sends.
    pub fn send_protocol(&self, window: u32, protocol: &str) {
        let data = [self.atom(protocol), 0, window, 0, 0];
        let message = ClientMessageEvent::new(32, window, self.atom("WM_PROTOCOLS"), data);
        self.x
            .send_event(false, window, EventMask::NO_EVENT, message)
            .unwrap()
            .check()
            .unwrap();
    }

    pub fn has_answer_to_ping(&self) -> bool {
        let protocols = self.atom("WM_PROTOCOLS");
        while let Some(event) = self.x.poll_for_event().unwrap() {
            if matches!(event, Event::ClientMessage(message) if message.type_ == protocols) {
                return true;
            }
        }
        false
    }

    pub fn size_of(&self, window: u32) -> (u32, u32) {
        let geometry = self.x.get_geometry(window).unwrap().reply().unwrap();
        (geometry.width.into(), geometry.height.into())
    }

    pub fn picture_of(&self, window: u32) -> RgbImage {
        const ALL_BITS: u32 = u32::MAX;
        let (width, height) = self.size_of(window);
        let format = ImageFormat::Z_PIXMAP;
        let asked = self
            .x
            .get_image(format, window, 0, 0, width as u16, height as u16, ALL_BITS);
        let bytes = asked.unwrap().reply().unwrap().data;
        let (pixels, _) = bytes.as_chunks();
        let mut rgb = Vec::new();
        for &[blue, green, red, _] in pixels {
            rgb.extend([red, green, blue]);
        }
        RgbImage::from_vec(width, height, rgb).unwrap()
    }
}

fn start_window_manager(display: &str) -> Process {
    let folder = scratch();
    let settings = folder.path().join("rc.xml");
    let ready = folder.path().join("ready");
    std::fs::write(&settings, OPENBOX).unwrap();
    let mut openbox = Command::new("openbox");
    openbox.arg("--config-file").arg(settings);
    openbox.args(["--startup", r#"sh -c 'touch "$READY"'"#]);
    let manager = Process::start(openbox.env("READY", &ready).env("DISPLAY", display));
    wait_until("the window manager", || ready.exists());
    manager
}

/// Xvfb picks a free display, and writes its number down a pipe when it is ready.
fn start_server((width, height): (u32, u32)) -> (Process, String) {
    let (reader, writer) = std::io::pipe().unwrap();
    let pipe = writer.as_raw_fd();
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-screen", "0", &format!("{width}x{height}x24")]);
    xvfb.args(["-noreset", "-nolisten", "tcp"]);
    xvfb.args(["-displayfd", &pipe.to_string()]);
    // SAFETY: `fcntl` is safe between fork and exec. It keeps the pipe open for this child alone.
    unsafe {
        xvfb.pre_exec(move || {
            libc::fcntl(pipe, libc::F_SETFD, 0);
            Ok(())
        })
    };
    let server = Process::start(&mut xvfb);
    drop(writer);
    let number = BufReader::new(reader)
        .lines()
        .next()
        .expect("Xvfb did not start")
        .unwrap();
    (server, format!(":{number}"))
}
