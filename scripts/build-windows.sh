#!/usr/bin/env bash
# Builds target/twilight-companion-VERSION-windows.zip, on Linux. It needs zip, cargo-about,
# MinGW-w64 (Debian's gcc-mingw-w64-x86-64), and: rustup target add x86_64-pc-windows-gnu
source "$(dirname "$0")/package.sh"
triple=x86_64-pc-windows-gnu

x86_64-w64-mingw32-windres --include-dir packaging packaging/icon.rc -O coff -o "$target/icon.o"
cargo rustc --release --locked --target $triple --bin $name -- -C link-arg="$target/icon.o"

folder="$stage/Twilight Companion"
add_licences "$folder"
cp "$target/$triple/release/$name.exe" packaging/icon.ico "$folder"
(cd "$stage" && zip -qr9 - .) >"$target/$name-$version-windows.zip"
