//! `web` and `serve`. Shell scripts stand in for Cargo and wasm-bindgen, so nothing is compiled.
//! `tests/web` has the real sketches in a real browser.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, RgbImage};
use tempfile::TempDir;

use crate::released::stored;
use crate::support::{Finished, decode, files_in, finish, project, scratch, sketchbook};

const MANIFEST: &str = r#"
[[example]]
name = "dots"
path = "sketches/dots.rs"

[[example]]
name = "quiz"
path = "sketches/quiz.rs"
"#;
const LOCK_FILE: &str = "[[package]]\nname = \"wasm-bindgen\"\nversion = \"1.2.3\"\n";
/// A sketch's "module" is its source, and then the options that it was built with. A source that says
/// `broken` does not build.
const CARGO: &str = r#"
case $1 in
metadata) echo "{\"target_directory\": \"$PWD/target\", \"workspace_root\": \"$PWD\"}" ;;
build)
    built=target/wasm32-unknown-unknown/web/examples
    mkdir -p $built
    for name in dots quiz; do
        case "$*" in *"--example $name"*) echo "$*" | cat sketches/$name.rs - > $built/$name.wasm ;; esac
    done
    ! grep -q broken sketches/*.rs ;;
tree) cat crates 2>/dev/null || true ;;
run) for last; do :; done; echo picture > "$last" ;;
esac
"#;
const BINDGEN: &str = r#"
if [ "$1" = --version ]; then echo wasm-bindgen 1.2.3; exit; fi
while [ "$1" != --out-name ]; do shift; done
grep -q unbindable "$5" && exit 1
mkdir -p "$4" && cp "$5" "$4/$2_bg.wasm" && echo glue > "$4/$2.js"
"#;
const RUSTC: &str = "pwd";

/// A checkout with the sketches `dots` and `quiz`.
struct Checkout(TempDir);

impl Checkout {
    fn new() -> Self {
        let checkout = Self(scratch());
        checkout.write("Cargo.toml", MANIFEST);
        checkout.write("Cargo.lock", LOCK_FILE);
        checkout.write("sketches/dots.rs", "//! Some dots.");
        checkout.write("sketches/quiz.rs", "//! Tomorrow's quiz.");
        for (name, script) in [
            ("cargo", CARGO),
            ("wasm-bindgen", BINDGEN),
            ("rustc", RUSTC),
        ] {
            checkout.add_program(name, script);
        }
        checkout
    }

    fn add_program(&self, name: &str, script: &str) {
        let file = format!("bin/{name}");
        self.write(&file, format!("#!/bin/sh\n{script}"));
        fs::set_permissions(self.path(&file), fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn command(&self, line: &str) -> Command {
        let words: Vec<&str> = line.split(' ').collect();
        let mut command = sketchbook(&self.0, &words);
        let search_path = format!("{}:/usr/bin:/bin", self.path("bin").display());
        command.env("PATH", search_path).env_remove("CARGO");
        command
    }

    fn run(&self, line: &str) -> Finished {
        finish(&mut self.command(line))
    }

    /// Gives what it printed.
    #[track_caller]
    fn publish(&self, names: &str) -> String {
        let ran = self.run(&format!("web {names} --out site"));
        assert_eq!(ran.status, Some(0), "{ran:?}");
        ran.stdout
    }

    fn site(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let mut files = BTreeMap::new();
        read_all(&self.path("site"), &mut files);
        files
    }

    #[track_caller]
    fn assert_refuses_site_for(&self, file: &str) {
        let before = self.site();
        let _ = fs::remove_dir_all(self.path("target"));
        self.run("web --out site").assert_error(2, &[file, "--out"]);
        assert!(self.site() == before);
        assert!(!self.path("target").exists(), "it was built first");
    }

    /// What the release 666bbb2 wrote for `web dots --out site`.
    fn write_released_site(&self) {
        for name in files_in(stored("666bbb2/site")) {
            let bytes = fs::read(stored("666bbb2/site").join(&name)).unwrap();
            let name = name.replace("front.html", "index.html");
            let name = name.replace("sketch.html", "dots/index.html");
            self.write(&format!("site/{name}"), bytes);
        }
        let font = project().join("assets/fonts/AtkinsonHyperlegibleNext-Bold.ttf");
        self.write("site/fonts/bold.ttf", fs::read(font).unwrap());
        self.write("site/dots/picture.png", "picture");
        self.write("site/dots/build-0123456789abcdef.js", "glue");
        self.write("site/dots/build-0123456789abcdef.bin", "module");
    }
}

fn read_all(folder: &Path, files: &mut BTreeMap<PathBuf, Vec<u8>>) {
    for name in files_in(folder) {
        let path = folder.join(name);
        if path.is_dir() {
            read_all(&path, files);
        } else {
            files.insert(path.clone(), fs::read(path).unwrap());
        }
    }
}

#[test]
fn a_folder_with_someone_elses_files_is_refused_before_the_build() {
    for file in ["index.html", "style.css", "dots/picture.png", "a/b/notes"] {
        let checkout = Checkout::new();
        checkout.write(&format!("site/{file}"), "mine");
        checkout.assert_refuses_site_for(file);
    }
}

#[test]
fn so_is_our_own_site_once_a_file_is_added_or_changed() {
    for file in ["style.css", "dots/index.html", "dots/marks.csv"] {
        let checkout = Checkout::new();
        checkout.publish("dots");
        checkout.write(&format!("site/{file}"), "mine");
        checkout.assert_refuses_site_for(file);
    }
}

#[test]
fn a_site_is_replaced_whole_and_what_git_keeps_there_stays() {
    let checkout = Checkout::new();
    checkout.publish("dots quiz");
    checkout.write("site/.git/HEAD", "main");
    checkout.write("site/CNAME", "school.example");
    let old_files = files_in(checkout.path("site/dots"));
    checkout.write("sketches/dots.rs", "//! More dots.");

    assert!(checkout.publish("dots").contains("Removed quiz"));
    let new_files = files_in(checkout.path("site/dots"));
    assert!(new_files != old_files && new_files.len() == old_files.len());
    assert!(!checkout.path("site/quiz").exists());
    assert!(checkout.path("site/.git/HEAD").exists());
    assert!(checkout.path("site/CNAME").exists());
}

#[test]
fn a_failed_build_leaves_the_old_site_whole() {
    let checkout = Checkout::new();
    checkout.write_released_site();
    let before = checkout.site();
    for (fault, cause) in [("broken", "does not build"), ("unbindable", "wasm-bindgen")] {
        checkout.write("sketches/quiz.rs", fault);
        checkout.run("web --out site").assert_error(1, &[cause]);
        assert!(checkout.site() == before, "{fault}");
        checkout.run("web --out new").assert_error(1, &[cause]);
        assert!(!checkout.path("new").exists());
    }
}

#[test]
fn a_site_from_the_last_release_is_ours() {
    let checkout = Checkout::new();
    checkout.write_released_site();
    checkout.publish("dots");
    let upgraded = checkout.site();
    fs::remove_dir_all(checkout.path("site")).unwrap();
    checkout.publish("dots");
    assert!(upgraded == checkout.site());
}

#[test]
fn a_page_that_was_put_in_the_last_releases_site_is_not_ours() {
    for file in ["index.html", "style.css"] {
        let checkout = Checkout::new();
        checkout.write_released_site();
        checkout.write(&format!("site/{file}"), "mine");
        checkout.assert_refuses_site_for(file);
    }
}

#[test]
fn a_page_goes_without_the_engine_only_if_its_module_shows_that_it_can() {
    let checkout = Checkout::new();
    checkout.write("sketches/quiz.rs", "// 4Draw3new 4Draw11text_layout");
    let is_lean = |name: &str| {
        let module = format!("target/wasm32-unknown-unknown/web/examples/{name}.wasm");
        let options = fs::read_to_string(checkout.path(&module)).unwrap();
        options.contains("sketchbook/lean")
    };
    for names in ["// 4Draw3new 4Draw4text", "// They were stripped."] {
        checkout.write("sketches/dots.rs", names);
        checkout.publish("dots quiz");
        assert!(is_lean("quiz") && !is_lean("dots"), "{names}");
    }
}

#[test]
fn the_crates_notices_are_published_and_a_crate_that_has_none_is_named() {
    let checkout = Checkout::new();
    let crates = "mine v0.1.0 (/home/ada/my crate)\nwgpu v29.0.0 (*)\nrapier2d v0.36.0\n";
    checkout.write("crates", crates);
    let said = checkout.run("web --out site").stderr;
    assert!(said.contains("no licence notices for rapier2d."), "{said}");
    checkout.publish("dots --single");
    for file in ["site/notices.txt", "site/dots.html"] {
        let text = fs::read_to_string(checkout.path(file)).unwrap();
        assert!(text.contains("\n* wgpu "), "{file}");
    }
}

#[test]
fn the_offline_worker_is_told_the_sites_files() {
    let checkout = Checkout::new();
    checkout.publish("dots");
    let worker = fs::read_to_string(checkout.path("site/offline.js")).unwrap();
    for file in ["index.html", "page.js", "dots/index.html"] {
        assert!(worker.contains(&format!("\"{file}\"")), "{file}");
    }
    assert!(!worker.contains("quiz"));
}

/// A small photo, with a note in it of where it was taken.
fn photo_from_home() -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(b"at home".to_vec()).unwrap();
    RgbImage::new(6, 4).write_with_encoder(encoder).unwrap();
    file
}

/// The bytes of each file that the page of `dots` hands to the sketch, by name.
fn files_of_dots(checkout: &Checkout) -> BTreeMap<String, Vec<u8>> {
    let page = fs::read_to_string(checkout.path("site/dots/index.html")).unwrap();
    let (_, rest) = page.split_once("data-files=\"").unwrap();
    let (json, _) = rest.split_once('"').unwrap();
    let json = json.replace("&quot;", "\"").replace("&#123;", "{");
    let addresses: BTreeMap<String, String> = serde_json::from_str(&json).unwrap();
    let mut files = BTreeMap::new();
    for (name, address) in addresses {
        let bytes = fs::read(checkout.path("site/dots").join(address)).unwrap();
        files.insert(name, bytes);
    }
    files
}

#[test]
fn the_pictures_that_a_sketch_opens_by_name_are_published_and_no_others() {
    let checkout = Checkout::new();
    let source = r#"
        const CAT: &str = "art/my cat.jpg"; // It was "old.jpg".
        Picture::open(format!("walk/{step:02}.jpg"));
        Svg::open("logo.svg");
        Picture::open("lost.png");
        include_bytes!("inside.jpg");
        read("marks.csv");"#;
    checkout.write("sketches/dots.rs", source);
    let wanted = ["art/my cat.jpg", "walk/01.jpg", "walk/02.jpg"];
    let private = ["old.jpg", "inside.jpg", "art/dog.jpg", "walk/me.jpg"];
    for name in wanted.iter().chain(&private) {
        checkout.write(name, photo_from_home());
    }
    checkout.write("logo.svg", "<svg/>");
    checkout.write("marks.csv", "Ada, 7");

    let published = checkout.run("web dots --out site");
    published.assert_error(0, &["my cat.jpg with dots", "warning: dots opens lost.png"]);
    let files = files_of_dots(&checkout);
    let names: Vec<&String> = files.keys().collect();
    assert_eq!(names, ["01.jpg", "02.jpg", "logo.svg", "my cat.jpg"]);
    assert_eq!(files["logo.svg"], b"<svg/>");
    assert_eq!(decode(&files["my cat.jpg"]).dimensions(), (6, 4));
    assert!(!String::from_utf8_lossy(&files["my cat.jpg"]).contains("at home"));
}

#[test]
fn data_is_published_only_if_our_readers_open_it_and_a_workbook_only_as_its_table() {
    let checkout = Checkout::new();
    let source = r#"
        #[arg(long, default_value = "pets.csv")]
        sketchbook::data::Table::open("rain.xlsx");
        open_lines("poem.md");
        File::open("marks.csv");
        const NOTES: &str = "notes.txt";
        fs::write("log.txt", line);"#;
    checkout.write("sketches/dots.rs", source);
    for name in ["pets.csv", "poem.md", "marks.csv", "notes.txt", "log.txt"] {
        checkout.write(name, "a,b");
    }
    let workbook = fs::read(project().join("src/data/rain.xlsx")).unwrap();
    checkout.write("rain.xlsx", workbook);

    let published = checkout.run("web dots --out site");
    published.assert_error(0, &["marks.csv is not", "notes.txt is not"]);
    let files = files_of_dots(&checkout);
    let names: Vec<&String> = files.keys().collect();
    assert_eq!(names, ["pets.csv", "poem.md", "rain.xlsx"]);
    let rain = String::from_utf8_lossy(&files["rain.xlsx"]);
    assert!(rain.contains("2024-03-31") && !rain.contains("Secret"));
}

#[test]
fn a_damaged_picture_or_two_of_one_name_are_refused() {
    let checkout = Checkout::new();
    checkout.write("sketches/dots.rs", r#"["a/cat.jpg", "b/cat.jpg"]"#);
    checkout.write("a/cat.jpg", &photo_from_home()[..100]);
    let refused = checkout.run("web --out site");
    refused.assert_error(2, &["a/cat.jpg", "not a whole picture"]);
    checkout.write("b/cat.jpg", photo_from_home());
    let refused = checkout.run("web --out site");
    refused.assert_error(2, &["a/cat.jpg", "b/cat.jpg", "same name"]);
}

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(checkout: &Checkout, names: &str) -> Self {
        let mut command = checkout.command(&format!("serve {names} --port 0"));
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Self {
            process: command.spawn().unwrap(),
            address: String::new(),
        };
        let mut lines = BufReader::new(server.process.stdout.take().unwrap()).lines();
        let greeting = lines.next().unwrap().unwrap();
        server.address = greeting.split('/').nth(2).unwrap().to_owned();
        server
    }

    fn get(&self, path: &str, headers: &str) -> String {
        self.ask("GET", path, headers)
    }

    /// The whole answer. Each of the `headers` ends its own line.
    fn ask(&self, method: &str, path: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "{method} {path} HTTP/1.0\r\n{headers}\r\n").unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        String::from_utf8_lossy(&answer).into_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn header<'a>(answer: &'a str, name: &str) -> &'a str {
    let (_, rest) = answer.split_once(&format!("\r\n{name}: ")).expect(answer);
    rest.lines().next().unwrap()
}

#[test]
fn a_server_has_only_what_it_was_asked_for() {
    let checkout = Checkout::new();
    let quiz = Server::start(&checkout, "quiz");
    let dots = Server::start(&checkout, "dots");
    assert!(quiz.get("/quiz/", "").contains("Tomorrow's quiz"));
    assert!(dots.get("/dots/", "").contains("Some dots"));
    assert!(!dots.get("/", "").contains("quiz"));
    assert_eq!(header(&dots.get("/dots", ""), "location"), "/dots/");
    let not_its_own = ["/quiz/", "/quiz", "/quiz/picture.png", "/Cargo.toml"];
    for path in [&not_its_own[..], &["//dots", "/%ff"]].concat() {
        assert!(dots.get(path, "").starts_with("HTTP/1.0 404"), "{path}");
    }
    assert!(quiz.get("/dots/", "").starts_with("HTTP/1.0 404"));
}

#[test]
fn a_server_follows_the_method_the_escapes_and_the_packing_of_a_request() {
    let checkout = Checkout::new();
    let server = Server::start(&checkout, "dots");
    let page = server.get("/%64ots/?seed=4", "");
    assert!(page.contains("Some dots"), "{page}");

    let head = server.ask("HEAD", "/dots/", "");
    assert!(head.ends_with("\r\n\r\n"), "{head}");
    let length = header(&page, "content-length");
    assert_eq!(header(&head, "content-length"), length);
    assert!(server.ask("PUT", "/dots/", "").starts_with("HTTP/1.0 405"));

    let packed = server.get("/dots/", "Accept-Encoding: br, gzip\r\n");
    assert_eq!(header(&packed, "content-encoding"), "gzip");
    assert!(!packed.contains("Some dots"));
}

#[test]
fn a_browser_is_told_to_ask_again_and_never_gets_an_old_page() {
    let checkout = Checkout::new();
    let server = Server::start(&checkout, "dots");
    for path in ["/", "/dots/", "/page.js", "/offline.js", "/missing"] {
        assert_eq!(header(&server.get(path, ""), "cache-control"), "no-cache");
    }
    let page = server.get("/dots/", "");
    let has_this_version = format!("If-None-Match: {}\r\n", header(&page, "etag"));
    let answer = server.get("/dots/", &has_this_version);
    assert!(answer.starts_with("HTTP/1.0 304"), "{answer}");

    checkout.write("sketches/dots.rs", "//! More dots.");
    let server = Server::start(&checkout, "dots");
    assert!(
        server
            .get("/dots/", &has_this_version)
            .contains("More dots")
    );
}

#[test]
fn a_page_in_one_file_names_no_other_and_replaces_only_its_own_kind() {
    let checkout = Checkout::new();
    checkout.write("sketches/dots.rs", "//! Dots {{parts}} </title>.");
    checkout.write("site/notes.txt", "mine");
    checkout.publish("--single");
    checkout.publish("dots --single");
    let files = files_in(checkout.path("site"));
    assert_eq!(files, ["dots.html", "notes.txt", "quiz.html"]);
    let page = fs::read_to_string(checkout.path("site/dots.html")).unwrap();
    assert_eq!(page.matches("&quot;module&quot;:&quot;data:").count(), 1);
    assert_eq!(page.matches("</title>").count(), 1);
    for after in page.split(" src=\"").skip(1) {
        assert!(after.starts_with("data:"));
    }

    checkout.write("site/quiz.html", "mine");
    let before = checkout.site();
    let refused = checkout.run("web --single --out site");
    refused.assert_error(2, &["quiz.html", "--out"]);
    assert!(checkout.site() == before);
}
