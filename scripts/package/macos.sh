#!/bin/sh
# Builds a universal app and puts it in a .dmg. Run by all.sh.
#
# The signature is ad hoc unless MACOS_SIGN_IDENTITY names a Developer ID. With
# APPLE_ID, APPLE_TEAM_ID and APPLE_APP_PASSWORD too, the image is notarised.
set -eu
. scripts/package/details.sh

identity=${MACOS_SIGN_IDENTITY:-}
notary=${APPLE_ID:-}${APPLE_TEAM_ID:-}${APPLE_APP_PASSWORD:-}
if [ -n "$notary" ]; then
	for value in "$identity" "${APPLE_ID:-}" "${APPLE_TEAM_ID:-}" "${APPLE_APP_PASSWORD:-}"; do
		[ -n "$value" ] || fail "Notarising needs all of MACOS_SIGN_IDENTITY, APPLE_ID, APPLE_TEAM_ID and APPLE_APP_PASSWORD."
	done
fi

volume=$WORK/volume
app=$volume/$NAME.app
image=$WORK/rookery-$VERSION-macos-universal.dmg

sh scripts/package/macos/app.sh "$app"
if [ -n "$identity" ]; then
	codesign --force --sign "$identity" --options runtime --timestamp "$app"
else
	codesign --force --sign - "$app"
fi
codesign --verify --strict --verbose=2 "$app"

ln -s /Applications "$volume/Applications"
# hdiutil fails with "Resource busy" when a scanner has the new volume open.
attempts=1
until hdiutil create -volname "$NAME" -srcfolder "$volume" -fs HFS+ -format UDZO -ov "$image"; do
	[ "$attempts" -lt 3 ] || fail "The disk image could not be made."
	attempts=$((attempts + 1))
	sleep 5
done

if [ -n "$identity" ]; then
	codesign --force --sign "$identity" --timestamp --identifier "$ID.dmg" "$image"
fi
if [ -n "$notary" ]; then
	xcrun notarytool submit "$image" --wait --timeout 1h \
		--apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
	# notarytool can succeed though Apple refused; then there is no ticket to staple.
	xcrun stapler staple "$image" || fail "Not notarised. 'xcrun notarytool log' with the id above says why."
fi
mv "$image" "$OUT/"
