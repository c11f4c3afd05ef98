//! `--export`, which needs a graphics driver but no display.

use std::fs;
use std::io::Cursor;
use std::time::Duration;

use image::buffer::ConvertBuffer;
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Rgb, RgbImage};

use crate::support::{SAME_STATE, Sketch, assert_alike, difference};
use crate::support::{files_in, finish, open_picture, project, scratch};

const LIGHT_BACKGROUND: Rgb<u8> = Rgb([0xfa, 0xf5, 0xe9]);

/// The manual's pictures are the references, so neither goes stale. `tools/pictures` remakes them.
#[test]
#[ignore = "needs a graphics driver"]
fn exports_match_the_pictures_in_the_manual() {
    let folder = project().join("docs/pictures");
    let list = fs::read_to_string(folder.join("pictures.txt")).unwrap();
    let mut compared = Vec::new();
    for line in list.lines().filter(|line| !line.starts_with('#')) {
        let (file, command) = line.split_once(' ').unwrap();
        let (name, options) = command.split_once(' ').unwrap_or((command, ""));
        let picture = Sketch::named(name).picture(options);
        assert_alike(&picture, &open_picture(folder.join(file)), 0.0002);
        compared.push(file.to_owned());
    }
    compared.extend(["pictures.txt", "drawing"].map(String::from));
    compared.sort();
    assert_eq!(compared, files_in(folder));
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_comparison_notices_one_move_and_one_word() {
    let pairs = [
        (Sketch::Toads, "--moves 3", "--moves 3,7"),
        (Sketch::Hoppers, "--guesses 1", "--guesses 1,2"),
        (
            Sketch::Poem,
            "--fill plums,box,saving,eat,hot,red,old",
            "--fill pears,box,saving,eat,hot,red,old",
        ),
    ];
    for (sketch, one, other) in pairs {
        for size in ["800x600", "1000x620"] {
            let one = sketch.subject(&sketch.picture(&format!("{one} --size {size}")));
            let other = sketch.subject(&sketch.picture(&format!("{other} --size {size}")));
            assert!(
                difference(&one, &other) > 2.0 * SAME_STATE,
                "{sketch:?} at {size}"
            );
        }
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_same_options_give_the_same_bytes() {
    for sketch in Sketch::MAIN {
        assert!(
            sketch.export("", "png") == sketch.export("", "png"),
            "{sketch:?}"
        );
    }
    assert!(
        Sketch::Toads.export("--moves 3,7", "gif") == Sketch::Toads.export("--moves 3,7", "gif")
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn any_size_up_to_the_limit_is_the_same_picture() {
    let large = Sketch::Toads.picture("--board TT_TF_FF --size 8192x1024");
    assert_eq!(large.dimensions(), (8192, 1024));
    let small = Sketch::Toads.picture("--board TT_TF_FF --size 1024x128");
    assert_alike(
        &image::imageops::thumbnail(&large, 1024, 128),
        &small,
        0.002,
    );
    for sketch in Sketch::MAIN {
        assert_eq!(sketch.picture("--size 1x1").dimensions(), (1, 1));
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn an_export_replaces_its_file_and_leaves_no_other() {
    let folder = scratch();
    let name = "it's $HOME; a café.PNG";
    let file = folder.path().join(name);
    fs::write(&file, "old").unwrap();
    let mut command = Sketch::Toads.command("--export");
    finish(command.arg(name).current_dir(&folder)).success();
    assert_eq!(files_in(&folder), [name]);
    assert_eq!(open_picture(file).dimensions(), (900, 100));
}

#[test]
fn an_export_never_replaces_a_file_that_the_sketch_reads() {
    let folder = scratch();
    let photo = folder.path().join("a1.png");
    RgbImage::new(8, 8).save(&photo).unwrap();
    let bytes = fs::read(&photo).unwrap();
    fs::hard_link(&photo, folder.path().join("same.png")).unwrap();
    let mut exports = vec!["a1.png", "./a1.png", "same.png", "a%d.png"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("a1.png", folder.path().join("link.gif")).unwrap();
        exports.push("link.gif");
    }
    for export in exports {
        let options = format!("--image a1.png --export {export}");
        let mut command = Sketch::Gallery("pointillism").command(&options);
        finish(command.current_dir(&folder)).assert_error(2, &["reads", "another name"]);
        assert_eq!(fs::read(&photo).unwrap(), bytes, "{export}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn nor_does_a_later_frame_of_a_clip() {
    let folder = scratch();
    RgbImage::new(8, 8)
        .save(folder.path().join("a3.png"))
        .unwrap();
    // The photo would be one of the frames, or else the start of an old clip's tail.
    for seconds in [0.2, 0.07] {
        let options = format!("--image a3.png --size 64x64 --seconds {seconds} --export a%d.png");
        let mut command = Sketch::Gallery("pointillism").command(&options);
        finish(command.current_dir(&folder)).assert_error(2, &["reads a3.png"]);
        assert_eq!(files_in(&folder), ["a3.png"]);
    }
}

struct GifFrame {
    picture: RgbImage,
    delay: Duration,
}

fn film(sketch: Sketch, options: &str) -> Vec<GifFrame> {
    let gif = Cursor::new(sketch.export(options, "gif"));
    let mut frames = Vec::new();
    for frame in GifDecoder::new(gif).unwrap().into_frames() {
        let frame = frame.unwrap();
        frames.push(GifFrame {
            picture: frame.buffer().convert(),
            delay: frame.delay().into(),
        });
    }
    frames
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_gif_replays_the_moves_with_their_animation() {
    let frames = film(Sketch::Toads, "--board TT_FF --moves 2,4");
    assert!(frames.len() > 12, "{} frames", frames.len());
    assert_alike(
        &frames[0].picture,
        &Sketch::Toads.picture("--board TT_FF"),
        0.0,
    );
    let end = Sketch::Toads.picture("--board TT_FF --moves 2,4");
    assert_alike(&frames.last().unwrap().picture, &end, 0.0);
    assert_eq!(
        film(Sketch::Toads, "--board TT_FF --moves 2,4 --no-animation").len(),
        3
    );

    let hops = film(Sketch::Hoppers, "--jumps 0 --guesses 5 --size 520x320");
    assert!(
        hops.len() > 8,
        "a hop on the spot has {} frames",
        hops.len()
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_gif_of_poems_shows_each_long_enough_and_keeps_flat_colours_exact() {
    let frames = film(Sketch::Poem, "--count 3");
    assert_eq!(frames.len(), 3);
    let still = Sketch::Poem.picture("");
    let mut background_pixels = 0;
    for (x, y, colour) in still.enumerate_pixels() {
        if *colour == LIGHT_BACKGROUND {
            assert_eq!(frames[0].picture[(x, y)], LIGHT_BACKGROUND);
            background_pixels += 1;
        }
    }
    assert!(background_pixels > 50_000);
    assert!(frames.iter().all(|frame| frame.delay.as_secs() >= 5));
}

/// By how much all the channels of all the pixels differ.
fn change(from: &GifFrame, to: &GifFrame) -> u64 {
    let mut sum = 0;
    for (before, after) in from.picture.iter().zip(to.picture.iter()) {
        sum += u64::from(before.abs_diff(*after));
    }
    sum
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_loop_has_no_seam() {
    let frames = film(Sketch::Trails, "--size 120x120 --pins 40 --weight 3");
    let length: Duration = frames.iter().map(|frame| frame.delay).sum();
    assert_eq!(length, Duration::from_secs(3));
    let usual = change(&frames[10], &frames[11]);
    let at_the_end = change(frames.last().unwrap(), &frames[0]);
    assert!(
        (usual / 2..usual * 2).contains(&at_the_end),
        "{at_the_end} against {usual}"
    );
    assert!(change(&frames[0], &frames[frames.len() / 2]) > 4 * usual);
}
