#!/bin/sh
# Installs Rookery from the folder that holds this script. Needs no root.
#
#   install.sh [PREFIX]    by default ~/.local
#
# PREFIX/bin/rookery-uninstall removes it again and leaves the games alone.
set -eu

fail() {
	echo "install.sh: $*" >&2
	exit 1
}

prefix=${1:-$HOME/.local}
case $prefix in
-*) fail "usage: install.sh [PREFIX]" ;;
\~/*) prefix=$HOME/${prefix#??} ;;
/*) ;;
*) prefix=$PWD/$prefix ;;
esac
prefix=${prefix%/}
case $prefix in
*[\"\`\$\\%=[:cntrl:]]*) fail "a menu entry cannot start a program whose path holds any of \" \` \$ \\ % =" ;;
esac

CDPATH='' cd "$(dirname "$0")"
# Started from a menu, a program that lacks a library vanishes without a word.
# 126 means only that nothing may be run from this disk.
complaint=$(bin/rookery --version 2>&1) || [ $? -eq 126 ] ||
	fail "Rookery cannot start on this system, so nothing was installed.
$complaint
It needs the OpenGL, X11 and ALSA libraries, and a recent glibc."

umask 022
mkdir -p "$prefix/bin" "$prefix/share" || fail "choose a folder that you may write to."
[ "$(pwd -P)" != "$(cd "$prefix/" && pwd -P)" ] || fail "choose a folder other than the unpacked one."
files=$(find bin share -type f | sort)

# Written first, so that it can clear up after an installation that fails.
uninstaller=$prefix/bin/rookery-uninstall
{
	cat <<'END'
#!/bin/sh
# Removes Rookery from the folder above this one. Games and settings stay.
set -eu
cd "$(dirname "$(readlink -f "$0")")/.."
END
	for file in $files bin/rookery-uninstall; do echo "rm -f $file"; done
	echo 'update-desktop-database -q share/applications 2>/dev/null || true'
	echo 'grep -qs = share/applications/mimeinfo.cache || rm -f share/applications/mimeinfo.cache'
	echo 'rmdir share/doc/rookery 2>/dev/null || true'
	echo 'echo "Rookery is removed. Your games and settings are still there."'
} >"$uninstaller"
chmod 755 "$uninstaller"

for file in $files; do
	case $file in
	bin/*) install -D -m 755 "$file" "$prefix/$file" ;;
	*) install -D -m 644 "$file" "$prefix/$file" ;;
	esac
done

# The desktop's PATH may lack the prefix, so the menu gets the whole path.
program=$(printf '%s\n' "$prefix/bin/rookery" | sed 's/[&|]/\\&/g')
for entry in share/applications/*.desktop; do
	sed -e "/^TryExec=/s|rookery\$|$program|" -e "/^Exec=/s|rookery %F\$|\"$program\" %F|" "$entry" >"$prefix/$entry"
done
# File managers learn from this cache which program opens a .pgn file.
update-desktop-database -q "$prefix/share/applications" 2>/dev/null || true
# Desktops look for new icons only when this folder's time changes.
touch "$prefix/share/icons/hicolor"

echo "Installed: $prefix/bin/rookery"
case :${XDG_DATA_HOME:-$HOME/.local/share}:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}: in
*:"$prefix/share":* | *:"$prefix/share/":*) echo "Rookery is in the applications menu, under Games." ;;
*) echo "The applications menu will list it once XDG_DATA_DIRS includes $prefix/share." ;;
esac
echo "To remove it, run: \"$uninstaller\""
