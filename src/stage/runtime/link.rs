//! A resume line as the fragment of a link: `board=TT_FF&puzzle&moves=2,4`.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::split_options;
use crate::stage::context::{Error, Result};
use crate::user_files;

/// In characters. Every browser takes an address this long.
const LONGEST: usize = 60_000;
/// In bytes, once unpacked.
const LARGEST_FILE: usize = 256 << 10;
/// Starts the name of a field that holds a file.
const CARRIED: &str = "file.";

pub fn pack(bytes: &[u8]) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(bytes).and_then(|()| packer.finish());
    BASE64_URL_SAFE_NO_PAD.encode(packed.expect("memory can be written to"))
}

pub fn unpack(code: &str, limit: usize) -> Option<Vec<u8>> {
    let (packed, mut bytes) = (BASE64_URL_SAFE_NO_PAD.decode(code).ok()?, Vec::new());
    let length = ZlibDecoder::new(&packed[..])
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .ok()?;
    (length <= limit).then_some(bytes)
}

fn too_long() -> Error {
    Error::input(format!(
        "A link holds up to {LONGEST} characters, and files of up to {} KiB. This is more.",
        LARGEST_FILE >> 10
    ))
}

/// The fragment for some options, with the files that they name inside it.
pub fn fragment(words: &[String]) -> Result<String> {
    let encode = |text: &str| {
        form_urlencoded::byte_serialize(text.as_bytes())
            .collect::<String>()
            .replace("%2C", ",")
    };
    let (opened, mut files, mut fields) = (user_files::opened(), Vec::<PathBuf>::new(), Vec::new());
    for option in split_options(words) {
        let name = option[0].trim_start_matches("--");
        let (name, values) = name
            .split_once('=')
            .map_or((name, option[1..].to_vec()), |(name, value)| {
                (name, vec![value.to_owned()])
            });
        fields.extend(values.is_empty().then(|| encode(name)));
        for value in values {
            let file = opened
                .iter()
                .find(|&file| *file == user_files::from_anywhere(value.as_ref()));
            fields.push(format!(
                "{}={}",
                encode(name),
                encode(&file.map_or(value, |file| name_of(file)))
            ));
            files.extend(file.filter(|&file| !files.contains(file)).cloned());
        }
    }
    let mut carried = 0;
    while let Some(file) = files.get(carried).cloned() {
        let bytes = user_files::read(&file, LARGEST_FILE).map_err(|_| too_long())?;
        // A lesson names files in its turn.
        let text = String::from_utf8_lossy(&bytes).replace('\0', "");
        let named: Vec<_> = opened
            .iter()
            .filter(|&other| !files.contains(other) && text.contains(&name_of(other)))
            .cloned()
            .collect();
        files.extend(named);
        fields.push(format!(
            "{CARRIED}{}={}",
            encode(&name_of(&file)),
            pack(&bytes)
        ));
        carried += 1;
    }
    Some(fields.join("&"))
        .filter(|fragment| fragment.len() <= LONGEST)
        .ok_or_else(too_long)
}

fn name_of(file: &Path) -> String {
    file.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// The options of a fragment. The files in it can be opened from now on.
#[cfg(any(test, target_family = "wasm"))]
pub fn options(fragment: &str) -> Result<Vec<String>> {
    if fragment.len() > LONGEST {
        return Err(too_long());
    }
    let mut words = Vec::new();
    for field in fragment.split('&') {
        let Some((name, value)) = form_urlencoded::parse(field.as_bytes()).next() else {
            continue;
        };
        if let Some(file) = name.strip_prefix(CARRIED) {
            let damaged = || {
                Error::input(format!(
                    "The file {file} in the link is cut short, damaged or too large."
                ))
            };
            let bytes = unpack(&value, LARGEST_FILE).ok_or_else(damaged)?.into();
            user_files::hold(
                file.as_ref(),
                user_files::HeldFile {
                    bytes,
                    came_in_link: true,
                },
            );
        } else {
            words.push(if field.contains('=') {
                format!("--{name}={value}")
            } else {
                format!("--{name}")
            });
        }
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_form_encoded_options_without_their_dashes() {
        let words = [
            "--board",
            "TT_FF",
            "--puzzle",
            "--moves",
            "2,4",
            "--text=--a&b=<é> +",
            "--empty",
            "",
        ]
        .map(String::from);
        let link = fragment(&words).unwrap();
        assert_eq!(
            link,
            "board=TT_FF&puzzle&moves=2,4&text=--a%26b%3D%3C%C3%A9%3E+%2B&empty="
        );
        assert_eq!(
            options(&link).unwrap(),
            [
                "--board=TT_FF",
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
        assert_eq!(options(link).unwrap(), ["--template=ours.txt", "--grammar"]);
        assert_eq!(
            user_files::read("ours.txt".as_ref(), 99).unwrap(),
            "My {noun} — café\n".as_bytes()
        );
    }

    #[test]
    fn a_link_carries_a_file_but_not_its_folder_and_refuses_one_that_unpacks_too_far() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("my words.txt");
        std::fs::write(&file, "plum").unwrap();
        user_files::read(&file, 9).unwrap();
        let link = fragment(&["--words".into(), file.display().to_string()]).unwrap();
        assert!(
            link.starts_with("words=my+words.txt&file.my+words.txt="),
            "{link}"
        );
        assert_eq!(options(&link).unwrap(), ["--words=my words.txt"]);
        assert_eq!(
            user_files::read("my words.txt".as_ref(), 9).unwrap(),
            b"plum"
        );
        assert!(options(&format!("file.a={}", pack(&vec![0; LARGEST_FILE + 1]))).is_err());
        assert!(options(&link[..link.len() - 4]).is_err());
    }
}
