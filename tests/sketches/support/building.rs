//! Builds the sketches once, and compiles other programs against the library.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use serde_json::Value;

use super::commands::{Finished, finish};
use super::files::scratch;

/// What a sketch may name, in the checkout or in a crate of its own.
const LIBRARIES: [&str; 4] = ["sketchbook", "nannou", "clap", "rand"];

/// What Cargo has built, by name: the newest version of each library.
static BUILT: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(|| build(&["--lib"]));
static EXAMPLES: LazyLock<Mutex<HashMap<String, &'static Path>>> = LazyLock::new(Mutex::default);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Artifact {
    version: Vec<u32>,
    name: String,
    file: PathBuf,
}

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Each is built when it is first asked for, so that one test does not wait for them all.
pub fn example(name: &str) -> &'static Path {
    let build_it = || &*Box::leak(build(&["--example", name])[name].as_path().into());
    let mut examples = EXAMPLES.lock().unwrap();
    examples.entry(name.to_owned()).or_insert_with(build_it)
}

/// Cargo tells a test where the binaries are, but not the examples. Asking also builds them.
fn build(targets: &[&str]) -> HashMap<String, PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--message-format=json"]).args(targets);
    let built = finish(cargo.current_dir(project()));
    assert_eq!(built.status, Some(0), "{}", built.stderr);

    let mut artifacts: Vec<Artifact> = built.stdout.lines().filter_map(artifact_in).collect();
    // A newer version comes later, and takes the older one's place.
    artifacts.sort();
    let mut files = HashMap::new();
    for artifact in artifacts {
        files.insert(artifact.name, artifact.file);
    }
    files
}

fn artifact_in(line: &str) -> Option<Artifact> {
    let message: Value = serde_json::from_str(line).ok()?;
    let (_, version) = message["package_id"].as_str()?.rsplit_once(['@', '#'])?;
    let numbers = version.split('.').map_while(|part| part.parse().ok());
    Some(Artifact {
        version: numbers.collect(),
        name: message["target"]["name"].as_str()?.into(),
        file: message["filenames"][0].as_str()?.into(),
    })
}

/// Builds a sketch that is not one of the package's own, against the library as it is now.
pub fn compile(source: &Path, program: &Path) {
    let built = run_compiler(source, program, &[]);
    assert_eq!(built.status, Some(0), "{}", built.stderr);
}

/// Fails unless the sketch compiles. It is not linked, which is most of the work.
pub fn check_builds(source: &Path) {
    let built = check(source, "--error-format=human");
    assert_eq!(built.status, Some(0), "{}", built.stderr);
}

/// What the compiler says of a sketch, in JSON.
pub fn errors_in(source: &Path) -> String {
    check(source, "--error-format=json").stderr
}

fn check(source: &Path, format: &str) -> Finished {
    let options = ["--crate-type=lib", "--emit=metadata", format];
    run_compiler(source, &scratch().path().join("sketch"), &options)
}

fn run_compiler(source: &Path, output: &Path, options: &[&str]) -> Finished {
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2024", "--crate-name", "sketch"]);
    rustc.args(options);
    rustc.arg(source).arg("-o").arg(output);
    rustc.arg("-L").arg(BUILT["nannou"].parent().unwrap());
    for name in LIBRARIES {
        let library = format!("{name}={}", BUILT[name].display());
        rustc.arg("--extern").arg(library);
    }
    finish(&mut rustc)
}
