#!/bin/sh
# Builds the .deb from a folder that stage.sh laid out.
set -eu
. scripts/package/details.sh

staged=$1
root=$WORK/debian/rookery
doc=$root/usr/share/doc/rookery
arch=$(dpkg --print-architecture)
maintainer=${DEB_MAINTAINER:-The $NAME authors <maintainers@rookery.invalid>}
# GLFW opens these at run time, so the program's header need not name them.
opened="libx11-xcb1 libxcursor1 libxi6 libxinerama1 libxrandr2 libxrender1 libxxf86vm1"

mkdir -p "$root/DEBIAN" "$root/usr"
cp -R "$staged/bin" "$staged/share" "$root/usr"
install -D -m 644 scripts/package/linux/lintian-overrides "$root/usr/share/lintian/overrides/rookery"
{
	cat LICENSE
	printf '\nThe terms of the libraries and fonts in the program are in LICENCES.txt,\nbeside this file.\n'
} >"$doc/copyright"
gzip -9n >"$doc/changelog.gz" <<END
rookery ($VERSION) unstable; urgency=medium

  * $NAME $VERSION.

 -- $maintainer  $(date -R)
END

# dpkg-shlibdeps insists on running in a source package.
printf 'Source: rookery\n\nPackage: rookery\nArchitecture: any\n' >"$WORK/debian/control"
linked=$(cd "$WORK" && dpkg-shlibdeps --warnings=0 -O debian/rookery/usr/bin/rookery)
depends=${linked#shlibs:Depends=}
for package in $opened hicolor-icon-theme; do
	case " $depends," in
	*" $package"[\ ,]*) ;;
	*) depends="$depends, $package" ;;
	esac
done

fill scripts/package/linux/control -e "s#@ARCH@#$arch#" -e "s#@MAINTAINER@#$maintainer#" -e "s#@DEPENDS@#$depends#" \
	-e "s#@SIZE@#$(du -sk --apparent-size "$root/usr" | cut -f 1)#" >"$root/DEBIAN/control"
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
# Ubuntu's default, zstd, is unreadable to older Debian.
dpkg-deb --root-owner-group -Zxz --build "$root" "$OUT/rookery_${VERSION}_$arch.deb"
