//! `web` and `serve`: the sketches as static files that ask nothing of another host.
//!
//! The whole site is built in memory first. Only then is it written or served.

mod assets;
mod build;
mod folder;
mod html;
mod leanness;
mod lessons;
mod listing;
mod modules;
mod named_files;
mod network;
mod notices;
mod one_file;
mod ordering;
mod pages;
mod server;
mod sketch_page;
mod tools;

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use self::folder::SiteFolder;
use super::messages::say;
use super::project::{Project, Sketch};
use crate::stage::{Error, Result};

/// The bytes of each file, by its path in the site, such as `hoppers/index.html`.
type Site = BTreeMap<String, Vec<u8>>;

/// Who a site is for.
#[derive(Clone, Copy, PartialEq)]
enum Readers {
    Teachers,
    /// They get no notes, answers or keys.
    Pupils,
}

/// Starts the name of a file that goes on with a hash of its bytes, and so never changes.
const BUILD_PREFIX: &str = "build-";

pub fn write(project: &Project, names: &[String], out: &Path) -> Result {
    let sketches = chosen(project, names)?;
    // A folder that is not ours is refused now, and not after a long build.
    SiteFolder::open(out)?;
    let site = build::site_of(project, &sketches, Readers::Teachers)?;
    // It is looked at afresh, as a file may have been put there meanwhile.
    SiteFolder::open(out)?.replace_with(&site)?;
    say(format!("Wrote {}. Copy it to any web host.", out.display()));
    Ok(())
}

pub fn write_single_files(project: &Project, names: &[String], out: &Path) -> Result {
    one_file::write(project, &chosen(project, names)?, out)
}

pub fn serve(project: &Project, names: &[String], port: u16, is_for_class: bool) -> Result {
    let sketches = chosen(project, names)?;
    let mut listens_on = Ipv4Addr::LOCALHOST;
    let mut readers = Readers::Teachers;
    if is_for_class {
        listens_on = Ipv4Addr::UNSPECIFIED;
        readers = Readers::Pupils;
    }
    // A port that is taken is refused now, and not after a long build.
    let listener = TcpListener::bind((listens_on, port)).map_err(|cause| {
        Error::failure(format!(
            "cannot serve on port {port} ({cause}); give another --port"
        ))
    })?;
    let port = listener.local_addr()?.port();
    let site = build::site_of(project, &sketches, readers)?;
    say(format!("Serving http://127.0.0.1:{port}/ until Ctrl+C."));
    if is_for_class {
        network::invite_class(port)?;
    }
    server::run(listener, site)
        .map_err(|cause| Error::failure(format!("the server stopped ({cause}); start it again")))
}

/// The sketches of these names, or all if there are no names.
fn chosen<'a>(project: &'a Project, names: &[String]) -> Result<Vec<&'a Sketch>> {
    if names.is_empty() {
        return Ok(project.sketches.iter().collect());
    }
    names
        .iter()
        .map(|name| project.sketch_named(name))
        .collect()
}
