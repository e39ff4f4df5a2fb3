//go:build !unix

package uitest

import "testing"

// WantNoChildren can only ask on Unix.
func WantNoChildren(t testing.TB) { t.Log("child processes are not checked on this system") }
