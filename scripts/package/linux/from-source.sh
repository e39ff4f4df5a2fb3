#!/bin/sh
# Installs a program built in this checkout just as the tar.xz would.
#
#   from-source.sh PROGRAM PREFIX
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
trap 'exit 1' HUP INT TERM

sh scripts/package/linux/stage.sh "$1" "$folder"
sh "$folder/install.sh" "$2"
