//go:build unix && !darwin

package alert

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// installTools puts scripts in place of the real tools. Each notes its name and
// arguments, then exits with its code.
func installTools(t *testing.T, exitCodes map[string]string) (calls func() string) {
	t.Helper()
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	t.Setenv("DISPLAY", "")
	for name, code := range exitCodes {
		script := "#!/bin/sh\necho " + name + ` "$@" >>"$PATH/calls"` + "\nexit " + code + "\n"
		if err := os.WriteFile(filepath.Join(folder, name), []byte(script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return func() string {
		noted, err := os.ReadFile(filepath.Join(folder, "calls"))
		if err != nil {
			t.Fatal(err)
		}
		return string(noted)
	}
}

func TestTwoMessagesMakeOneBox(t *testing.T) {
	calls := installTools(t, map[string]string{"zenity": "0", "kdialog": "0"})
	Post(Message{Text: "first"})
	Post(Message{Text: "second"})
	ShowPosted()
	ShowPosted()
	if got := calls(); strings.Count(got, "\n") != 1 || !strings.HasSuffix(got, "--text=first\n") {
		t.Errorf("the calls were %q", got)
	}
}

func TestAToolThatFailsGivesWayToTheNext(t *testing.T) {
	calls := installTools(t, map[string]string{"zenity": "1", "kdialog": "0"})
	show(Message{Title: "Rookery", Text: "<창>"})
	if got := calls(); !strings.Contains(got, "--text=<창>\nkdialog") || !strings.HasSuffix(got, "<qt>&lt;창&gt;</qt>\n") {
		t.Errorf("the calls were %q", got)
	}
}

func TestTheLastToolIsGivenEnglishInShortLines(t *testing.T) {
	calls := installTools(t, map[string]string{"xmessage": "0"})
	show(Message{Title: "Rookery", Text: "창", English: "One. Two."})
	if got := calls(); got != "xmessage -title Rookery -center One.\nTwo.\n" {
		t.Errorf("the calls were %q", got)
	}
}
