#!/bin/sh
# Builds the portable zip and the per-user installer for 64-bit Windows.
# Run from the top of the checkout; it writes only to OUT and WORK.
set -eu
: "${NAME:?}" "${ID:?}" "${VERSION:?}" "${BUILD:?}" "${ICON:?}" "${LICENCES:?}" "${OUT:?}" "${WORK:?}"

for tool in x86_64-w64-mingw32-gcc x86_64-w64-mingw32-windres makensis zip; do
	command -v "$tool" >/dev/null || {
		echo "The Windows packages need $tool. Debian's packages are gcc-mingw-w64-x86-64, nsis and zip." >&2
		exit 1
	}
done

mkdir -p "$OUT" "$WORK"
out=$(CDPATH='' cd "$OUT" && pwd)
work=$(CDPATH='' cd "$WORK" && pwd)
sources=$PWD/scripts/package/windows
files=$work/$NAME
package=$out/rookery-$VERSION-windows-amd64
# Windows wants four numbers, so a suffix such as -rc1 is left out.
numbers=${VERSION%%[-+]*}.$BUILD

fill_in() {
	sed -e "s/@NAME@/$NAME/g" -e "s/@ID@/$ID/g" -e "s/@VERSION@/$VERSION/g" \
		-e "s/@NUMBERS@/$numbers/g" -e "s/@NUMBER_LIST@/$(echo "$numbers" | tr . ,)/g" "$sources/$1" >"$work/$1"
}

build() {
	GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc go build -trimpath "$@"
}

with_crlf() { awk '{ sub(/\r$/, ""); printf "%s\r\n", $0 }' "$@"; }

go run ./scripts/package/windows/icon "$ICON" "$work/rookery.ico"
fill_in rookery.manifest
fill_in rookery.rc
(cd "$work" && x86_64-w64-mingw32-windres --codepage=65001 -O coff -i rookery.rc -o resources.o)

mkdir -p "$files"
# The resources go straight to the linker, since a .syso would have to lie in the checkout.
build -ldflags "-s -w -H=windowsgui -extldflags '\"$work/resources.o\"'" -o "$files/rookery.exe" .
build -ldflags '-s -w' -o "$files/rookery.com" ./scripts/package/windows/launcher
with_crlf LICENSE >"$files/LICENSE.txt"
# Only here is the C runtime linked into the program.
with_crlf "$LICENCES" "$sources/runtime-licences.txt" >"$files/LICENCES.txt"

rm -f "$package.zip" # zip would add to an old one.
(cd "$work" && zip -q -r -X "$package.zip" "$NAME")
makensis -V2 -WX -INPUTCHARSET UTF8 -DNAME="$NAME" -DID="$ID" -DVERSION="$VERSION" -DNUMBERS="$numbers" \
	-DICON="$work/rookery.ico" -DFILES="$files" -DSETUP="$package-setup.exe" "$sources/installer.nsi"
