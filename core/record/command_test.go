package record

import (
	"strings"
	"testing"
)

func FuzzCommandAgreesWithThePattern(f *testing.F) {
	for _, seed := range []string{
		"[%clk 0:03:00]", "a [%eval 0.1] [%clk  1:00 ] b", "[%clkx 1][%clk 2]", "[%clk [%clk 3]", "[%clk]", "[%clk", "[%clk:4]", "[%[%clk 5]", "[%clk\n6]", "[%clk][%clk 7]",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, comment string) {
		want := ""
		for _, found := range command.FindAllStringSubmatch(comment, -1) {
			if found[1] == "clk" {
				want = strings.TrimSpace(found[2])
				break
			}
		}
		if got := Comment(comment).Command("clk"); got != want {
			t.Errorf("%q gives %q, want %q", comment, got, want)
		}
	})
}
