#!/bin/sh
# Builds the tar.xz and the .deb. Run by all.sh.
set -eu
. scripts/package/details.sh

# Without cgo the build would fail obscurely, or lack SQLite.
CGO_ENABLED=1 go build -trimpath -ldflags '-s -w' -o "$WORK/rookery" .

folder=rookery-$VERSION-linux-$(go env GOARCH)
sh scripts/package/linux/stage.sh "$WORK/rookery" "$WORK/$folder"
tar -C "$WORK" --owner=0 --group=0 --numeric-owner --sort=name -cJf "$OUT/$folder.tar.xz" "$folder"

if command -v dpkg-shlibdeps >/dev/null 2>&1; then
	sh scripts/package/linux/deb.sh "$WORK/$folder"
else
	echo "Leaving out the .deb: only Debian and its relatives can work out its dependencies." >&2
fi
