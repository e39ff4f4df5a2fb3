package main

import (
	"bytes"
	"os"
	"os/exec"
	"testing"
)

// The test binary has linked and started every package that the real one does.
func TestNothingIsLoggedToStandardErrorAtStartUp(t *testing.T) {
	var stderr bytes.Buffer
	self := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^$")
	self.Env = append(os.Environ(), "LANGUAGE=", "LC_ALL=C", "LANG=C")
	self.Stderr = &stderr
	if err := self.Run(); err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(stderr.Bytes(), []byte("Fyne")) {
		t.Errorf("standard error holds %q", stderr.String())
	}
}
