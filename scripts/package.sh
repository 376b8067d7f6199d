# shellcheck shell=bash disable=SC2034
# What the scripts that build a package share. They source it.
set -euo pipefail
cd "$(dirname "$0")/.."
name=twilight-companion
version=$(cargo pkgid | sed 's/.*[#@]//')
mkdir -p "${CARGO_TARGET_DIR:=target}"
target=$(cd "$CARGO_TARGET_DIR" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# Puts the licences into that folder.
add_licences() {
  mkdir -p "$1"
  cp LICENSE "$1/LICENSE.txt"
  scripts/notices.sh >"$1/THIRD-PARTY.txt"
}
