//! Font files, and the fonts that are installed. `make.py` draws the ones in this folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Finished, Sketch, finish, project, scratch};

const POSTER: Sketch = Sketch::Gallery("poster");

fn font_file(name: &str) -> PathBuf {
    project().join("tests/sketches/fonts").join(name)
}

fn poster_in(font: &Path) -> Vec<u8> {
    POSTER.export(&format!("--text Hop --font '{}'", font.display()), "svg")
}

#[test]
fn a_web_font_draws_as_the_font_that_it_was_packed_from() {
    let unpacked = poster_in(&font_file("installed/posts.ttf"));
    assert!(unpacked != POSTER.export("--text Hop", "svg"));
    for name in ["posts.woff", "posts.woff2"] {
        assert!(poster_in(&font_file(name)) == unpacked, "{name}");
    }
}

#[test]
fn a_web_font_that_is_cut_short_is_refused() {
    let folder = scratch();
    for name in ["posts.woff", "posts.woff2"] {
        let bytes = fs::read(font_file(name)).unwrap();
        for length in [3, 20, bytes.len() / 2] {
            fs::write(folder.path().join(name), &bytes[..length]).unwrap();
            let mut command = POSTER.command(&format!("--print --font {name}"));
            finish(command.current_dir(&folder)).assert_error(2, &[name, "is not a font"]);
        }
    }
}

/// Exports a poem with Hebrew and Arabic words, on a computer whose fonts are in `fonts`.
fn export_other_scripts(fonts: &Path) -> Finished {
    let folder = scratch();
    let settings = folder.path().join("fonts.conf");
    let text = format!("<fontconfig><dir>{}</dir></fontconfig>", fonts.display());
    fs::write(&settings, text).unwrap();
    let mut command = Sketch::Poem.command("--fill שזיפים,ثلاجة --export poem.svg");
    finish(
        command
            .env("FONTCONFIG_FILE", settings)
            .current_dir(&folder),
    )
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs fontconfig's settings")]
fn other_scripts_come_from_the_computers_fonts_with_no_complaint() {
    export_other_scripts(&font_file("installed")).success();
    export_other_scripts(scratch().path()).assert_says("no font has");
}
