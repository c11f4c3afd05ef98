//! A machine that lacks something, a disk that refuses, and Ctrl+C, all without a window.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use crate::support::{Finished, Sketch, files_in, finish, scratch};
use crate::window::rig::wait_until;

/// Even root cannot make a file here.
pub const READ_ONLY_FOLDER: &str = "/proc";

/// Makes every write past the first kilobyte of a file fail, as on a disk that fills up.
pub fn with_full_disk(command: &mut Command) -> &mut Command {
    const ONE_KILOBYTE: libc::rlimit = libc::rlimit {
        rlim_cur: 1024,
        rlim_max: 1024,
    };
    // SAFETY: both calls are plain system calls, which are safe between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            libc::setrlimit(libc::RLIMIT_FSIZE, &ONE_KILOBYTE);
            Ok(())
        })
    }
}

pub fn without_vulkan(command: &mut Command) -> &mut Command {
    command.env("VK_ICD_FILENAMES", "/nonexistent");
    command.env("VK_DRIVER_FILES", "/nonexistent")
}

pub fn without_drivers(command: &mut Command) -> &mut Command {
    without_vulkan(command).env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent")
}

pub fn signal(child: &Child, signal: i32) {
    // SAFETY: the child has not been waited for, so the number is still its own.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}

#[test]
fn with_no_display_a_sketch_says_so_and_offers_print() {
    for sketch in Sketch::MAIN {
        sketch
            .run("")
            .assert_error(1, &["there is no display", "--print"]);
    }
}

#[test]
fn a_missing_library_is_named_with_its_package() {
    let folder = scratch();
    fs::write(folder.path().join("libXcursor.so.1"), "").unwrap();
    let mut command = Sketch::Toads.command("");
    command
        .env("DISPLAY", folder.path().join("none:0"))
        .env("LD_LIBRARY_PATH", folder.path());
    finish(&mut command).assert_error(1, &["library is missing", "libxcursor1", "--print"]);
}

#[test]
fn with_no_driver_an_export_says_what_to_install_and_print_still_works() {
    let folder = scratch();
    let mut export = Sketch::Toads.command("--export a.png");
    finish(without_drivers(&mut export).current_dir(&folder))
        .assert_error(1, &["no graphics driver", "mesa-vulkan-drivers", "--print"]);
    assert!(files_in(&folder).is_empty());
    let mut print = Sketch::Toads.command("--print");
    let printed = finish(without_drivers(&mut print)).success();
    assert!(printed.contains("TTT"));
}

#[test]
fn output_to_a_full_disk_is_an_error() {
    for sketch in Sketch::MAIN {
        let full = File::options().write(true).open("/dev/full").unwrap();
        finish(sketch.command("--print").stdout(full))
            .assert_error(1, &["cannot write the output"]);
    }
}

#[test]
fn an_export_to_a_read_only_or_missing_folder_is_refused() {
    let mut command = Sketch::Trails.command("--export a.png");
    finish(command.current_dir(READ_ONLY_FOLDER)).assert_error(1, &["cannot write a.png"]);
    Sketch::Trails
        .run("--export nowhere/a.gif")
        .assert_error(1, &["cannot write nowhere/a.gif"]);
}

#[test]
#[ignore = "needs a graphics driver and ffmpeg"]
fn an_export_to_a_full_disk_names_its_file_and_keeps_the_old_one() {
    for (export, name) in [
        ("a.png", "a.png"),
        ("a.gif", "a.gif"),
        ("a.mp4", "a.mp4"),
        ("%d.png", "1.png"),
    ] {
        let folder = scratch();
        let file = folder.path().join(name);
        fs::write(&file, "old").unwrap();
        let mut command = Sketch::Toads.command(&format!("--seconds 0.2 --export {export}"));
        let refused = finish(with_full_disk(&mut command).current_dir(&folder));
        refused.assert_error(1, &[&format!("cannot write {name}"), "has room"]);
        assert_eq!(files_in(&folder), [name]);
        assert_eq!(fs::read_to_string(file).unwrap(), "old");
    }
}

#[test]
#[ignore = "needs a graphics driver and ffmpeg"]
fn ctrl_c_during_an_export_leaves_no_file() {
    for export in ["a.gif", "a.mp4", "%d.png"] {
        let folder = scratch();
        let options = format!("--count 1000 --size 2048x2048 --export {export}");
        let mut command = Sketch::Poem.command(&options);
        command.current_dir(&folder).stderr(Stdio::piped());
        let child = command.spawn().unwrap();
        wait_until("the draft", || !files_in(&folder).is_empty());
        signal(&child, libc::SIGINT);
        let stopped = Finished::from(child.wait_with_output().unwrap());
        assert_eq!(stopped.status, Some(130));
        assert_eq!(stopped.stderr, "");
        assert!(files_in(&folder).is_empty());
    }
}
