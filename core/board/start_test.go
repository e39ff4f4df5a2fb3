package board_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"rookery/core/board"
)

func backRank(t *testing.T, a board.Arrangement) (board.Position, string) {
	t.Helper()
	p, err := board.Start960(a)
	if err != nil {
		t.Fatal(err)
	}
	return p, strings.ToUpper(p.FEN()[:8])
}

func TestUsualStart(t *testing.T) {
	for rules, want := range map[board.Rules]string{
		board.Standard:    startFEN,
		board.KingCapture: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1",
	} {
		p := board.Start(rules)
		assertFEN(t, &p, want)
		if p != *position(t, rules, want) {
			t.Errorf("the %v start differs from its own FEN", rules)
		}
	}
}

func TestWhiteMovesFirstAndTheTurnPasses(t *testing.T) {
	for _, rules := range board.AllRules() {
		p := board.Start(rules)
		for ply, want := range []board.Color{board.White, board.Black, board.White, board.Black} {
			if p.Turn() != want || p.FullMove() != ply/2+1 {
				t.Errorf("%v, ply %d: move %d of %v", rules, ply, p.FullMove(), p.Turn())
			}
			p.PlayUnchecked(p.AppendMoves(nil)[0])
		}
	}
}

func TestKnownArrangements(t *testing.T) {
	for number, want := range map[board.Arrangement]string{
		0: "BBQNNRKR", 1: "BQNBNRKR", 2: "BQNNRBKR", 3: "BQNNRKRB", 96: "BBQNRNKR",
		518: "RNBQKBNR", 534: "RNBKQBNR", 959: "RKRNNQBB",
	} {
		if _, got := backRank(t, number); got != want {
			t.Errorf("arrangement %d = %s, want %s", number, got, want)
		}
	}
}

func TestAll960ArrangementsAreDistinctAndLawful(t *testing.T) {
	kingBetweenRooks := regexp.MustCompile("R.*K.*R")
	seen := map[string]bool{}
	for number := range board.Arrangement(960) {
		p, rank := backRank(t, number)
		seen[rank] = true
		assertFEN(t, &p, strings.ToLower(rank)+"/pppppppp/8/8/8/8/PPPPPPPP/"+rank+" w KQkq - 0 1")
		for letter, want := range map[string]int{"K": 1, "Q": 1, "R": 2, "B": 2, "N": 2} {
			if strings.Count(rank, letter) != want {
				t.Errorf("%s does not have %d of %s", rank, want, letter)
			}
		}
		if !kingBetweenRooks.MatchString(rank) || strings.Index(rank, "B")%2 == strings.LastIndex(rank, "B")%2 {
			t.Errorf("%s is not lawful", rank)
		}
		if got, ok := position(t, board.Chess960, p.FEN()).Arrangement(); got != number || !ok {
			t.Errorf("%s is numbered %d, %v, want %d", rank, got, ok, number)
		}
		if got, err := board.ParseArrangement(strconv.Itoa(int(number))); got != number || err != nil {
			t.Errorf("%d is read as %d, %v", number, got, err)
		}
	}
	if len(seen) != 960 {
		t.Errorf("%d distinct arrangements", len(seen))
	}
}

func TestChess960StartsAtRandom(t *testing.T) {
	seen := map[board.Arrangement]bool{}
	for range 50 {
		p := board.Start(board.Chess960)
		number, ok := p.Arrangement()
		if !ok {
			t.Fatalf("%q is no arrangement", p.FEN())
		}
		seen[number] = true
	}
	if len(seen) < 25 {
		t.Errorf("50 starts gave only %d arrangements", len(seen))
	}
}

func TestOnlyAStartHasAnArrangement(t *testing.T) {
	if number, ok := position(t, board.Chess960, startFEN, "e2e4").Arrangement(); ok {
		t.Errorf("the position after e4 is numbered %d", number)
	}
}

func TestArrangementOutOfRange(t *testing.T) {
	for _, text := range []string{"960", "-1", "", "x", "1.5", "65536"} {
		_, err := board.ParseArrangement(text)
		assertError(t, err, &board.ArrangementError{Text: text})
	}
	_, err := board.Start960(960)
	assertError(t, err, &board.ArrangementError{Text: "960"})
}
