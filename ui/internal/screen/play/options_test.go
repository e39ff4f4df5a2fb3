package play

import (
	"testing"

	"rookery/core/board"
	"rookery/ui/internal/text"
)

func TestRulesAreKingCaptureAtFirstAndThenRemembered(t *testing.T) {
	folder := t.TempDir()
	d := launch(t, folder)
	d.Press("action.start")
	d.wantRules(board.KingCapture)

	launch(t, folder).PressLabel(text.Rules(board.Standard))

	d = launch(t, folder)
	d.Press("action.start")
	d.wantRules(board.Standard)
}

func TestRulesAreWithinReachInEveryStateAndApplyToTheNextStart(t *testing.T) {
	for _, state := range states {
		t.Run(state.name, func(t *testing.T) {
			d := launch(t, t.TempDir())
			state.reach(d)
			hasGame := d.Room.Record().Exists()
			if hasGame {
				d.screen.panel.optionsToggle.Press()
			}
			d.PressLabel(text.Rules(board.Standard))
			if hasGame {
				d.wantRules(board.KingCapture)
			}
			d.Press("action.start")
			d.wantRules(board.Standard)
		})
	}
}

func TestChess960ByNumber(t *testing.T) {
	d := launch(t, t.TempDir())
	d.PressLabel(text.Rules(board.Chess960))
	for _, bad := range []string{"960", "-1", "seven"} {
		d.Fill("options.arrangement-hint", bad)
		d.Press("action.start")
		d.WantWords(text.Explain(&board.ArrangementError{Text: bad}))
		d.wantGame(text.Get("headline.ready"), 0)
	}
	d.Fill("options.arrangement-hint", " 959 ")
	d.Press("action.start")
	d.wantGame(whiteToMove, 0)
	if got, _ := d.Room.Record().Current().Arrangement(); got != 959 {
		t.Errorf("started arrangement %d, want 959", got)
	}
}

func TestARandomChess960GameIsTheOnePreviewed(t *testing.T) {
	d := launch(t, t.TempDir())
	d.PressLabel(text.Rules(board.Chess960))
	previewed := d.screen.board.View().Placement
	d.Press("action.start")
	d.wantRules(board.Chess960)
	if d.Room.Record().Current().Placement() != previewed {
		t.Error("Start gave another arrangement than the board showed")
	}
}
