# shellcheck shell=sh
# Sourced from the repository's root. Exports what every package is made from.

detail() {
	value=$(sed -n "/^\[Details\]/,/^\[/s/^[[:space:]]*$1 *= *\"\{0,1\}\([^\"]*\)\"\{0,1\} *\$/\1/p" FyneApp.toml)
	[ -n "$value" ] || fail "FyneApp.toml has no $1."
	echo "$value"
}

fail() {
	echo "$*" >&2
	exit 1
}

# fill prints a template with the details in it. More sed options may follow.
fill() {
	template=$1
	shift
	sed -e "s|@NAME@|$NAME|g" -e "s|@ID@|$ID|g" -e "s|@VERSION@|$VERSION|g" -e "s|@BUILD@|$BUILD|g" "$@" "$template"
}

NAME=$(detail Name)
ID=$(detail ID)
VERSION=$(detail Version)
BUILD=$(detail Build)
ICON=$PWD/$(detail Icon)
LICENCES=$PWD/assets/LICENCES.txt
export NAME ID VERSION BUILD ICON LICENCES
