package library

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheRemovedGamesAreReadAndWrittenUnchanged(t *testing.T) {
	want, err := os.ReadFile(filepath.Join("testdata", RemovedGamesFile))
	if err != nil {
		t.Fatal(err)
	}
	from, to := &Library{folder: "testdata"}, &Library{folder: t.TempDir()}
	err = to.writeRemoved(from.readRemoved())
	if got, _ := os.ReadFile(to.removedPath()); err != nil || string(got) != strings.ReplaceAll(string(want), "\r", "") {
		t.Errorf("wrote %s, with %v", got, err)
	}
}
