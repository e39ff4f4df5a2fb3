package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func writing(content string) func(string) error {
	return func(temp string) error { return os.WriteFile(temp, []byte(content), 0o600) }
}

func wantOnly(t *testing.T, path, content string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != content {
		t.Errorf("the file holds %q (%v), want %q", got, err, content)
	}
	if entries, err := os.ReadDir(filepath.Dir(path)); err != nil || len(entries) != 1 {
		t.Errorf("the folder holds %v (%v)", entries, err)
	}
}

func TestAFailureLeavesTheOldFileAndNoDraft(t *testing.T) {
	path, failure := filepath.Join(t.TempDir(), "file"), errors.New("failed")
	if err := Replace(path, writing("old")); err != nil {
		t.Fatal(err)
	}
	err := Replace(path, func(temp string) error { return errors.Join(writing("half")(temp), failure) })
	if !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
	wantOnly(t, path, "old")
}

func TestWhatAKillLeftIsRemoved(t *testing.T) {
	parent := t.TempDir()
	left, path := filepath.Join(parent, folderPrefix+"1"), filepath.Join(parent, "file")
	err := errors.Join(os.Mkdir(left, 0o700), writing("half")(filepath.Join(left, "draft-rooms123")), Replace(path, writing("new")))
	if err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new")
}

func TestADraftInUseIsLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	err := Replace(path, func(temp string) error {
		return errors.Join(writing("slow")(temp), Replace(path, writing("quick")))
	})
	if err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "slow")
}

func TestAFolderNotYetLockedIsLeftAloneUntilItIsOld(t *testing.T) {
	parent := t.TempDir()
	made, path := filepath.Join(parent, folderPrefix+"1"), filepath.Join(parent, "file")
	if err := errors.Join(os.Mkdir(made, 0o700), Replace(path, writing("old"))); err != nil {
		t.Fatal(err)
	}
	yesterday := time.Now().AddDate(0, 0, -1)
	if err := os.Chtimes(made, yesterday, yesterday); err != nil {
		t.Fatalf("another writer's new folder was removed: %v", err)
	}
	if err := Replace(path, writing("new")); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new")
}

func TestAWriterKilledBeforeItsFirstByteLeavesNothingForLong(t *testing.T) {
	path, killed := filepath.Join(t.TempDir(), "file"), t.TempDir()
	err := Replace(path, func(temp string) error {
		return errors.Join(os.CopyFS(killed, os.DirFS(filepath.Dir(path))), writing("old")(temp))
	})
	path = filepath.Join(killed, "file")
	if err := errors.Join(err, Replace(path, writing("new"))); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new")
}
