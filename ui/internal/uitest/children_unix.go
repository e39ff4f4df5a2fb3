//go:build unix

package uitest

import (
	"errors"
	"syscall"
	"testing"
)

// WantNoChildren fails the test if this process has started one that is still running, or was never waited for.
func WantNoChildren(t testing.TB) {
	t.Helper()
	if _, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil); !errors.Is(err, syscall.ECHILD) {
		t.Error("a child process is left")
	}
}
