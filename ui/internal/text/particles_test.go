package text

import (
	"strings"
	"testing"
)

func TestParticlesFollowTheFinalSound(t *testing.T) {
	for want, values := range map[string][]noun{
		"가를는와로":  {"나이트", "e2", "e4", "a5", "9", "2.5", "q", `"e9"`, "rooms.db", "Rookery", "--clock-hour", "ㅏ", "", `"?"`},
		"이을은과로":  {"파일", "a1", "h7", "e8", `"Qh7+"`, "r", "L", "castle", "ㄹ"},
		"이을은과으로": {"백", "흑", "폰", "비숍", "룩", "퀸", "킹", "Nf3", "c6", "10", "38.0", "n", "--room", "king", "rook", "ㅋ", "\u1111\u1169\u11ab"},
	} {
		for _, n := range values {
			all := n.Subject() + n.Object() + n.Topic() + n.With() + n.Toward()
			if got := strings.ReplaceAll(all, string(n), ""); got != want {
				t.Errorf("%q takes %s, want %s", n, got, want)
			}
		}
	}
}
