#!/bin/sh
# Lays out a program and its files as they go under a prefix, beside their installer.
#
#   stage.sh PROGRAM FOLDER
set -eu
. scripts/package/details.sh

program=$1 folder=$2
icons=$folder/share/icons/hicolor

install -D -m 755 "$program" "$folder/bin/rookery"
install -D -m 755 scripts/package/linux/install.sh "$folder/install.sh"
install -D -m 644 "$ICON" "$icons/512x512/apps/$ID.png"
install -D -m 644 "${ICON%.png}.svg" "$icons/scalable/apps/$ID.svg"
# Not share/rookery: under ~/.local that is where the games are.
install -D -m 644 "$LICENCES" "$folder/share/doc/rookery/LICENCES.txt"
mkdir -p "$folder/share/applications"
fill scripts/package/linux/menu.desktop >"$folder/share/applications/$ID.desktop"
