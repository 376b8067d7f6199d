#!/usr/bin/env bash
# Builds target/twilight-companion-VERSION-macos.zip, on a Mac. Its app runs on both kinds of Mac.
# It needs cargo-about, and: rustup target add aarch64-apple-darwin x86_64-apple-darwin
source "$(dirname "$0")/package.sh"
export MACOSX_DEPLOYMENT_TARGET=11.0
cargo build --release --locked --target aarch64-apple-darwin --target x86_64-apple-darwin

app="$stage/Twilight Companion.app"
add_licences "$app/Contents/Resources"
mkdir "$app/Contents/MacOS"
lipo -create "$target"/{aarch64,x86_64}-apple-darwin/release/$name -output "$app/Contents/MacOS/$name"
cp packaging/icon.icns "$app/Contents/Resources"
sed "s/@VERSION@/$version/" packaging/Info.plist >"$app/Contents/Info.plist"
# Apple's own processors run only signed code. This signature names nobody.
codesign --force --sign - "$app"
ditto -c -k --keepParent "$app" "$target/$name-$version-macos.zip"
