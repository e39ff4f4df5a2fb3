#!/bin/sh
# Puts MACOS_CERTIFICATE, a .p12 in base64, where codesign finds it on a throwaway runner.
set -eu
[ -n "${MACOS_CERTIFICATE:-}" ] || exit 0

keychain=$RUNNER_TEMP/signing.keychain-db
certificate=$RUNNER_TEMP/signing.p12
password=$(uuidgen)
trap 'rm -f "$certificate"' EXIT

printf '%s' "$MACOS_CERTIFICATE" | base64 --decode >"$certificate"
security create-keychain -p "$password" "$keychain"
# By default it would lock again before the build is over.
security set-keychain-settings -lut 21600 "$keychain"
security unlock-keychain -p "$password" "$keychain"
security import "$certificate" -k "$keychain" -f pkcs12 -P "$MACOS_CERTIFICATE_PASSWORD" -T /usr/bin/codesign
# Otherwise codesign would ask for the key in a dialog.
security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
security list-keychains -d user -s "$keychain"
