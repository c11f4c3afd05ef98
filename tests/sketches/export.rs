//! `--export`, which needs a graphics driver but no display.

use std::io::Cursor;
use std::time::Duration;

use image::buffer::ConvertBuffer;
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Rgb, RgbImage};

use crate::support::{
    SAME_STATE, Sketch, assert_alike, decode, difference, files_in, finish, project, scratch,
};

const LIGHT_BACKGROUND: Rgb<u8> = Rgb([0xfa, 0xf5, 0xe9]);

/// The manual's pictures are the references, so neither can go stale. `tools/pictures` remakes them.
#[test]
#[ignore = "needs a graphics driver"]
fn exports_match_the_pictures_in_the_manual() {
    let folder = project().join("docs/pictures");
    let list = std::fs::read_to_string(folder.join("pictures.txt")).unwrap();
    let mut compared = Vec::new();
    for line in list.lines().filter(|line| !line.starts_with('#')) {
        let [file, name, options] =
            [0, 1, 2].map(|part| line.splitn(3, ' ').nth(part).unwrap_or_default());
        let sketch = Sketch::named(name);
        let reference = decode(&std::fs::read(folder.join(file)).unwrap());
        assert_alike(&sketch.picture(options), &reference, 0.0002);
        compared.push(file.to_owned());
    }
    compared.push("pictures.txt".to_owned());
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
            let [one, other] = [one, other]
                .map(|state| sketch.subject(&sketch.picture(&format!("{state} --size {size}"))));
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
    std::fs::write(folder.path().join(name), "old").unwrap();
    finish(
        Sketch::Toads
            .command("--export")
            .arg(name)
            .current_dir(&folder),
    )
    .success();
    assert_eq!(files_in(&folder), [name]);
    assert_eq!(
        decode(&std::fs::read(folder.path().join(name)).unwrap()).dimensions(),
        (900, 100)
    );
}

fn film(sketch: Sketch, options: &str) -> Vec<(RgbImage, Duration)> {
    let frames = GifDecoder::new(Cursor::new(sketch.export(options, "gif")))
        .unwrap()
        .into_frames();
    frames
        .map(Result::unwrap)
        .map(|frame| (frame.buffer().convert(), frame.delay().into()))
        .collect()
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_gif_replays_the_moves_with_their_animation() {
    let frames = film(Sketch::Toads, "--board TT_FF --moves 2,4");
    assert!(frames.len() > 12, "{} frames", frames.len());
    assert_alike(&frames[0].0, &Sketch::Toads.picture("--board TT_FF"), 0.0);
    let end = Sketch::Toads.picture("--board TT_FF --moves 2,4");
    assert_alike(&frames.last().unwrap().0, &end, 0.0);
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
    let background = || {
        still
            .enumerate_pixels()
            .filter(|(.., colour)| **colour == LIGHT_BACKGROUND)
    };
    assert!(background().count() > 50_000);
    assert!(background().all(|(x, y, colour)| frames[0].0[(x, y)] == *colour));
    assert!(frames.iter().all(|(_, delay)| delay.as_secs() >= 5));
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_loop_has_no_seam() {
    let frames = film(Sketch::Trails, "--size 120x120 --pins 40 --weight 3");
    assert_eq!(
        frames.iter().map(|(_, delay)| *delay).sum::<Duration>(),
        Duration::from_secs(3)
    );
    let change = |from: usize, to: usize| -> u64 {
        let channels = frames[from].0.iter().zip(frames[to].0.iter());
        channels
            .map(|(one, other)| u64::from(one.abs_diff(*other)))
            .sum()
    };
    let (usual, at_the_end) = (change(10, 11), change(frames.len() - 1, 0));
    assert!(
        (usual / 2..usual * 2).contains(&at_the_end),
        "{at_the_end} against {usual}"
    );
    assert!(change(0, frames.len() / 2) > 4 * usual);
}
