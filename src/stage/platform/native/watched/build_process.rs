//! One build of the sketch, as the viewer starts it and talks to it.

use std::io::{self, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use image::RgbaImage;

use super::protocol::{Order, Report, VARIABLE, receive, send};
use crate::stage::platform::native::services::{clock, wake};

const BETWEEN_LOOKS: Duration = Duration::from_millis(3);
const TIME_FOR_PASSWORD: Duration = Duration::from_secs(1);
const LONGEST_PASSWORD: u64 = 100;

pub enum Heard {
    Report(Report),
    Picture(RgbaImage),
}

/// Dropping it ends the process.
pub struct BuildProcess {
    pub process: Child,
    pub heard: Receiver<Heard>,
    /// Since when it has owed an answer.
    pub asked: Option<f64>,
    orders: Sender<Order>,
}

impl BuildProcess {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let password = format!("{:032x}", rand::random::<u128>());
        command.env(VARIABLE, format!("{} {password}", listener.local_addr()?));
        command.stdin(Stdio::piped());
        // Ctrl+C is the viewer's to answer.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = command.spawn()?;
        let input = process.stdin.take();
        let (orders, waiting_orders) = channel();
        let (teller, heard) = channel();
        std::thread::spawn(move || {
            if let Some(reader) = wait_for_call(&listener, &password, input) {
                converse(reader, waiting_orders, &teller);
            }
            drop(teller);
            wake();
        });
        Ok(Self {
            process,
            heard,
            asked: Some(clock()),
            orders,
        })
    }

    /// If it has ended, that is heard soon enough.
    pub fn order(&self, order: Order) {
        let _ = self.orders.send(order);
    }
}

impl Drop for BuildProcess {
    fn drop(&mut self) {
        if self.process.kill().is_ok() {
            let _ = self.process.wait();
        }
    }
}

/// `None` if the sketch ends without calling. Writing to its `input` then fails.
fn wait_for_call(
    listener: &TcpListener,
    password: &str,
    input: Option<ChildStdin>,
) -> Option<BufReader<TcpStream>> {
    let mut input = input?;
    loop {
        std::thread::sleep(BETWEEN_LOOKS);
        if let Some(caller) = answer(listener, password) {
            return Some(caller);
        }
        input.write_all(b"\n").ok()?;
    }
}

/// The next caller, if there is one just now and it knows the `password`.
fn answer(listener: &TcpListener, password: &str) -> Option<BufReader<TcpStream>> {
    let (stream, _) = listener.accept().ok()?;
    stream.set_nonblocking(false).ok()?;
    stream.set_nodelay(true).ok()?;
    stream.set_read_timeout(Some(TIME_FOR_PASSWORD)).ok()?;
    let mut reader = BufReader::new(stream);
    let said: String = receive(&mut reader.by_ref().take(LONGEST_PASSWORD))?;
    reader.get_ref().set_read_timeout(None).ok()?;
    (said == password).then_some(reader)
}

/// Orders go out on a thread of their own, as a sketch that is stuck reads none.
fn converse(mut reader: BufReader<TcpStream>, orders: Receiver<Order>, teller: &Sender<Heard>) {
    let Ok(stream) = reader.get_ref().try_clone() else {
        return;
    };
    std::thread::spawn(move || {
        for order in orders {
            if send(&stream, &order).is_err() {
                return;
            }
        }
    });
    while let Some(heard) = hear(&mut reader) {
        if teller.send(heard).is_err() {
            return;
        }
        wake();
    }
}

fn hear(reader: &mut BufReader<TcpStream>) -> Option<Heard> {
    match receive(reader)? {
        Report::Picture(size) => {
            let mut picture = RgbaImage::new(size.x, size.y);
            reader.read_exact(&mut picture).ok()?;
            Some(Heard::Picture(picture))
        }
        report => Some(Heard::Report(report)),
    }
}
