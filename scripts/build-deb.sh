#!/usr/bin/env bash
# Builds target/twilight-companion_VERSION_ARCH.deb. It needs dpkg-dev and cargo-about.
# Its maintainer is DEB_MAINTAINER, as "Name <address>", or else the author of the last commit.
source "$(dirname "$0")/package.sh"
maintainer=${DEB_MAINTAINER:-$(git log -1 --format='%an <%ae>')}
# Optimising across crates takes minutes, and makes the program a seventh smaller.
CARGO_PROFILE_RELEASE_LTO=fat cargo build --release --locked

chmod 755 "$stage"
install -D "$target/release/$name" "$stage/usr/bin/$name"
install -Dm644 "packaging/$name.desktop" "$stage/usr/share/applications/$name.desktop"
install -Dm644 assets/icon.svg "$stage/usr/share/icons/hicolor/scalable/apps/$name.svg"
add_licences "$stage/usr/share/doc/$name"
mv "$stage/usr/share/doc/$name"/{LICENSE.txt,copyright}

# dpkg-shlibdeps finds what is linked. It cannot see the display's and the fonts' libraries, which
# are loaded at run time.
mkdir "$stage/debian" "$stage/DEBIAN"
touch "$stage/debian/control"
linked=$(cd "$stage" && dpkg-shlibdeps -O "usr/bin/$name" 2>/dev/null | sed 's/^shlibs:Depends=//')
rm -r "$stage/debian"
architecture=$(dpkg --print-architecture)
cat >"$stage/DEBIAN/control" <<CONTROL
Package: $name
Version: $version
Architecture: $architecture
Section: games
Priority: optional
Maintainer: $maintainer
Installed-Size: $(du -sk "$stage/usr" | cut -f1)
Depends: $linked, libx11-6, libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0, libgl1, libegl1, libgl1-mesa-dri, libwayland-client0, libwayland-egl1, libfontconfig1
Recommends: xdg-desktop-portal | zenity
Suggests: fonts-noto-core, fonts-noto-cjk
Description: unofficial companion to the board game Twilight Inscription
 It flips events, rolls dice, settles wars and councils, and works out scores.
 A second mode assists a table of Twilight Imperium 4.
CONTROL
dpkg-deb --root-owner-group --build "$stage" "$target/${name}_${version}_$architecture.deb"
