// Package package_test runs the packaging scripts with stand-ins for the
// compiler and the other systems' tools, so it takes seconds.
package package_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// sandbox is an empty home, with a folder of stand-ins first on the search path.
type sandbox struct {
	t                      *testing.T
	home, tools, work, out string
}

func newSandbox(t *testing.T) sandbox {
	return sandbox{t: t, home: t.TempDir(), tools: t.TempDir(), work: t.TempDir(), out: t.TempDir()}
}

// standIn makes a tool that notes how it was called and then runs the script.
// There, $target is the argument that follows -o or -output.
func (s sandbox) standIn(name, script string) (path string) {
	s.t.Helper()
	const preamble = `#!/bin/sh
echo "${0##*/} $*" >>"${0%/*}/calls"
for last; do
	case $before in -o | -output) target=$last ;; esac
	before=$last
done
`
	path = filepath.Join(s.tools, name)
	if err := os.WriteFile(path, []byte(preamble+script+"\n"), 0o700); err != nil {
		s.t.Fatal(err)
	}
	return path
}

func (s sandbox) calls() string { return s.read(s.tools, "calls") }

// run runs a command line in the checkout, with the details that all.sh exports.
func (s sandbox) run(line string, arguments ...string) (output string, err error) {
	shell := exec.CommandContext(s.t.Context(), "sh",
		append([]string{"-c", ". scripts/package/details.sh && " + line, "sh"}, arguments...)...)
	shell.Dir = "../.."
	shell.Env = []string{"HOME=" + s.home, "PATH=" + s.tools + ":" + os.Getenv("PATH"), "WORK=" + s.work, "OUT=" + s.out}
	said, err := shell.CombinedOutput()
	return string(said), err
}

func (s sandbox) mustRun(line string, arguments ...string) (output string) {
	s.t.Helper()
	output, err := s.run(line, arguments...)
	if err != nil {
		s.t.Fatalf("%s: %v\n%s", line, err, output)
	}
	return output
}

func (s sandbox) read(path ...string) string {
	s.t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		s.t.Fatal(err)
	}
	return string(content)
}

func wantInOrder(t *testing.T, whole string, parts ...string) {
	t.Helper()
	rest := whole
	for _, part := range parts {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing or out of order in:\n%.2000s", part, whole)
		}
	}
}
