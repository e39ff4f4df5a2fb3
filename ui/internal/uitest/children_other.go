//go:build !unix

package uitest

import "testing"

// WantNoChildren can only ask on Unix.
func WantNoChildren(t *testing.T) { t.Log("child processes are not checked on this system") }
