package games

import "testing"

func TestScrollingIsExactAmongAMillionRows(t *testing.T) {
	all := viewport{rows: 1_000_000, view: 100, height: func(int) float32 { return 40 }}
	end := scrollPos{999_997, 20}
	for name, c := range map[string]struct{ got, want scrollPos }{
		"the end":            {all.at(1), end},
		"past the end":       {all.moved(end, 500), end},
		"one pixel up":       {all.moved(end, -1), scrollPos{999_997, 19}},
		"over a row":         {all.moved(end, -21), scrollPos{999_996, 39}},
		"past the top":       {all.moved(scrollPos{1, 5}, -500), scrollPos{}},
		"a row below":        {all.revealing(scrollPos{}, 5), scrollPos{3, 20}},
		"a row in view":      {all.revealing(scrollPos{3, 20}, 4), scrollPos{3, 20}},
		"a list that shrank": {viewport{2, all.height, 100}.moved(end, 0), scrollPos{}},
	} {
		if c.got != c.want {
			t.Errorf("%s: at %v, want %v", name, c.got, c.want)
		}
	}
}
