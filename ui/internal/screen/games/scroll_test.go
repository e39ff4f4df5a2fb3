package games

import "testing"

func TestScrollingIsExactAmongAMillionRows(t *testing.T) {
	all := extent{rows: 1_000_000, view: 100, height: func(int) float32 { return 40 }}
	end := scroll{999_997, 20}
	for name, c := range map[string]struct{ got, want scroll }{
		"the end":            {all.at(1), end},
		"past the end":       {all.moved(end, 500), end},
		"one pixel up":       {all.moved(end, -1), scroll{999_997, 19}},
		"over a row":         {all.moved(end, -21), scroll{999_996, 39}},
		"past the top":       {all.moved(scroll{1, 5}, -500), scroll{}},
		"a row below":        {all.showing(scroll{}, 5), scroll{3, 20}},
		"a row in view":      {all.showing(scroll{3, 20}, 4), scroll{3, 20}},
		"a list that shrank": {extent{2, all.height, 100}.moved(end, 0), scroll{}},
	} {
		if c.got != c.want {
			t.Errorf("%s: at %v, want %v", name, c.got, c.want)
		}
	}
}
