package play

import (
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/screen/screentest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

// driver works a screen through what is visible on it.
type driver struct {
	*screentest.Rig
	screen *Screen
	t      *testing.T
}

func launch(t *testing.T, dataFolder string) driver {
	t.Helper()
	rig := screentest.Show(t, apptest.Open(t, dataFolder), screen.Play, Entry, ProposalEntry, OpeningsEntry, JoinEntry)
	return driver{rig, rig.Current().(*Screen), t}
}

func started(t *testing.T, rules board.Rules, moves string) driver {
	t.Helper()
	d := launch(t, t.TempDir())
	d.PressLabel(text.Rules(rules))
	d.Press("action.start")
	d.play(moves)
	return d
}

func (d driver) play(moves string) {
	d.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		before := d.Room.Record().Len()
		d.TypeLine(move)
		if d.Room.Record().Len() != before+1 {
			d.t.Fatalf("%s was not played: %q", move, uitest.WordsIn(d.screen.board.Content))
		}
	}
}

func (d driver) wantGame(headline string, plies int) {
	d.t.Helper()
	if got := int(d.Room.Record().Len()); d.screen.Headline() != headline || got != plies {
		d.t.Fatalf("%q after %d plies, want %q after %d", d.screen.Headline(), got, headline, plies)
	}
}

func (d driver) wantPointsShown(want bool) {
	d.t.Helper()
	if got := d.Says(text.Get("points.total")); got != want {
		d.t.Errorf("points shown = %v, want %v", got, want)
	}
}

func (d driver) wantRules(want board.Rules) {
	d.t.Helper()
	if got := d.Room.Record().Rules(); got != want {
		d.t.Errorf("the game's rules are %v, want %v", got, want)
	}
}
