//! Videos and numbered frames.

use std::io::Cursor;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use crate::support::{
    Sketch, assert_alike, decode, difference, files_in, finish, scratch, through,
};

const FLOCK: Sketch = Sketch::Gallery("flock");

#[test]
#[ignore = "needs a graphics driver"]
fn each_frame_is_the_picture_of_its_moment() {
    let folder = scratch();
    let flow = Sketch::Gallery("flow");
    finish(
        flow.command("--size 320x180 --at 0.5 --seconds 0.2 --export out/%04d.png")
            .current_dir(&folder),
    )
    .success();
    assert_eq!(
        files_in(folder.path().join("out")),
        (1..=6)
            .map(|number| format!("000{number}.png"))
            .collect::<Vec<_>>()
    );
    let frame = |number| {
        decode(&std::fs::read(folder.path().join(format!("out/000{number}.png"))).unwrap())
    };
    assert!(frame(4) == flow.picture("--size 320x180 --at 0.6") && frame(4) != frame(3));
}

#[test]
#[ignore = "needs a graphics driver and ffmpeg"]
fn a_video_has_its_length_and_starts_at_its_moment() {
    for (sketch, options) in [
        (FLOCK, "--at 1 --size 481x271"),
        (Sketch::Toads, "--moves 3,7,4 --at 0.3"),
    ] {
        let video = sketch.export(&format!("{options} --seconds 1.5"), "mp4");
        let count = through(
            "ffprobe",
            "-v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 input",
            &video,
        );
        assert_eq!(String::from_utf8(count).unwrap().trim(), "45");
    }
    let first = decode(&through(
        "ffmpeg",
        "-i input -frames:v 1 -c:v png -f image2pipe -",
        &FLOCK.export("--at 1 --seconds 0.1", "mp4"),
    ));
    assert_alike(&first, &FLOCK.picture("--at 1"), 0.001);
    assert!(difference(&first, &FLOCK.picture("--at 1.1")) > 0.01);
}

#[test]
fn with_no_ffmpeg_or_past_a_limit_it_says_so_and_the_old_file_stays() {
    let folder = scratch();
    std::fs::write(folder.path().join("a.mp4"), "old").unwrap();
    for (options, status, cause) in [
        ("", 1, "needs ffmpeg"),
        ("--seconds 3601", 2, "at most 3600"),
        ("--transparent", 2, "export frames"),
        ("--at 1e9", 2, "0 to 86400"),
    ] {
        finish(
            FLOCK
                .command(&format!("{options} --export a.mp4"))
                .env("PATH", "")
                .current_dir(&folder),
        )
        .assert_error(status, &[cause]);
    }
    assert_eq!(
        (
            files_in(&folder).len(),
            std::fs::read(folder.path().join("a.mp4")).unwrap()
        ),
        (1, b"old".to_vec())
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_picture_for_slides_has_no_buttons_and_no_background() {
    let options = "--size 960x540 --bare --transparent";
    let picture = image::load_from_memory(&Sketch::Toads.export(options, "png"))
        .unwrap()
        .into_rgba8();
    assert!(
        (0..960).all(|x| picture[(x, 500)][3] == 0)
            && picture.pixels().any(|pixel| pixel[3] == 255)
    );
    let gif = GifDecoder::new(Cursor::new(
        Sketch::Gallery("cube").export("--size 90x90 --transparent", "gif"),
    ))
    .unwrap();
    let frames = gif.into_frames().collect_frames().unwrap();
    assert!(frames.len() == 100 && frames.iter().all(|frame| frame.buffer()[(0, 0)][3] == 0));
}
