#!/bin/sh
# Builds an unsigned app bundle for both kinds of Mac at the given path.
set -eu
. scripts/package/details.sh

contents=$1/Contents
# The oldest macOS that Go's runtime supports.
case $(go env GOVERSION) in
go1.26*) minimum=12.0 ;;
*) minimum=13.0 ;;
esac

# Left alone, clang would ask for the builder's own macOS. As flags, unlike
# MACOSX_DEPLOYMENT_TARGET, the version is part of the key of Go's cache.
for arch in arm64 amd64; do
	CGO_ENABLED=1 GOOS=darwin GOARCH=$arch \
		CGO_CFLAGS="-O2 -g -mmacosx-version-min=$minimum" CGO_LDFLAGS="-O2 -g -mmacosx-version-min=$minimum" \
		go build -trimpath -ldflags '-s -w' -o "$WORK/rookery-$arch" .
done

mkdir -p "$contents/MacOS" "$contents/Resources"
lipo -create -output "$contents/MacOS/rookery" "$WORK/rookery-arm64" "$WORK/rookery-amd64"
cp "$LICENCES" "$contents/Resources/"

go run ./scripts/package/macos/iconset "$ICON" "$WORK/icon.iconset"
iconutil --convert icns --output "$contents/Resources/icon.icns" "$WORK/icon.iconset"

fill scripts/package/macos/Info.plist -e "s|@MINIMUM@|$minimum|" >"$contents/Info.plist"
plutil -lint "$contents/Info.plist"
