#!/usr/bin/env bash
# Prints the licences of all that is built into the program, on any system.
# It needs cargo-about: cargo install --locked --features cli cargo-about
set -euo pipefail
cd "$(dirname "$0")/.."
cargo about generate --locked --fail --config packaging/about.toml packaging/about.hbs
printf '\n%080d\nThe typeface Inter\n\n' 0 | tr 0 =
cat assets/fonts/OFL.txt
