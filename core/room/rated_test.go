package room_test

import (
	"testing"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/room"
)

func TestOnlyAnUnaidedGameFromTheStartIsRated(t *testing.T) {
	setUp, err := board.ParseFEN(board.KingCapture, "4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1")
	must(t, err)
	restart := func(start board.Position, against record.Player) func(*room.Room) error {
		return func(r *room.Room) error {
			return r.Start(room.Plan{Start: start, Players: record.Against(against, board.Black)})
		}
	}
	usual := board.Start(board.KingCapture)
	for name, c := range map[string]struct {
		step  func(*room.Room) error
		rated bool
	}{
		"stopped and continued": {func(r *room.Room) error { must(t, r.End()); return r.Continue() }, true},
		"Chess960":              {restart(board.Start(board.Chess960), record.AtLevel(3)), true},
		"a hint":                {func(r *room.Room) error { return r.NoteHelp(r.Game().ID) }, false},
		"a takeback":            {(*room.Room).Undo, false},
		"played on":             {func(r *room.Room) error { return r.PlayOn(r.Game(), 2) }, false},
		"set up":                {restart(setUp, record.AtLevel(3)), false},
		"full strength":         {restart(usual, record.AtRating(record.FullStrength)), false},
		"an added engine":       {restart(usual, record.Added("Fish")), false},
		"a friend":              {restart(usual, record.Player{}), false},
	} {
		computer := newComputer(t)
		p := computer.launch()
		startAgainst(t, p.Room, levelAsBlack, "e2e4 e7e5")
		must(t, c.step(p.Room))
		p = computer.restart(p)
		play(t, p.Room, "a2a3 a7a6")
		must(t, p.Resign(board.White))
		games, err := p.RatedGames()
		must(t, err)
		if counted := len(games) == 1 && games[0].Points == record.Loss && games[0].Opponent == 800; counted != c.rated || len(games) > 1 {
			t.Errorf("%s: %+v", name, games)
		}
	}
}

func TestAGameGivenUpBeforeBothHaveMovedIsNotRated(t *testing.T) {
	r := emptyRoom(t)
	startAgainst(t, r, levelAsWhite, "e2e4")
	must(t, r.Resign(board.Black))
	if games, err := r.RatedGames(); err != nil || len(games) > 0 {
		t.Errorf("%+v, %v", games, err)
	}
}
