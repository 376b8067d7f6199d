#!/usr/bin/env bash
# Builds target/twilight-companion_VERSION_ARCH.deb. It needs dpkg-dev and python3.
set -euo pipefail
cd "$(dirname "$0")/.."
name=twilight-companion
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
cargo build --release --locked

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
chmod 755 "$root"
install -Ds "$target/release/$name" "$root/usr/bin/$name"
install -Dm644 "packaging/$name.desktop" "$root/usr/share/applications/$name.desktop"
install -Dm644 assets/icon.svg "$root/usr/share/icons/hicolor/scalable/apps/$name.svg"
install -Dm644 LICENSE "$root/usr/share/doc/$name/copyright"
scripts/notices.py --full | gzip -9n >"$root/usr/share/doc/$name/third-party.md.gz"

# dpkg-shlibdeps finds what is linked. The display libraries are loaded at run time, so it cannot see them.
mkdir "$root/debian" "$root/DEBIAN"
touch "$root/debian/control"
linked=$(cd "$root" && dpkg-shlibdeps -O "usr/bin/$name" 2>/dev/null | sed 's/^shlibs:Depends=//')
rm -r "$root/debian"
version=$("$root/usr/bin/$name" --version | cut -d' ' -f2)
architecture=$(dpkg --print-architecture)
cat >"$root/DEBIAN/control" <<CONTROL
Package: $name
Version: $version
Architecture: $architecture
Section: games
Priority: optional
Maintainer: ${DEB_MAINTAINER:-The Twilight Companion project}
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: $linked, libx11-6, libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0, libgl1, libegl1, libgl1-mesa-dri
Recommends: libwayland-client0, libwayland-egl1, xdg-desktop-portal | zenity
Description: unofficial companion to the board game Twilight Inscription
 It flips events, rolls dice, settles wars and councils, and works out scores.
 A second mode assists a table of Twilight Imperium 4.
CONTROL
dpkg-deb --root-owner-group --build "$root" "$target/${name}_${version}_$architecture.deb"
