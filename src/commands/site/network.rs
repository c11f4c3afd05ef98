//! `serve --class`: the address at which pupils reach this computer.

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;

use if_addrs::Interface;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::commands::messages::say;
use crate::stage::native::storage;
use crate::stage::{Error, Result};

/// How the names start of adapters that containers, virtual machines and VPNs make for themselves.
/// A pupil is seldom on one, so they come last.
const VIRTUAL_ADAPTERS: [&str; 12] = [
    "docker",
    "br-",
    "bridge",
    "lxc",
    "podman",
    "v",
    "tap",
    "tun",
    "utun",
    "wg",
    "zt",
    "tailscale",
];
/// A terminal's codes for black on white, which is what scanners look for, and for its own colours.
const BLACK_ON_WHITE: &str = "\x1b[30;107m";
const USUAL_COLOURS: &str = "\x1b[0m";

/// One of this computer's ways onto a network.
struct Adapter {
    name: String,
    address: Ipv4Addr,
    is_up: bool,
    /// Whether it leads to one other machine only, as a VPN does.
    is_tunnel: bool,
}

/// Shows the class where to go, and leaves the address for the sketches' F4 to find.
pub fn invite_class(port: u16) -> Result {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let adapters = interfaces.into_iter().filter_map(Adapter::of).collect();
    let mut links = Vec::new();
    for address in addresses_for_pupils(adapters) {
        links.push(format!("http://{address}:{port}/"));
    }
    let Some(best) = links.first() else {
        return Err(Error::failure(
            "this computer is on no network; join the school's, or leave out --class",
        ));
    };
    print_qr_code(best)?;
    say(format!("The class opens {}", links.join(" or ")));
    match leave_note(best) {
        Ok(note) => remove_at_ctrl_c(note),
        Err(error) => {
            eprintln!("warning: F4 will need --site {best}: {error}");
            Ok(())
        }
    }
}

impl Adapter {
    fn of(interface: Interface) -> Option<Self> {
        let IpAddr::V4(address) = interface.ip() else {
            return None;
        };
        Some(Self {
            address,
            is_up: interface.is_oper_up(),
            is_tunnel: interface.is_p2p(),
            name: interface.name,
        })
    }

    fn is_virtual(&self) -> bool {
        let name = self.name.to_lowercase();
        name.contains("vpn") || VIRTUAL_ADAPTERS.iter().any(|start| name.starts_with(start))
    }
}

/// The likeliest first.
fn addresses_for_pupils(mut adapters: Vec<Adapter>) -> Vec<Ipv4Addr> {
    adapters.retain(|adapter| adapter.is_up && !adapter.is_tunnel);
    // An adapter gives itself a link-local address when no network answers.
    adapters.retain(|adapter| !adapter.address.is_loopback() && !adapter.address.is_link_local());
    adapters.sort_by_key(|adapter| (adapter.is_virtual(), !adapter.address.is_private()));
    adapters.iter().map(|adapter| adapter.address).collect()
}

fn print_qr_code(link: &str) -> Result {
    let code = QrCode::new(link).map_err(Error::failure)?;
    for line in code.render::<Dense1x2>().build().lines() {
        say(format!("{BLACK_ON_WHITE}{line}{USUAL_COLOURS}"));
    }
    Ok(())
}

fn leave_note(link: &str) -> Result<PathBuf> {
    let note = storage::state_file(storage::SITE)?;
    storage::write(&note, link)?;
    Ok(note)
}

fn remove_at_ctrl_c(note: PathBuf) -> Result {
    let handled = ctrlc::set_handler(move || {
        let _ = std::fs::remove_file(&note);
        std::process::exit(0)
    });
    handled.map_err(Error::failure)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapter(name: &str, address: &str) -> Adapter {
        Adapter {
            name: name.to_owned(),
            address: address.parse().unwrap(),
            is_up: true,
            is_tunnel: false,
        }
    }

    fn offered(adapters: Vec<Adapter>) -> Vec<String> {
        let addresses = addresses_for_pupils(adapters);
        addresses.iter().map(Ipv4Addr::to_string).collect()
    }

    #[test]
    fn a_vpn_or_a_dead_adapter_is_never_offered() {
        let mut tunnel = adapter("work", "10.8.0.2");
        tunnel.is_tunnel = true;
        let mut unplugged = adapter("eth0", "192.168.0.9");
        unplugged.is_up = false;
        let adapters = vec![
            adapter("lo", "127.0.0.1"),
            tunnel,
            unplugged,
            adapter("eth1", "169.254.3.4"),
            adapter("wlan0", "192.168.1.20"),
        ];
        assert_eq!(offered(adapters), ["192.168.1.20"]);
    }

    #[test]
    fn the_schools_network_comes_before_those_that_programs_make() {
        let adapters = vec![
            adapter("docker0", "172.17.0.1"),
            adapter("OpenVPN TAP-Windows6", "10.8.0.2"),
            adapter("VirtualBox Host-Only Network", "192.168.56.1"),
            adapter("Wi-Fi", "198.51.100.7"),
        ];
        assert_eq!(offered(adapters)[0], "198.51.100.7");
    }
}
