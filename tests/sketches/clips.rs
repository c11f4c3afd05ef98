//! Videos and numbered frames.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbImage};

use crate::support::{Finished, Sketch, assert_alike, decode, difference};
use crate::support::{files_in, finish, open_picture, scratch, through};

const FLOCK: Sketch = Sketch::Gallery("flock");
const FLOW: Sketch = Sketch::Gallery("flow");

/// What ffprobe says of one property of a video, such as `codec_name`.
pub fn property_of(video: &[u8], name: &str) -> String {
    let options = format!("-v error -count_frames -show_entries stream={name} -of csv=p=0 input");
    let answer = String::from_utf8(through("ffprobe", &options, video)).unwrap();
    answer.trim().to_owned()
}

fn first_frame(video: &[u8]) -> RgbImage {
    let options = "-i input -frames:v 1 -c:v png -f image2pipe -";
    decode(&through("ffmpeg", options, video))
}

fn export_frames(folder: impl AsRef<Path>, options: &str) -> Finished {
    let mut command = FLOW.command(&format!("--size 320x180 {options} --export out/%04d.png"));
    finish(command.current_dir(folder))
}

#[test]
#[ignore = "needs a graphics driver"]
fn each_frame_is_the_picture_of_its_moment() {
    let folder = scratch();
    let out = folder.path().join("out");
    export_frames(&folder, "--at 0.5 --seconds 0.2").success();
    let names: Vec<String> = (1..=6).map(|number| format!("000{number}.png")).collect();
    assert_eq!(files_in(&out), names);
    let fourth = open_picture(out.join("0004.png"));
    assert!(fourth == FLOW.picture("--size 320x180 --at 0.6"));
    assert!(fourth != open_picture(out.join("0003.png")));
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_shorter_clip_takes_the_place_of_all_of_the_old_one_and_of_nothing_else() {
    let folder = scratch();
    let out = folder.path().join("out");
    export_frames(&folder, "--seconds 0.2").success();
    for name in ["2019.png", "5.png", "notes.txt"] {
        fs::write(out.join(name), "mine").unwrap();
    }
    export_frames(&folder, "--seconds 0.07").success();
    let expected = ["0001.png", "0002.png", "2019.png", "5.png", "notes.txt"];
    assert_eq!(files_in(&out), expected);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_clip_that_fails_on_the_way_leaves_the_old_frames_as_they_were() {
    let folder = scratch();
    let out = folder.path().join("out");
    fs::create_dir_all(out.join("0003.png")).unwrap();
    fs::write(out.join("0001.png"), "old").unwrap();
    export_frames(&folder, "--seconds 0.2").assert_error(1, &["cannot write out/0003.png"]);
    assert_eq!(files_in(&out), ["0001.png", "0003.png"]);
    assert_eq!(fs::read(out.join("0001.png")).unwrap(), b"old");
}

#[test]
#[ignore = "needs a graphics driver and ffmpeg"]
fn a_video_has_its_length_and_starts_at_its_moment() {
    for (sketch, options) in [
        (FLOCK, "--at 1 --size 481x271"),
        (Sketch::Toads, "--moves 3,7,4 --at 0.3"),
    ] {
        let video = sketch.export(&format!("{options} --seconds 1.5"), "mp4");
        assert_eq!(property_of(&video, "nb_read_frames"), "45");
        assert_eq!(property_of(&video, "avg_frame_rate"), "30/1");
        assert_eq!(property_of(&video, "codec_name"), "h264");
        assert_eq!(property_of(&video, "color_space"), "bt709");
        assert_eq!(property_of(&video, "color_primaries"), "bt709");
        assert_eq!(property_of(&video, "color_transfer"), "iec61966-2-1");
    }
    let first = first_frame(&FLOCK.export("--at 1 --seconds 0.1", "mp4"));
    assert_alike(&first, &FLOCK.picture("--at 1"), 0.001);
    assert!(difference(&first, &FLOCK.picture("--at 1.1")) > 0.01);
}

#[test]
#[ignore = "needs a graphics driver and ffmpeg"]
fn an_odd_side_gets_no_black_edge() {
    let video = Sketch::Trails.export("--size 301x201 --seconds 0.1", "mp4");
    let frame = first_frame(&video);
    assert_eq!(frame.dimensions(), (302, 202));
    for edge in [(301, 5), (5, 201), (301, 201)] {
        assert!(frame[edge][1].abs_diff(frame[(5, 5)][1]) < 8, "{edge:?}");
    }
    assert!(frame[(5, 5)][1] > 200, "the background is not light");
}

#[test]
fn with_no_ffmpeg_or_past_a_limit_it_says_so_and_the_old_file_stays() {
    let folder = scratch();
    let file = folder.path().join("a.mp4");
    fs::write(&file, "old").unwrap();
    for (options, status, cause) in [
        ("", 1, "needs ffmpeg"),
        ("--seconds 3601", 2, "at most 3600"),
        ("--transparent", 2, "export frames"),
        ("--at 1e9", 2, "0 to 86400"),
    ] {
        let mut command = FLOCK.command(&format!("{options} --export a.mp4"));
        command.env("PATH", "").current_dir(&folder);
        finish(&mut command).assert_error(status, &[cause]);
    }
    assert_eq!(files_in(&folder), ["a.mp4"]);
    assert_eq!(fs::read(file).unwrap(), b"old");
}

/// Exports `a.mp4` with a stand-in for ffmpeg, which has these encoders and no graphics card of
/// NVIDIA's. In place of a video it writes its options.
#[cfg(unix)]
fn export_with_encoders(folder: &Path, encoders: &str) -> Finished {
    use std::os::unix::fs::PermissionsExt;
    let script = format!(
        r#"#!/bin/sh
        for last; do :; done
        case "$*" in
        *-encoders*) echo " {encoders} " ;;
        *h264_nvenc*) exit 1 ;;
        *file:*) /bin/cat > /dev/null; echo "$*" > "${{last#file:}}" ;;
        esac"#
    );
    let ffmpeg = folder.join("ffmpeg");
    fs::write(&ffmpeg, script).unwrap();
    fs::set_permissions(ffmpeg, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Sketch::Trails.command("--size 64x64 --seconds 0.1 --export a.mp4");
    finish(command.env("PATH", folder).current_dir(folder))
}

#[cfg(unix)]
#[test]
#[ignore = "needs a graphics driver"]
fn a_video_is_h264_from_whichever_encoder_works_or_is_refused() {
    let folder = scratch();
    export_with_encoders(folder.path(), "mpeg4 h264_nvenc").assert_error(1, &["no H.264"]);
    assert_eq!(files_in(&folder), ["ffmpeg"]);
    for (encoders, chosen) in [
        ("mpeg4 libopenh264", "-c:v libopenh264 -b:v"),
        ("h264_nvenc h264_qsv", "-c:v h264_qsv -b:v"),
        ("libopenh264 libx264", "-c:v libx264 -crf"),
    ] {
        export_with_encoders(folder.path(), encoders).success();
        let options = fs::read_to_string(folder.path().join("a.mp4")).unwrap();
        assert!(options.contains(chosen), "{options}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_picture_for_slides_has_no_buttons_and_no_background() {
    let png = Sketch::Toads.export("--size 960x540 --bare --transparent", "png");
    let picture = image::load_from_memory(&png).unwrap().into_rgba8();
    assert!((0..960).all(|x| picture[(x, 500)][3] == 0));
    assert!(picture.pixels().any(|pixel| pixel[3] == 255));

    let gif = Sketch::Gallery("cube").export("--size 90x90 --transparent", "gif");
    let decoder = GifDecoder::new(Cursor::new(gif)).unwrap();
    let frames = decoder.into_frames().collect_frames().unwrap();
    assert_eq!(frames.len(), 100);
    assert!(frames.iter().all(|frame| frame.buffer()[(0, 0)][3] == 0));
}
