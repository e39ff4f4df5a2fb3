package insight

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func libraryOf(t *testing.T, games string) *library.Library {
	t.Helper()
	lib := library.New(t.TempDir())
	t.Cleanup(lib.Close)
	if games != "" {
		_, err := lib.Import(t.Context(), "games.pgn", strings.NewReader(games), int64(len(games)), pgn.Encoding{}, nil)
		must(t, err)
	}
	return lib
}

func read(t *testing.T, lib *library.Library, query library.Query) *Selection {
	t.Helper()
	selection, err := Select(t.Context(), lib, query)
	must(t, err)
	must(t, selection.Read(t.Context(), nil, nil))
	return selection
}

// In the first game Ann is winning, blunders with five seconds left, and loses on time.
const annsGames = `[White "Ann"] [Black "Bo"] [Date "2024.03.01"] [WhiteElo "1500"] [BlackElo "1700"] [TimeControl "60+0"] [Termination "Time forfeit"]
1. e4 {[%eval 0.2] [%clk 0:01:00]} c5 {[%eval 4] [%clk 0:01:00]} 2. Nf3 {[%eval 4] [%clk 0:00:05.3]} d6 {[%eval 4] [%clk 0:00:50]}
3. d4 {[%eval -8] [%clk 0:00:02]} cxd4 {[%eval -8] [%clk 0:00:45]} 4. Nxd4 {[%eval -8] [%clk 0:00:01]} 0-1

[White "Ann B"] [Black "Cy"] [Date "2024.03.02"] [TimeControl "600"]
1. e4 c5 2. c3 1-0

[White "Bo"] [Black "Ann"] [Date "2024.03.03"] [WhiteElo "1450"] [BlackElo "1510"]
1. d4 d5 1/2-1/2

[White "Ann"] [Black "Bo"]
1. c4 *

[White "Ann"] [Black "Bo"] [FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]
1. e4 1-0

[White "Anna"] [Black "Bo"]
1. b4 1-0
`

func annsLibrary(t *testing.T) (*library.Library, library.Query) {
	t.Helper()
	lib := libraryOf(t, annsGames)
	must(t, lib.JoinSpellings("Ann", "Ann B"))
	return lib, library.Query{Player: library.Named("Ann")}
}

func TestAReportCountsThePlayersSideOfFinishedGames(t *testing.T) {
	lib, query := annsLibrary(t)
	s := read(t, lib, query)
	r := s.Report()
	sicilian, short := r.Openings[board.White][0], r.TimeLeft[len(r.TimeLeft)-1]
	for name, c := range map[string][2]string{
		"games":      {fmt.Sprint(len(s.Games), len(s.LeftOut), s.Games.Score(), s.Games.Rating()), "3 2 0.5 1510"},
		"dates":      {fmt.Sprint(s.Games.Dates()), "2024-03-01 2024-03-03"},
		"evaluated":  {fmt.Sprint(len(s.Games.Evaluated()), len(s.Games.Reviewed()), s.Games.Unreviewed()[2].Date), "1 0 2024-03-01"},
		"opening":    {fmt.Sprint(sicilian.Name, len(sicilian.Games), sicilian.Variations[0].Key), "Sicilian Defense2Alapin Variation"},
		"speeds":     {fmt.Sprint(len(r.Speeds), r.Speeds[0].Key, r.Speeds[1].Key), fmt.Sprint(2, Bullet, Rapid)},
		"opponents":  {fmt.Sprint(len(r.Strengths), r.Strengths[0].Key, r.Strengths[1].Key), fmt.Sprint(2, Similar, Stronger)},
		"open moves": {fmt.Sprint(len(r.Phases), r.Phases[0].Count, len(r.Phases[0].Mistakes)), "1 3 1"},
		"time left":  {fmt.Sprint(short.Key, short.Count, short.Mistakes[0].Ply), fmt.Sprint(UnderTenth, 1, 5)},
		"turns":      {fmt.Sprint(len(r.Slipped), len(r.Slips), len(r.Losing), len(r.Saved), len(r.LostOnTime)), "1 1 1 0 1"},
		"verdicts":   {fmt.Sprint(len(r.Findings), len(r.Kinds), len(r.Slips.Reviewed())), "0 0 0"},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: got %s, want %s", name, c[0], c[1])
		}
	}
	s.KeepSpeed(Rapid)
	if len(s.Games) != 1 || s.Games.Score() != Won {
		t.Errorf("%d rapid games score %v", len(s.Games), s.Games.Score())
	}
}

func TestAProfileFollowsThePlayersOwnMoves(t *testing.T) {
	lib, query := annsLibrary(t)
	s, err := Select(t.Context(), lib, query)
	must(t, err)
	profile, err := s.Profile()
	must(t, err)
	white, black := profile.Lines[board.White], profile.Lines[board.Black]
	is := func(line Line, moves string, games int) bool {
		return slices.Equal(line.Moves, chesstest.Moves(t, board.Start(board.Standard), moves)) && len(line.Games) == games
	}
	if len(white) != 1 || !is(white[0], "e4", 2) || !is(white[0].Next[0], "e4 c5 c3", 1) || !is(white[0].Next[1].Next[0], "e4 c5 Nf3 d6 d4", 1) {
		t.Errorf("as White: %v", white)
	}
	if len(black) != 1 || !is(black[0], "d4 d5", 1) || black[0].Next != nil {
		t.Errorf("as Black: %v", black)
	}
}

func TestWhichRoomsCount(t *testing.T) {
	computer := record.Against(record.AtLevel(3), board.Black)
	for name, c := range map[string]struct {
		rules      board.Rules
		fen        string
		players    record.Players
		read, want bool
	}{
		"the usual start":   {board.Standard, "", computer, true, true},
		"an arrangement":    {board.Chess960, "nqrkbbrn/pppppppp/8/8/8/8/PPPPPPPP/NQRKBBRN w KQkq - 0 1", computer, true, true},
		"an ending":         {board.Standard, "3qk3/8/8/8/8/8/4P3/4K3 w", computer, true, false},
		"a Chess960 ending": {board.Chess960, "3qk3/8/8/8/8/8/4P3/4K3 w", computer, true, false},
		"not read yet":      {board.Standard, "3qk3/8/8/8/8/8/4P3/4K3 w", computer, false, false},
		"both sides":        {board.Standard, "", record.Players{}, true, false},
	} {
		lib, game := libraryOf(t, ""), store.Game{ID: store.NewID(), Players: c.players}
		game.Record = chesstest.Game(t, c.rules, c.fen, "e4").WithOutcome(record.Outcome{Reason: record.Resignation, Winner: record.BlackWins})
		var load library.RoomLoader
		if c.read {
			load = func(store.ID) (store.Game, error) { return game, nil }
		}
		lib.SetRooms([]store.Summary{game.Summary()}, load)
		s, err := Select(t.Context(), lib, library.Query{Player: library.Me("")})
		must(t, err)
		if levels := s.Report().Computers; (len(levels) == 1) != c.want || (len(s.LeftOut) == 1) == c.want {
			t.Errorf("%s: %v, and %d left out", name, levels, len(s.LeftOut))
		}
	}
}

func TestSpeeds(t *testing.T) {
	for control, want := range map[string]Speed{
		"120+1": Bullet, "180": Blitz, "300+3": Blitz, "300+5": Rapid, "900+10": Rapid, "1500": Classical, "40/7200:3600": Classical,
		"1/86400": Untimed, "-": Untimed, "?": UnknownSpeed, "": UnknownSpeed, "NaN": UnknownSpeed, "0": UnknownSpeed, "60+x": UnknownSpeed,
	} {
		if got := speedOf(record.Tags{{Name: "TimeControl", Value: control}}, board.White); got != want {
			t.Errorf("%q is speed %d, want %d", control, got, want)
		}
	}
}

func TestPhases(t *testing.T) {
	for fen, want := range map[string]Phase{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 12": OpeningPhase,
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 13": Middlegame,
		"r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/R1BQKB1R w - - 0 9":  Middlegame,
		"r1b1k2r/pppppppp/8/8/8/8/PPPPPPPP/R1B1K2R w - - 0 11":   Endgame,
	} {
		if got := phaseOf(new(chesstest.Position(t, board.Standard, fen))); got != want {
			t.Errorf("%s is phase %d, want %d", fen, got, want)
		}
	}
}

func TestATrendHasEveryDatedGameOnceFromTheOldest(t *testing.T) {
	for count, want := range map[int]int{0: 0, 3: 1, 19: 1, 20: 2, 1000: 12} {
		games := Group{{}}
		for day := range count {
			games = slices.Insert(games, 0, &Game{GameSummary: library.GameSummary{Date: library.Date(1 + day)}})
		}
		runs := runsOf(games)
		slices.Reverse(runs)
		if len(runs) != want || !slices.Equal(slices.Concat(runs...), games[:count]) {
			t.Errorf("%d games make %d runs", count, len(runs))
		}
	}
}

func TestAFilterLeavesTheUsualScoreAloneAndKingCaptureIsKeptApart(t *testing.T) {
	lib := libraryOf(t, `[White "Ann"] [Result "1-0"] 1. e4 1-0
[White "Ann"] [Result "1-0"] 1. d4 1-0
[Black "Ann"] [Result "1-0"] 1. c4 1-0
[White "Ann"] [Variant "King capture"] [Result "0-1"] 1. f3 0-1`)
	query := library.Query{Player: library.Named("Ann")}
	all := read(t, lib, query)
	query.Sides = []board.Color{board.Black}
	asBlack := read(t, lib, query)
	if len(all.Games) != 3 || len(all.LeftOut) != 1 || len(asBlack.Games) != 1 || len(asBlack.LeftOut) != 0 {
		t.Errorf("%d and %d games count", len(all.Games), len(asBlack.Games))
	}
	if got, want := asBlack.Games.Expected(), all.Games.With(board.Black).Expected(); got != want {
		t.Errorf("with the filter %v is usual, and without it %v", got, want)
	}
}
