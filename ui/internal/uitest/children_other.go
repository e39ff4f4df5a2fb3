//go:build !unix

package uitest

import "testing"

// WantNoChildren checks nothing outside Unix.
func WantNoChildren(t testing.TB) { t.Log("child processes are not checked on this system") }
