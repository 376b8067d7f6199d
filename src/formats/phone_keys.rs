//! What lets phones back into one game after a restart: its table key, address and seat tokens.
//! It is kept apart from the save, so that sharing a save invites nobody.

use crate::journal::Seat;
use core::net::SocketAddr;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const VERSION: u32 = 1;

/// The length of a key or a token: 128 bits, in hexadecimal.
const SECRET_LENGTH: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PhoneKeys {
    pub version: u32,
    pub key: String,
    pub address: Option<SocketAddr>,
    pub tokens: BTreeMap<Seat, String>,
    /// Phones were turned on in the window, and come back on with the game.
    pub on: bool,
    /// The seat whose phone runs the table, once that is settled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub runner: Option<Seat>,
    /// How many of the table's undos and redos of its entries each seat has read about.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub told: BTreeMap<Seat, usize>,
}

impl PhoneKeys {
    pub fn new(secret: u128) -> PhoneKeys {
        let key = format!("{secret:032x}");
        PhoneKeys {
            version: VERSION,
            key,
            address: None,
            tokens: BTreeMap::new(),
            on: false,
            runner: None,
            told: BTreeMap::new(),
        }
    }

    pub fn is_secret(text: &str) -> bool {
        text.len() == SECRET_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit())
    }
}
