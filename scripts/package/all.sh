#!/bin/sh
# Builds this system's packages into dist/, with their checksums.
#
#   all.sh [linux|windows|macos]
set -eu
cd "$(dirname "$0")/../.."
. scripts/package/details.sh

only=${1:-}
case $(uname -s):$only in
Linux:) systems="linux windows" ;;
Linux:linux | Linux:windows) systems=$only ;;
Darwin: | Darwin:macos) systems=macos ;;
*:macos) fail "The macOS package can be built only on a Mac." ;;
*: | *:linux | *:windows) fail "The Linux and Windows packages can be built only on Linux." ;;
*) fail "ONLY is linux, windows or macos, not '$only'." ;;
esac

for system in $systems; do
	sh scripts/deps.sh package "$system"
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
# Whatever the builder's own mask, every user may read what is installed.
umask 022

export OUT="$PWD/dist" WORK
mkdir -p "$OUT"
# A run that fails must not leave sums for files that it has replaced.
rm -f "$OUT/SHA256SUMS"
for system in $systems; do
	echo "== $NAME $VERSION for $system (the first build takes several minutes)"
	WORK=$scratch/$system
	mkdir "$WORK"
	sh "scripts/package/$system.sh"
done

cd "$OUT"
if command -v sha256sum >/dev/null 2>&1; then
	sha256sum rookery[-_]"$VERSION"[-_]* >SHA256SUMS
else
	shasum -a 256 rookery[-_]"$VERSION"[-_]* >SHA256SUMS
fi
cat SHA256SUMS
