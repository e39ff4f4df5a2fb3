package package_test

import (
	"encoding/xml"
	"strings"
	"testing"
)

const (
	writesTarget = `[ -z "$target" ] || : >"$target"`
	signed       = "MACOS_SIGN_IDENTITY=Someone "
	notarised    = "APPLE_ID=a APPLE_TEAM_ID=t APPLE_APP_PASSWORD=p "
	packageMacOS = "sh scripts/package/macos.sh"
)

func newMac(t *testing.T) sandbox {
	s := newSandbox(t)
	for _, tool := range []string{"go", "lipo", "iconutil", "plutil", "codesign", "xcrun"} {
		s.standIn(tool, writesTarget)
	}
	s.standIn("hdiutil", `: >"$last"`)
	return s
}

func TestAMacAppIsSignedAdHocWithoutCredentials(t *testing.T) {
	s := newMac(t)
	s.mustRun(packageMacOS + ` && test -f "$OUT/rookery-$VERSION-macos-universal.dmg"`)
	wantInOrder(t, s.calls(), "lipo -create", "rookery-arm64", "rookery-amd64", "codesign --force --sign - ", "hdiutil create")
	if strings.Contains(s.calls(), "notarytool") {
		t.Error("Apple was asked to notarise")
	}
	if plist := s.mustRun(`cat "$WORK/volume/$NAME.app/Contents/Info.plist"`); strings.Contains(plist, "@") {
		t.Errorf("a detail was not filled in:\n%s", plist)
	}
}

func TestAMacAppDeclaresPGNAndTheLocalNetwork(t *testing.T) {
	s := newMac(t)
	s.mustRun(packageMacOS)
	var plist struct {
		Keys []string `xml:"dict>key"`
	}
	if err := xml.Unmarshal([]byte(s.mustRun(`cat "$WORK/volume/$NAME.app/Contents/Info.plist"`)), &plist); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, strings.Join(plist.Keys, " "),
		"CFBundleDocumentTypes", "UTImportedTypeDeclarations", "NSLocalNetworkUsageDescription", "NSBonjourServices")
}

func TestAMacImageIsNotarisedWithCredentials(t *testing.T) {
	s := newMac(t)
	s.mustRun(signed + notarised + packageMacOS)
	wantInOrder(t, s.calls(), "--sign Someone --options runtime", "hdiutil create", "--sign Someone", "notarytool submit", "stapler staple")
}

func TestNotarisingWithoutAnIdentityIsRefused(t *testing.T) {
	said, err := newMac(t).run(notarised + packageMacOS)
	if err == nil {
		t.Error("the script succeeded")
	}
	wantInOrder(t, said, "MACOS_SIGN_IDENTITY")
}

func TestTheWindowsPackagesCreditTheCRuntime(t *testing.T) {
	s := newSandbox(t)
	for _, tool := range []string{"go", "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-windres", "makensis", "zip"} {
		s.standIn(tool, writesTarget)
	}
	licences := s.mustRun(`sh scripts/package/windows.sh && cat "$WORK/$NAME/LICENCES.txt"`)
	wantInOrder(t, licences, "The Rookery authors", "The Go Authors", "The MinGW-w64 runtime, in rookery.exe\r\n")
}
