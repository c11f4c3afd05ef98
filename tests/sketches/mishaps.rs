//! A machine that lacks something, a disk that refuses, and Ctrl+C, all without a window.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::support::{Finished, Sketch, files_in, finish, scratch};

/// Even root cannot make a file here.
pub const READ_ONLY_FOLDER: &str = "/proc";

/// Makes every write past the first kilobyte of a file fail, as on a disk that fills up.
pub fn with_full_disk(command: &mut Command) -> &mut Command {
    // SAFETY: both calls are plain system calls, which are safe between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            libc::setrlimit(
                libc::RLIMIT_FSIZE,
                &libc::rlimit {
                    rlim_cur: 1024,
                    rlim_max: 1024,
                },
            );
            Ok(())
        })
    }
}

pub fn without_vulkan(command: &mut Command) -> &mut Command {
    command.envs(["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, "/nonexistent")))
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
    assert!(
        finish(without_drivers(&mut Sketch::Toads.command("--print")))
            .success()
            .contains("TTT")
    );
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
#[ignore = "needs a graphics driver"]
fn an_export_to_a_full_disk_keeps_the_old_file() {
    let folder = scratch();
    fs::write(folder.path().join("a.png"), "old").unwrap();
    let mut command = Sketch::Toads.command("--export a.png");
    finish(with_full_disk(&mut command).current_dir(&folder))
        .assert_error(1, &["cannot write a.png"]);
    assert_eq!(files_in(&folder), ["a.png"]);
    assert_eq!(
        fs::read_to_string(folder.path().join("a.png")).unwrap(),
        "old"
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn ctrl_c_during_an_export_leaves_no_file() {
    let folder = scratch();
    let mut command = Sketch::Poem.command("--count 1000 --size 2048x2048 --export a.gif");
    let child = command
        .current_dir(&folder)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    std::thread::sleep(Duration::from_secs(3));
    signal(&child, libc::SIGINT);
    let stopped = Finished::from(child.wait_with_output().unwrap());
    assert_eq!((stopped.status, stopped.stderr.as_str()), (Some(130), ""));
    assert!(files_in(&folder).is_empty());
}
