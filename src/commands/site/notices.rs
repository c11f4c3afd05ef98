//! A site carries the licence notices of the crates that sketchbook uses. A sketch may use more.

use std::collections::BTreeSet;

use super::assets::NOTICES;
use super::tools::TARGET;
use crate::commands::messages::no_cargo;
use crate::commands::project::Project;
use crate::stage::{Error, Result};

pub fn warn_of_missing(project: &Project) -> Result {
    let mut missing = crates_in_a_module(project)?;
    missing.retain(|name| !NOTICES.contains(&format!("\n* {name} ")));
    if !missing.is_empty() {
        eprintln!(
            "warning: the pages have no licence notices for {}. \
             Publish those with them; cargo-about can write them.",
            Vec::from_iter(missing).join(", ")
        );
    }
    Ok(())
}

/// Their names, without those of the user's own crates.
fn crates_in_a_module(project: &Project) -> Result<BTreeSet<String>> {
    let mut cargo = project.cargo();
    cargo.args(["tree", "--quiet", "--target", TARGET]);
    cargo.args(["--edges=normal,no-proc-macro", "--prefix=none"]);
    let listed = cargo.output().map_err(no_cargo)?;
    if !listed.status.success() {
        return Err(Error::failure(String::from_utf8_lossy(&listed.stderr)));
    }
    let mut names = BTreeSet::new();
    for line in String::from_utf8_lossy(&listed.stdout).lines() {
        // A crate's place follows in brackets, unless it is from crates.io.
        let mut words = line.trim_end_matches(" (*)").splitn(3, ' ');
        let name = words.next().unwrap_or_default();
        let is_own = words.nth(1).is_some_and(|place| !place.contains("://"));
        if !is_own {
            names.insert(name.to_owned());
        }
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_notices_name_every_crate_in_our_own_modules() {
        let names = crates_in_a_module(&Project::around_here().unwrap()).unwrap();
        assert!(names.contains("wgpu") && !names.contains("sketchbook"));
        for name in names {
            let is_named = NOTICES.contains(&format!("\n* {name} "));
            assert!(is_named, "{name} is missing: see tools/notices/print");
        }
    }
}
