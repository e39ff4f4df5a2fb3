package online

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTheStoredAccountsAreReadAndWrittenUnchanged(t *testing.T) {
	want, err := os.ReadFile(filepath.Join("testdata", AccountsFile))
	if err != nil {
		t.Fatal(err)
	}
	accounts := AccountsIn(t.TempDir())
	if err := os.WriteFile(accounts.path, []byte("{slip"), 0o600); err != nil {
		t.Fatal(err)
	}
	err = accounts.Merge(string(want), true)
	if got, _ := os.ReadFile(accounts.path); err != nil || string(got) != strings.ReplaceAll(string(want), "\r", "") {
		t.Errorf("wrote %s, with %v", got, err)
	}
	if kept, _ := filepath.Glob(accounts.path + ".damaged-*"); len(kept) != 1 {
		t.Errorf("the unreadable file was kept as %v", kept)
	}
}

func TestWhichTokenLichessItselfWouldGet(t *testing.T) {
	for variable, want := range map[string]string{"": "example-token", "other": "other"} {
		c := Client{Folder: "testdata", Config: NewConfig("Rookery", "1", func(name string) string { return map[string]string{TokenVariable: variable}[name] })}
		server, err := c.Server(Lichess)
		if got := c.tokenFor(Lichess, server); err != nil || got != want || c.tokenFor(ChessCom, server) != "" {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}

func TestATokenIsStoredPrivatelyAndCanBeRemoved(t *testing.T) {
	c := Client{Folder: t.TempDir(), Config: Config{}.WithServer("http://localhost:1")}
	if err := c.SetToken("two words"); !hasProblem(err, BadToken) || strings.Contains(err.Error(), "words") {
		t.Errorf("got %v", err)
	}
	if err := c.SetToken("lip_abc"); err != nil || !c.HasToken() {
		t.Fatalf("not stored: %v", err)
	}
	if info, err := os.Stat(c.tokenPath()); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("got %v and %v", info, err)
	}
	if err := c.SetToken(""); err != nil || c.HasToken() {
		t.Errorf("not removed: %v", err)
	}
}
