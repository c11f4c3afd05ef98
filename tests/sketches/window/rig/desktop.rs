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

use super::{Process, wait_for};
use crate::support::{Sketch, scratch};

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

        let (folder, settings) = (scratch(), scratch());
        let (file, ready) = (
            settings.path().join("rc.xml"),
            settings.path().join("ready"),
        );
        std::fs::write(&file, OPENBOX).unwrap();
        let mut openbox = Command::new("openbox");
        openbox
            .arg("--config-file")
            .arg(file)
            .args(["--startup", r#"sh -c 'touch "$READY"'"#]);
        let manager = Process::start(openbox.env("READY", &ready).env("DISPLAY", &name));
        wait_for("the window manager", || ready.exists().then_some(()));
        let desktop = Self {
            x,
            root,
            name,
            _manager: manager,
            server,
            folder,
            home: scratch(),
        };
        desktop.park_pointer();
        desktop
    }

    /// Where the sketches are started. It is empty at first.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn command(&self, sketch: Sketch, options: &str) -> Command {
        let mut command = sketch.command(options);
        command
            .env("DISPLAY", &self.name)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("LC_ALL", "C.UTF-8")
            .env("XDG_STATE_HOME", self.home.path())
            .env("XDG_CONFIG_HOME", self.home.path())
            .current_dir(self.folder());
        command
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
        self.x
            .intern_atom(false, name.as_bytes())
            .unwrap()
            .reply()
            .unwrap()
            .atom
    }

    pub fn property(&self, window: u32, name: &str) -> Vec<u8> {
        let asked = self
            .x
            .get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1024);
        asked.unwrap().reply().unwrap().value
    }

    pub fn windows(&self) -> Vec<u32> {
        let list = self.property(self.root, "_NET_CLIENT_LIST");
        list.as_chunks()
            .0
            .iter()
            .map(|&bytes| u32::from_ne_bytes(bytes))
            .collect()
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
        std::iter::from_fn(|| self.x.poll_for_event().unwrap()).any(
            |event| matches!(event, Event::ClientMessage(message) if message.type_ == protocols),
        )
    }

    pub fn size_of(&self, window: u32) -> (u32, u32) {
        let geometry = self.x.get_geometry(window).unwrap().reply().unwrap();
        (geometry.width.into(), geometry.height.into())
    }

    pub fn picture_of(&self, window: u32) -> RgbImage {
        let (width, height) = self.size_of(window);
        let asked = self.x.get_image(
            ImageFormat::Z_PIXMAP,
            window,
            0,
            0,
            width as u16,
            height as u16,
            !0,
        );
        let pixels = asked.unwrap().reply().unwrap().data;
        let rgb = pixels
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[blue, green, red, _]| [red, green, blue]);
        RgbImage::from_vec(width, height, rgb.collect()).unwrap()
    }
}

/// Xvfb picks a free display, and writes its number down a pipe when it is ready.
fn start_server((width, height): (u32, u32)) -> (Process, String) {
    let (reader, writer) = std::io::pipe().unwrap();
    let pipe = writer.as_raw_fd();
    let mut xvfb = Command::new("Xvfb");
    xvfb.args([
        "-screen",
        "0",
        &format!("{width}x{height}x24"),
        "-noreset",
        "-nolisten",
        "tcp",
    ]);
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
