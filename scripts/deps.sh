#!/bin/sh
# Installs the system packages that a group needs and this machine lacks.
#
#   deps.sh build   a C compiler and the OpenGL, X11 and sound headers
#   deps.sh test    build, a virtual display, other chess programs to compare with,
#                   and with apt an emulator for the ARM code
#   deps.sh bench   build, a virtual display, Stockfish and Scid
#   deps.sh package [linux|windows|macos]
#                   build, and the tools that make the packages, or one system's
#
# Set ROOKERY_SKIP_DEPS=1 to look after the packages yourself.
set -eu

# Optional packages found not to exist here, so that the next run doesn't ask
# for a password only to learn it again. `make clean` forgets them.
unavailable_list=$(dirname "$0")/../.tools/unavailable-packages

fail() {
	echo "deps.sh: $*" >&2
	exit 1
}

has_command() {
	command -v "$1" >/dev/null 2>&1
}

as_root() {
	if [ "$(id -u)" -eq 0 ]; then
		"$@"
	elif has_command sudo; then
		sudo "$@"
	else
		fail "sudo is missing. Run this as root: $*"
	fi
}

# Each use_* function names one system's packages and says how to handle them.

use_apt() {
	build_packages="gcc libc6-dev pkg-config libgl1-mesa-dev xorg-dev libasound2-dev"
	display_packages="xvfb xdotool openbox libgl1-mesa-dri"
	emulator_packages="qemu-user"
	linux_packaging="xz-utils dpkg-dev"
	windows_packaging="zip gcc-mingw-w64-x86-64 nsis"
	is_installed() { dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed; }
	is_available() { LC_ALL=C apt-cache policy "$1" | grep -q 'Candidate: [0-9]'; }
	refresh_index() { as_root apt-get -qq update; }
	install_packages() {
		as_root env DEBIAN_FRONTEND=noninteractive \
			apt-get -qq -y -o DPkg::Lock::Timeout=300 --no-install-recommends install "$@"
	}
}

use_dnf() {
	build_packages="gcc pkgconf-pkg-config mesa-libGL-devel libX11-devel libXcursor-devel libXrandr-devel
		libXinerama-devel libXi-devel libXxf86vm-devel alsa-lib-devel"
	display_packages="xorg-x11-server-Xvfb xdotool openbox mesa-dri-drivers"
	linux_packaging="tar xz"
	# The installer is 64-bit, but makensis starts by loading the 32-bit stub.
	windows_packaging="zip mingw64-gcc mingw64-nsis mingw32-nsis"
	is_installed() { rpm -q --whatprovides "$1" >/dev/null 2>&1; }
	is_available() { dnf -q -y info "$1" >/dev/null 2>&1; }
	refresh_index() { :; } # dnf refreshes by itself.
	install_packages() { as_root dnf -q -y install "$@"; }
}

use_pacman() {
	build_packages="gcc pkgconf libglvnd libx11 libxcursor libxrandr libxinerama libxi libxxf86vm alsa-lib"
	display_packages="xorg-server-xvfb xdotool openbox mesa"
	linux_packaging="tar xz"
	windows_packaging="zip mingw-w64-gcc" # NSIS is only in the AUR.
	is_installed() { pacman -T "$1" >/dev/null; }
	is_available() { pacman -Si "$1" >/dev/null 2>&1; }
	refresh_index() { :; } # Refreshing without a full upgrade can break an Arch system.
	install_packages() {
		as_root pacman -S --needed --noconfirm "$@" || fail "pacman failed. Run 'pacman -Syu' and try again."
	}
}

use_macos() {
	if ! xcode-select -p >/dev/null 2>&1; then
		echo "Installing Xcode's command line tools."
		xcode-select --install
		fail "finish the installation in the window that opened, then try again."
	fi
	# Apple's tools hold all that the build needs, and the virtual display is for Linux only.
	build_packages=""
	display_packages=""
	linux_packaging=""
	windows_packaging=""
	has_command brew || optional_programs=""
	is_installed() { brew list "$1" >/dev/null 2>&1; }
	is_available() { brew info "$1" >/dev/null 2>&1; }
	refresh_index() { :; } # brew refreshes by itself.
	install_packages() { brew install "$@"; }
}

choose_system() {
	case $(uname -s) in
	Darwin)
		use_macos
		return
		;;
	Linux)
		if has_command apt-get && has_command dpkg-query; then
			use_apt
			return
		elif has_command dnf; then
			use_dnf
			return
		elif has_command pacman; then
			use_pacman
			return
		fi
		;;
	esac
	fail "this system ($(uname -s)) is neither macOS nor Linux with apt, dnf or pacman.
Install a C compiler and the OpenGL, X11 and ALSA headers where they apply (for the tests
on Linux also Xvfb, xdotool and openbox), then try again with ROOKERY_SKIP_DEPS=1."
}

# Each optional program comes in a package of its own name.
is_worth_installing() {
	! has_command "$1" && [ ! -x "/usr/games/$1" ] && ! grep -qsx "$1" "$unavailable_list"
}

group=${1:-}
case $group in
build | package) optional_programs="" ;;
test) optional_programs="stockfish pgn-extract" ;;
bench) optional_programs="stockfish scid" ;;
*) fail "usage: deps.sh build|test|bench|package" ;;
esac

[ -z "${ROOKERY_SKIP_DEPS:-}" ] || exit 0
choose_system

case $group:${2:-} in
test:*) required="$build_packages $display_packages ${emulator_packages:-}" ;;
bench:*) required="$build_packages $display_packages" ;;
package:) required="$build_packages $linux_packaging $windows_packaging" ;;
package:linux) required="$build_packages $linux_packaging" ;;
package:windows) required="$build_packages $windows_packaging" ;;
*) required=$build_packages ;;
esac

set --
for package in $required; do
	is_installed "$package" || set -- "$@" "$package"
done
wanted=""
for program in $optional_programs; do
	if is_worth_installing "$program"; then wanted="$wanted $program"; fi
done
[ $# -gt 0 ] || [ -n "$wanted" ] || exit 0

echo "Installing missing system packages:${*:+ $*}$wanted"
# One broken third-party source fails the refresh, yet the install may work.
refresh_index || echo "Going on with the package lists at hand." >&2
[ $# -eq 0 ] || install_packages "$@"
for program in $wanted; do
	if is_available "$program"; then
		install_packages "$program"
	else
		echo "This system has no package of $program; going on without it. 'make clean' makes the next run look again."
		mkdir -p "$(dirname "$unavailable_list")"
		echo "$program" >>"$unavailable_list"
	fi
done
