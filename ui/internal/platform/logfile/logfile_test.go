package logfile

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	folderVariable = "LOGFILE_TEST_FOLDER"
	panicVariable  = "LOGFILE_TEST_PANIC"
)

// TestMain doubles as a small program, since Start changes the whole process.
func TestMain(m *testing.M) {
	folder := os.Getenv(folderVariable)
	if folder == "" {
		m.Run()
		return
	}
	fmt.Print(Start(folder))
	log.Print("launched")
	if reason := os.Getenv(panicVariable); reason != "" {
		panic(reason)
	}
}

// launch returns the crash log that the program was told to mention.
func launch(t *testing.T, folder, panicWith string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), folderVariable+"="+folder, panicVariable+"="+panicWith)
	out, err := cmd.Output()
	if (err != nil) != (panicWith != "") {
		t.Fatalf("told to panic with %q: %v", panicWith, err)
	}
	return string(out)
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEachPanicIsLoggedAndMentionedOnce(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	for _, reason := range []string{"first crash", "second crash"} {
		if early := launch(t, folder, reason); early != "" {
			t.Errorf("%q was mentioned before the %s", early, reason)
		}
		if trace := read(t, launch(t, folder, "")); !strings.Contains(trace, "panic: "+reason) || !strings.Contains(trace, "TestMain") {
			t.Errorf("the crash log holds %q", trace)
		}
	}
}

func TestALargeLogIsPutAside(t *testing.T) {
	folder, full := t.TempDir(), strings.Repeat("x", maxLogSize+1)
	path := filepath.Join(folder, logName)
	if err := os.WriteFile(path, []byte(full), 0o600); err != nil {
		t.Fatal(err)
	}
	launch(t, folder, "")
	launch(t, folder, "")
	if current := read(t, path); strings.Count(current, "launched") != 2 || len(current) > maxLogSize || read(t, path+".old") != full {
		t.Errorf("the log holds %d bytes: %.80q", len(current), current)
	}
}

func TestAFolderThatCannotBeMadeStopsNothing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if got := launch(t, filepath.Join(file, "below"), ""); got != "" {
		t.Errorf("%q was mentioned", got)
	}
}
