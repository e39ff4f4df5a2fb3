package boardview

import (
	"slices"
	"testing"

	"rookery/core/board"
)

// stroke is a press on its first point and a release on its last.
type stroke []point

func click(name string) stroke { return stroke{middleOf(name)} }

func TestGesture(t *testing.T) {
	e2, e4 := middleOf("e2"), middleOf("e4")
	for _, c := range []struct {
		name, fen string
		strokes   []stroke
		asked     []string
		selected  string
	}{
		{"a click selects", opening, []stroke{click("e2")}, nil, "e2"},
		{"click-click", opening, []stroke{click("e2"), click("e4")}, []string{"e2e4"}, ""},
		{"drag", opening, []stroke{{e2, middleOf("e3"), e4}}, []string{"e2e4"}, ""},
		{"drag of a selected piece", opening, []stroke{click("e2"), {e2, e4}}, []string{"e2e4"}, ""},
		{"a wobble across an edge is a click", opening, []stroke{{e2.plus(0, -0.45), e2.plus(0, -0.6)}}, nil, "e2"},
		{"a wobble on the target", opening, []stroke{click("e2"), {e4.plus(0.45, 0), e4.plus(0.6, 0)}}, []string{"e2e4"}, ""},
		{"a drop on the same square is a click", opening, []stroke{{e2, e4, e2}}, nil, "e2"},
		{"a second click deselects", opening, []stroke{click("e2"), click("e2")}, nil, ""},
		{"a drop off the board", opening, []stroke{{e2, {8.5, 4}}}, nil, ""},
		{"another piece is selected", opening, []stroke{click("e2"), click("g1")}, nil, "g1"},
		{"an empty square", opening, []stroke{click("e4")}, nil, ""},
		{"an illegal move is asked for, to be explained", opening, []stroke{click("e2"), click("e5")}, []string{"e2e5"}, ""},
		{"so is the other side's piece", opening, []stroke{click("e7")}, []string{"e7e7"}, ""},
		{"and blocked castling", opening, []stroke{click("e1"), click("h1")}, []string{"e1h1"}, "h1"},
		{"castling by a click on the rook", castling, []stroke{click("e1"), click("h1")}, []string{"e1h1"}, ""},
		{"castling by a drop on the rook", castling, []stroke{{middleOf("e1"), middleOf("a1")}}, []string{"e1a1"}, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			view, g := playable(positionOf(t, c.fen)), noGesture()
			var asked []string
			note := func(request board.Request, made bool) {
				if made {
					asked = append(asked, request.From.String()+request.To.String())
				}
			}
			for _, s := range c.strokes {
				note(g.press(&view, whiteBelow.squareAt(s[0]), s[0]))
				for _, at := range s {
					g.drag(at)
				}
				note(g.release(whiteBelow.squareAt(s[len(s)-1]), s[len(s)-1]))
			}
			selected := ""
			if g.selected != board.NoSquare {
				selected = g.selected.String()
			}
			if !slices.Equal(asked, c.asked) || selected != c.selected || g.pressed {
				t.Errorf("asked for %v with gesture %+v, want %v with %q selected", asked, g, c.asked, c.selected)
			}
		})
	}
}
