package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rookery/assets"
)

func TestTheEmbeddedLicencesAreUpToDate(t *testing.T) {
	want, err := document("../..")
	if err != nil {
		t.Fatal(err)
	}
	if assets.Licences != want {
		t.Errorf("%s is out of date: run 'make licences'", output)
	}
}

func TestWhatIsNoGoPackageIsCreditedToo(t *testing.T) {
	for _, credit := range []string{"The Rookery authors", "The Go Authors", "Camilla Löwy", "SQLite", "OPEN FONT LICENSE", "Bitstream"} {
		if !strings.Contains(assets.Licences, credit) {
			t.Errorf("%q is missing", credit)
		}
	}
}

func TestAModuleWithoutALicenceIsRefused(t *testing.T) {
	m := module{path: "example.com/bare", dir: t.TempDir(), folders: map[string]bool{".": true}}
	if err := os.WriteFile(filepath.Join(m.dir, "license.go"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if files, err := m.licenceFiles(); err == nil {
		t.Errorf("found %v", files)
	}
}
