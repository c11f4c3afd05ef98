//! Serves the site, and nothing else.

use std::net::{IpAddr, Ipv4Addr, TcpListener};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tower_http::services::ServeDir;

use crate::commands::project::Project;
use crate::commands::say;
use crate::stage::native::storage;
use crate::stage::{Error, Result};

pub fn serve(project: &Project, names: &[String], port: u16, is_for_class: bool) -> Result {
    // A port that is taken is refused now, and not after a long build.
    let listener = TcpListener::bind((
        if is_for_class {
            Ipv4Addr::UNSPECIFIED
        } else {
            Ipv4Addr::LOCALHOST
        },
        port,
    ))
    .map_err(|cause| {
        Error::failure(format!(
            "cannot serve on port {port} ({cause}); give another --port"
        ))
    })?;
    let (port, site) = (
        listener.local_addr()?.port(),
        project.places()?.target_directory.join("site"),
    );
    super::write(project, names, &site)?;
    say(format!("Serving http://127.0.0.1:{port}/ until Ctrl+C."));
    if is_for_class {
        invite(port)?;
    }
    let serving = async {
        listener.set_nonblocking(true)?;
        axum::serve(
            tokio::net::TcpListener::from_std(listener)?,
            axum::Router::new().fallback_service(ServeDir::new(site)),
        )
        .await
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    runtime
        .and_then(|runtime| runtime.block_on(serving))
        .map_err(|cause| Error::failure(format!("the server stopped ({cause}); start it again")))
}

/// Shows the class where to go, and leaves the address for the sketches' F4 to find.
fn invite(port: u16) -> Result {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut own: Vec<_> = interfaces
        .iter()
        .filter_map(|each| {
            if let IpAddr::V4(address) = each.ip() {
                Some((each, address))
            } else {
                None
            }
        })
        .collect();
    own.retain(|(_, address)| !address.is_loopback());
    // The networks of containers and virtual machines reach no pupil.
    own.sort_by_key(|(each, address)| {
        (
            ["docker", "br-", "virbr", "v"]
                .iter()
                .any(|start| each.name.starts_with(start)),
            !address.is_private(),
        )
    });
    let addresses: Vec<_> = own
        .iter()
        .map(|(_, address)| format!("http://{address}:{port}/"))
        .collect();
    let best = addresses.first().ok_or_else(|| {
        Error::failure("this computer is on no network; join the school's, or leave out --class")
    })?;
    // Dark on light whatever the terminal's colours, which is what scanners look for.
    let code = QrCode::new(best)
        .map_err(Error::failure)?
        .render::<Dense1x2>()
        .build();
    code.lines()
        .for_each(|line| say(format!("\x1b[30;107m{line}\x1b[0m")));
    say(format!("The class opens {}", addresses.join(" or ")));

    let note = storage::state_file(storage::SITE)
        .and_then(|note| storage::write(&note, best).map(|()| note));
    let note = note
        .inspect_err(|error| eprintln!("warning: F4 will need --site {best}: {error}"))
        .ok();
    let stop = move || {
        note.iter().for_each(|note| _ = std::fs::remove_file(note));
        std::process::exit(0)
    };
    ctrlc::set_handler(stop).map_err(Error::failure)
}
