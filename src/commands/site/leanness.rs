//! Whether a sketch's page can do without Bevy's engine, which is over a quarter of the download.
//!
//! Only nannou's paths, meshes, text and materials need it. A sketch is lean if none of the code
//! that could draw names one. Wherever that cannot be seen, it is not.

use std::fs;

use rustc_lexer::TokenKind;

use super::tools::LockedPackage;
use crate::commands::messages::trouble_with;
use crate::commands::project::Sketch;
use crate::stage::Result;

/// Those of nannou's methods that take no argument, and those that take some.
const BARE_METHODS: [&str; 4] = ["path", "polygon", "polyline", "mesh"];
const OTHER_METHODS: [&str; 10] = [
    "text",
    "a",
    "blend",
    "color_blend",
    "alpha_blend",
    "polygon_mode",
    "shader_model",
    "map_shader_model",
    "base_color",
    "texture",
];
/// A crate that depends on one of these can be handed a `Draw`.
const DRAWING_CRATES: [&str; 3] = ["nannou_draw", "nannou", "sketchbook"];

/// Whether some library is among the `packages` whose source may draw, and is not read here.
pub fn has_unread_library(packages: &[LockedPackage], own_name: &str) -> bool {
    let is_known =
        |name: &str| name == own_name || name.starts_with("nannou") || name == "sketchbook";
    let mut others = packages.iter().filter(|package| !is_known(&package.name));
    others.any(|package| DRAWING_CRATES.iter().any(|name| package.depends_on(name)))
}

pub fn is_lean(sketch: &Sketch) -> Result<bool> {
    let files = sketch.sources();
    for file in &files {
        let source = fs::read_to_string(file).map_err(trouble_with(file))?;
        if may_need_engine(&source, files.len() == 1) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn may_need_engine(source: &str, is_only_file: bool) -> bool {
    let words = words_of(source);
    words.windows(4).any(|four| match *four {
        [".", method, "(", ")"] => BARE_METHODS.contains(&method),
        [".", method, "(" | ":", _] => OTHER_METHODS.contains(&method),
        // These call a method in another way, or bring in source from elsewhere.
        ["Draw" | "Drawing", ":", ":", _] | [".", "$", ..] => true,
        ["include", "!", ..] | ["#", "[", "path", _] => true,
        ["mod", _, ";", _] => is_only_file,
        _ => false,
    })
}

/// Its tokens, without comments and spaces.
fn words_of(source: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = source;
    for token in rustc_lexer::tokenize(source) {
        let (text, after) = rest.split_at(token.len);
        rest = after;
        let is_blank = matches!(
            token.kind,
            TokenKind::Whitespace | TokenKind::LineComment | TokenKind::BlockComment { .. }
        );
        if !is_blank {
            words.push(text);
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use super::*;
    use crate::commands::project::Project;

    #[test]
    fn whatever_could_reach_the_engine_counts() {
        for code in [
            "draw.text(&score);",
            "draw\n.polyline() // a line\n.points(all);",
            "draw.color_blend(BLEND_ADD).rect();",
            "draw.shader_model::<Mine>(mine);",
            "draw.rect().base_color(RED);",
            "Draw::text(draw, name);",
            "draw.$kind();",
            "include!(\"more.rs\");",
            "#[path = \"../more.rs\"] mod more;",
        ] {
            assert!(may_need_engine(code, false), "{code}");
        }
        assert!(may_need_engine("mod beside; fn main() {}", true));
        let harmless =
            "mod view; // draw.text(x)\nlabel.text(); Outline::polygon(all); \".mesh()\";";
        assert!(!may_need_engine(harmless, false));
    }

    #[test]
    fn a_library_that_can_draw_counts() {
        let lock = |dependency: &str| {
            let helper = format!("name = 'helper'\nversion = '1'\ndependencies = ['{dependency}']");
            [toml::from_str(&helper).unwrap()]
        };
        assert!(has_unread_library(&lock("nannou_draw 0.20.0"), "mine"));
        assert!(!has_unread_library(&lock("nannou_core"), "mine"));
        assert!(!has_unread_library(&lock("sketchbook"), "helper"));
    }

    /// A method is known only by its name, so one of ours with such a name would cost a quarter more.
    #[test]
    fn no_method_that_a_classroom_sketch_can_call_is_taken_for_one_of_nannous() {
        let stage = ["stage/context", "stage/drawing"];
        for folder in stage
            .into_iter()
            .chain(["classroom", "toads", "hoppers", "poem"])
        {
            for (file, source) in sources_in(folder) {
                let source = source
                    .replace("&mut self", "self")
                    .replace("mut self", "self");
                let source = source.replace("&self", "self");
                let bare = BARE_METHODS.map(|name| format!("pub fn {name}(self)"));
                let others = OTHER_METHODS.map(|name| format!("pub fn {name}(self,"));
                for method in bare.iter().chain(&others) {
                    assert!(!source.contains(method), "{file}: {method}");
                }
            }
        }
    }

    /// The name and the text of each file in a `folder` of `src`.
    fn sources_in(folder: &str) -> Vec<(String, String)> {
        let project = Project::around_here().unwrap();
        let mut as_sketch = project.sketches[0].clone();
        as_sketch.path = project.folder.join("src").join(folder).join("main.rs");
        let files = as_sketch.sources().split_off(1);
        assert!(!files.is_empty(), "{folder}");
        let read = |file: &PathBuf| {
            (
                file.display().to_string(),
                fs::read_to_string(file).unwrap(),
            )
        };
        files.iter().map(read).collect()
    }

    #[test]
    fn the_classroom_sketches_are_lean_and_the_stage_draws_nothing_that_they_lack() {
        let project = Project::around_here().unwrap();
        for name in ["toads_and_frogs", "just_to_say", "hoppers"] {
            assert!(
                is_lean(project.sketch_named(name).unwrap()).unwrap(),
                "{name}"
            );
        }
        assert!(!is_lean(project.sketch_named("poster").unwrap()).unwrap());
        for folder in [
            "classroom",
            "stage/drawing",
            "stage/overlay",
            "stage/runtime/session",
        ] {
            for (file, source) in sources_in(folder) {
                let is_drawn = |method| source.contains(&format!("draw.{method}("));
                let mut methods = BARE_METHODS.into_iter().chain(OTHER_METHODS);
                assert!(!methods.any(is_drawn), "{file}");
            }
        }
    }
}
