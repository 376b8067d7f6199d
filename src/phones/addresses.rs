//! Which of this computer's addresses a phone is likely to reach.

use std::net::{IpAddr, Ipv4Addr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub adapter: String,
    pub ip: IpAddr,
}

/// Parts of adapters' names on Linux, macOS and Windows, in lower case.
const VIRTUAL: &[&str] = &[
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "vmware",
    "wsl",
    "tun",
    "tap",
    "wg",
    "wireguard",
    "vpn",
    "ppp",
    "tailscale",
    "zerotier",
    "bridge",
    "lxc",
    "lxd",
    "cni",
    "podman",
];
const WIRELESS: &[&str] = &["wl", "wi-fi", "wifi", "wireless", "en0"];

impl Address {
    /// Lower is better.
    fn rank(&self) -> (u8, bool) {
        let (name, IpAddr::V4(ip)) = (self.adapter.to_lowercase(), self.ip) else {
            return (u8::MAX, true);
        };
        let kind = match () {
            _ if ip.is_loopback() => 4,
            _ if ip.is_link_local() => 3,
            _ if VIRTUAL.iter().any(|part| name.contains(part)) => 2,
            _ if WIRELESS.iter().any(|part| name.starts_with(part)) => 0,
            _ => 1,
        };
        (kind, !ip.is_private())
    }
}

pub(super) fn ranked(mut addresses: Vec<Address>) -> Vec<Address> {
    addresses.retain(|address| address.ip.is_ipv4());
    addresses.sort_by_key(Address::rank);
    addresses
}

/// Wi-Fi first, and never empty.
pub fn addresses() -> Vec<Address> {
    let adapters = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let all = adapters.map(|adapter| Address { ip: adapter.ip(), adapter: adapter.name });
    let mut found = ranked(all.collect());
    if found.is_empty() {
        found.push(Address { adapter: "lo".into(), ip: Ipv4Addr::LOCALHOST.into() });
    }
    found
}
