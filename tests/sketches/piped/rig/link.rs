//! A link that a window has copied, opened on a pupil's computer.

use std::io::read_to_string;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::read::ZlibDecoder;

use super::{Computer, Window};

pub const SITE: &str = "--site https://school.example/";

pub struct Link {
    /// It has the files that the link carries, which must be text.
    pub computer: Computer,
    pub options: String,
    /// All that anyone could read in it.
    pub readable: String,
}

impl Link {
    /// Presses F4, in a window that was given a `SITE`.
    pub fn shared_by(window: &mut Window) -> Self {
        window.clipboard.clear();
        window.press_keys("F4");
        let link = Self::copied_by(window);
        window.press_keys("Escape");
        link
    }

    pub fn copied_by(window: &Window) -> Self {
        let (_, fragment) = window.clipboard.split_once('#').expect(&window.status);
        let computer = Computer::new();
        let mut words = Vec::new();
        let mut readable = String::new();
        for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
            if let Some(file) = name.strip_prefix("file.") {
                let packed = BASE64_URL_SAFE_NO_PAD.decode(&*value).unwrap();
                let text = read_to_string(ZlibDecoder::new(&packed[..])).unwrap();
                computer.save(file, &text);
                readable += &format!("{file}\n{text}\n");
            } else if value.is_empty() {
                words.push(format!("--{name}"));
            } else {
                words.push(format!("--{name}={value}"));
            }
        }
        let options = shlex::try_join(words.iter().map(String::as_str)).unwrap();
        Self {
            computer,
            readable: readable + &options,
            options,
        }
    }
}
