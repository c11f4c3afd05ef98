//! A resume line as the fragment of a link: `board=TT_FF&puzzle&moves=2,4`.

use std::collections::BTreeMap;

use crate::stage::context::{Error, Result};
use crate::stage::runtime::options::split_options;
use crate::stage::runtime::packing::pack;

/// In characters. Every browser takes an address this long.
const LONGEST: usize = 60_000;
/// In bytes, once unpacked.
const LARGEST_FILE: usize = 256 << 10;
/// Starts the name of a field that holds a file.
const FILE_FIELD: &str = "file.";

/// The files that a link carries, by name.
pub type LinkFiles = BTreeMap<String, Vec<u8>>;

pub fn too_long() -> Error {
    Error::input("This is more than a link can hold, which is 60,000 characters.")
}

pub fn fragment_of(options: &[String], files: &LinkFiles) -> Result<String> {
    let mut fields = Vec::new();
    for option in split_options(options) {
        let name = option[0].trim_start_matches("--");
        if let Some((name, value)) = name.split_once('=') {
            fields.push(field(name, value));
        } else if option.len() == 1 {
            fields.push(encode(name));
        }
        for value in &option[1..] {
            fields.push(field(name, value));
        }
    }
    for (name, bytes) in files {
        if bytes.len() > LARGEST_FILE {
            return Err(file_too_large(name));
        }
        let packed = pack(bytes);
        if packed.len() > LONGEST {
            return Err(file_too_large(name));
        }
        fields.push(field(&format!("{FILE_FIELD}{name}"), &packed));
    }
    let fragment = fields.join("&");
    if fragment.len() > LONGEST {
        return Err(too_long());
    }
    Ok(fragment)
}

fn file_too_large(name: &str) -> Error {
    Error::input(format!(
        "{name} is too large for a link, which holds about 40 KB of a picture or a font."
    ))
}

fn field(name: &str, value: &str) -> String {
    format!("{}={}", encode(name), encode(value))
}

fn encode(text: &str) -> String {
    let encoded: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    encoded.replace("%2C", ",")
}

/// The options of a fragment. The files in it can be opened from now on.
#[cfg(any(test, target_family = "wasm"))]
pub fn options_of(fragment: &str) -> Result<Vec<String>> {
    if fragment.len() > LONGEST {
        return Err(too_long());
    }
    let mut options = Vec::new();
    for field in fragment.split('&') {
        let Some((name, value)) = form_urlencoded::parse(field.as_bytes()).next() else {
            continue;
        };
        if let Some(file) = name.strip_prefix(FILE_FIELD) {
            hold_file(file, &value)?;
        } else if field.contains('=') {
            options.push(format!("--{name}={value}"));
        } else {
            options.push(format!("--{name}"));
        }
    }
    Ok(options)
}

#[cfg(any(test, target_family = "wasm"))]
fn hold_file(name: &str, packed: &str) -> Result {
    use crate::files::user_files::{self, HeldFile};
    use crate::stage::runtime::packing::unpack;

    let Some(bytes) = unpack(packed, LARGEST_FILE) else {
        return Err(Error::input(format!(
            "The file {name} in the link is cut short, damaged or too large."
        )));
    };
    let file = HeldFile {
        bytes: bytes.into(),
        came_in_link: true,
    };
    user_files::hold(name.as_ref(), file);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::user_files;

    #[test]
    fn a_link_is_form_encoded_options_without_their_dashes() {
        let words =
            shlex::split("--row TT_FF --puzzle --moves 2,4 '--text=--a&b=<é> +' --empty ''");
        let link = fragment_of(&words.unwrap(), &LinkFiles::new()).unwrap();
        assert_eq!(
            link,
            "row=TT_FF&puzzle&moves=2,4&text=--a%26b%3D%3C%C3%A9%3E+%2B&empty="
        );
        assert_eq!(
            options_of(&link).unwrap(),
            [
                "--row=TT_FF",
                "--puzzle",
                "--moves=2,4",
                "--text=--a&b=<é> +",
                "--empty="
            ]
        );
    }

    /// This link is the first version of the format, and must open in every later release.
    #[test]
    fn a_stored_link_opens() {
        let link = "template=ours.txt&grammar&file.ours.txt=eJzzrVSozssvzatVeNQwRSE5Me3wSi4AVl8IdQ";
        assert_eq!(
            options_of(link).unwrap(),
            ["--template=ours.txt", "--grammar"]
        );
        let file = user_files::read("ours.txt".as_ref(), 99).unwrap();
        assert_eq!(file, "My {noun} — café\n".as_bytes());
    }

    #[test]
    fn a_file_that_is_cut_short_or_unpacks_too_far_is_refused() {
        let files = LinkFiles::from([("cut.txt".to_owned(), b"plum".to_vec())]);
        let link = fragment_of(&[], &files).unwrap();
        assert!(options_of(&link).is_ok());
        assert!(options_of(&link[..link.len() - 4]).is_err());
        assert!(options_of(&format!("file.a={}", pack(&vec![0; LARGEST_FILE + 1]))).is_err());
    }
}
