//! The files that are the same in every site.

macro_rules! text {
    ($file:literal) => {
        include_str!(concat!("../../../assets/", $file))
    };
}

macro_rules! bytes {
    ($file:literal) => {
        include_bytes!(concat!("../../../assets/", $file))
    };
}

pub const FRONT_PAGE: &str = text!("web/front.html");
pub const SKETCH_PAGE: &str = text!("web/sketch.html");
pub const SITE_HEAD: &str = text!("web/site-head.html");
pub const ONE_FILE_HEAD: &str = text!("web/one-file-head.html");
pub const ACCESSIBILITY_PAGE: &str = text!("web/accessibility.html");
pub const ACCESSIBILITY_STATEMENT: &str = text!("../docs/accessibility.md");
pub const NOTES_PAGE: &str = text!("web/notes.html");
pub const OFFLINE_WORKER: &str = text!("web/offline.js");
pub const FRONT_SCRIPT: &str = text!("web/front.js");
pub const STYLE: &str = text!("web/style.css");
pub const ICON: &str = text!("web/icon.svg");

pub const PAGE_SCRIPT: &str = text!("web/page.js");
/// What that imports.
pub const PAGE_MODULES: [(&str, &str); 8] = [
    ("address.js", text!("web/address.js")),
    ("controls.js", text!("web/controls.js")),
    ("input.js", text!("web/input.js")),
    ("loader.js", text!("web/loader.js")),
    ("one-file.js", text!("web/one-file.js")),
    ("outside.js", text!("web/outside.js")),
    ("keeping.js", text!("web/keeping.js")),
    ("records.js", text!("web/records.js")),
];

/// The style sheet uses these two as well, so they are not packed.
pub const SANS: (&str, &[u8]) = (
    "fonts/sans.ttf",
    bytes!("fonts/AtkinsonHyperlegibleNext-Medium.ttf"),
);
pub const BOLD: (&str, &[u8]) = (
    "fonts/bold.ttf",
    bytes!("fonts/AtkinsonHyperlegibleNext-Bold.ttf"),
);
pub const BOOK: &[u8] = bytes!("fonts/Literata-Medium.ttf");

/// Those of the crates in a module, as `tools/notices/print` writes them.
pub const NOTICES: &str = text!("web/notices.txt");

pub const LICENCES: [(&str, &str); 7] = [
    ("notices.txt", NOTICES),
    (
        "fonts/Atkinson-OFL.txt",
        text!("fonts/AtkinsonHyperlegibleNext-OFL.txt"),
    ),
    ("fonts/Literata-OFL.txt", text!("fonts/Literata-OFL.txt")),
    ("words-AGID.txt", text!("words/licences/AGID.txt")),
    ("words-CMUdict.txt", text!("words/licences/CMUdict.txt")),
    ("words-SCOWL.txt", text!("words/licences/SCOWL.txt")),
    ("words-WordNet.txt", text!("words/licences/WordNet.txt")),
];
