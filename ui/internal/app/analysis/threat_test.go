package analysis

import (
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/app/task"
)

// threatIn returns the first move of the threat that a real engine finds, or "" if it finds none.
func threatIn(t *testing.T, analyst review.Analyst, effort time.Duration, game record.Record) string {
	t.Helper()
	posted := make(chan func(), 100)
	runner := task.NewRunner(task.Real(func(run func()) { posted <- run }))
	a := New(runner, func() {})
	defer runner.Close()
	defer a.Stop()
	a.Effort = effort
	a.Follow(analyst, game, Options{Lines: 3, Threat: true})
	for a.Result().Threat.State == Seeking {
		(<-posted)()
	}
	if a.Result().Err != nil {
		t.Fatal(a.Result().Err)
	}
	if threat := a.Result().Threat; threat.State == Threatened {
		return threat.Game.Start.SAN(threat.Line.Moves[0])
	}
	return ""
}

func TestTheBuiltInEngineFindsThreatsUnderAllRules(t *testing.T) {
	for _, c := range []struct {
		rules     board.Rules
		fen, want string
	}{
		{board.Standard, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", ""},
		{board.Standard, "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2", "Nxe5"},
		{board.Chess960, "1r4k1/5ppp/8/8/8/8/R4PPP/6K1 w - - 0 1", "Rb1#"},
		{board.KingCapture, "4k3/8/8/8/8/8/4r3/R3K3 w - - 0 1", "Rxe1#"},
	} {
		position, err := board.ParseFEN(c.rules, c.fen)
		if err != nil {
			t.Fatal(err)
		}
		if got := threatIn(t, review.BuiltIn(), time.Second, record.New(position)); got != c.want {
			t.Errorf("%v %s: the threat is %q, want %q", c.rules, c.fen, got, c.want)
		}
	}
}
