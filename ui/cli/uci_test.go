package cli

import (
	"strings"
	"testing"
)

func TestBenchNeedsNoInput(t *testing.T) {
	f := newFixture(t, "", "uci", "bench")
	if code := f.run(); code != success || !strings.Contains(f.out.String(), "\nNodes searched  : ") {
		t.Errorf("exit %d after\n%s", code, &f.out)
	}
	f = newFixture(t, "", "uci", "bench", "deeply")
	if code := f.run(); code != wrongUsage || !f.warnedOnce("deeply") {
		t.Errorf("exit %d, stderr %q", code, &f.errs)
	}
}
