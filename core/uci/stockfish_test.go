package uci

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func install(t *testing.T, parts ...string) string {
	t.Helper()
	path := filepath.Join(parts...)
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, nil, 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestStockfishIsFoundWhereItsArchiveUnpacks(t *testing.T) {
	root := t.TempDir()
	find := func() string {
		path, _ := findStockfishIn(usualFolders("windows", func(name string) string { return filepath.Join(root, name) }))
		return path
	}
	install(t, root, "ProgramFiles", "Other", "stockfish")
	if got := find(); got != "" {
		t.Errorf("found %s in a stranger's folder", got)
	}
	if want := install(t, root, "ProgramFiles", "Stockfish 17", "stockfish", "stockfish-x86-64-avx2"); find() != want {
		t.Errorf("found %q, not an official build", find())
	}
	if want := install(t, root, "ProgramData", "chocolatey", "bin", "stockfish"); find() != want {
		t.Errorf("found %q, not the plain name", find())
	}
}

func TestTheWorkingFolderIsNotSearched(t *testing.T) {
	t.Chdir(filepath.Dir(filepath.Dir(install(t, t.TempDir(), "bin", "stockfish"))))
	if path, found := findStockfishIn([]string{"", ".", "bin"}); found {
		t.Errorf("found %s", path)
	}
}
