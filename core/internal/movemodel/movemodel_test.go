package movemodel

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/search"
)

func chances(p *Pass, game search.Game) map[string]float32 {
	p.Scorer.Clear()
	p.Run([]Query{{Game: game, Rating: 1500}})
	all := map[string]float32{}
	for _, m := range p.Examples[0].Moves {
		all[game.Current().SAN(m.Move)] = m.Final
	}
	return all
}

func gameOf(t *testing.T, fen, moves string) search.Game {
	t.Helper()
	start := chesstest.Position(t, board.Standard, fen)
	return search.Game{Start: start, Moves: chesstest.Moves(t, start, moves)}
}

func TestTheFileIsSmallAndComesBackTheSame(t *testing.T) {
	again, err := Embedded().Encode()
	if err != nil || len(embedded) > 4_000_000 || !bytes.Equal(again[:len(Embedded().MoveRows)], embedded[:len(Embedded().MoveRows)]) {
		t.Fatalf("%d bytes, %v", len(embedded), err)
	}
	decoded, err := Decode(again)
	if err != nil {
		t.Fatal(err)
	}
	game := gameOf(t, "", "e4 e5 Nf3")
	if a, b := chances(NewPass(Embedded(), 1), game)["Nc6"], chances(NewPass(decoded, 1), game)["Nc6"]; math.Abs(float64(a-b)) > 1e-3 {
		t.Errorf("Nc6 has %v, and then %v", a, b)
	}
	if _, err := Decode(again[1:]); err == nil {
		t.Error("a short file was read")
	}
}

func TestItKnowsThePlainMovesWithOrWithoutTheirHistory(t *testing.T) {
	pass := NewPass(Embedded(), 1)
	for moves, want := range map[string]string{
		"e4 e5 Nf3": "Nc6", "e4 e5 Nf3 Qh4": "Nxh4", "e4 e5 Bc4 Nc6 Qh5 Nf6": "Qxf7#", "e4 c5 Nf3 d6 d4 cxd4": "Nxd4",
	} {
		game := gameOf(t, "", moves)
		for _, shown := range []search.Game{game, {Start: *game.Current()}} {
			if got := chances(pass, shown)[want]; got < 0.4 {
				t.Errorf("after %s, with %d moves shown, %s has %.2f", moves, len(shown.Moves), want, got)
			}
		}
	}
}

// The vector code does not check that a row exists.
func TestEveryRowExistsAndTheChancesAddUpInRandomGames(t *testing.T) {
	pass, random := NewPass(Embedded(), 1), rand.New(rand.NewPCG(1, 2))
	for _, rules := range slices.Repeat(board.AllRules(), 2) {
		game := search.Game{Start: board.Start(rules)}
		for p := game.Start; len(game.Moves) < 200; {
			moves := appendSafeMoves(nil, &p)
			if len(moves) == 0 {
				break
			}
			total := float32(0)
			for _, chance := range chances(pass, game) {
				total += chance
			}
			e := &pass.Examples[0]
			highest := slices.Max(e.moveRows)
			for _, c := range e.Candidates {
				highest = max(highest, slices.Max(c.rows))
			}
			if !(math.Abs(float64(total-1)) < 1e-4) || len(e.Moves) != len(moves) || int(highest) >= moveTable.rows || int(slices.Max(e.positionRows)) >= positionRows.rows {
				t.Fatalf("%s: %d moves add up to %v, with row %d", p.FEN(), len(e.Moves), total, highest)
			}
			game.Moves = append(game.Moves, moves[random.IntN(len(moves))])
			p.PlayUnchecked(game.Moves[len(game.Moves)-1])
		}
	}
}

func TestExchangesAreCounted(t *testing.T) {
	game := gameOf(t, "3rk3/3r4/8/3p2p1/8/2N5/3R3P/3QK3 w - - 0 1", "")
	var a attackMap
	a.set(&game.Start)
	for san, want := range map[string]int{"Nxd5": 1, "Rxd5": 1, "h4": -1, "h3": 0, "Ne4": -3} {
		if got := a.gain(chesstest.Moves(t, game.Start, san)[0]); got != want {
			t.Errorf("%s gains %d, want %d", san, got, want)
		}
	}
}
