package main

import (
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// lichessGame is a game's moves and, separately, Lichess's annotations of each.
type lichessGame struct {
	number int
	game   record.Record
	notes  []record.Notes
}

// half returns the odd-numbered or the even-numbered games.
func half(games []lichessGame, odd bool) []lichessGame {
	return slices.DeleteFunc(slices.Clone(games), func(g lichessGame) bool { return (g.number%2 == 1) != odd })
}

func readGames(path string) ([]lichessGame, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var games []lichessGame
	number := 0
	err = pgn.Read(file, pgn.Encoding{}, func(parsed *pgn.Parsed) error {
		number++
		g := lichessGame{number: number, game: review.MainLine(parsed.Tree)}
		for node := range parsed.Tree.Line(record.Root) {
			// Copy the mark, because the parser reuses its memory.
			notes := parsed.Tree.Notes(node)
			g.notes = append(g.notes, record.Notes{After: notes.After}.WithJudgement(notes.Judgement()))
		}
		if _, evaluated := g.score(1); evaluated {
			games = append(games, g)
		}
		return nil
	})
	return games, err
}

// score is Lichess's evaluation after a ply.
func (g lichessGame) score(ply record.Ply) (search.Score, bool) {
	if int(ply) > len(g.notes) {
		return search.Score{}, false
	}
	text := g.notes[ply-1].After.Command("eval")
	if moves, isMate := strings.CutPrefix(text, "#"); isMate {
		mateIn, err := strconv.Atoi(moves)
		return search.Score{MateIn: mateIn}, err == nil
	}
	pawns, err := strconv.ParseFloat(text, 64)
	return search.Score{Centipawns: search.Centipawns(math.Round(100 * pawns))}, err == nil
}

// mark is Lichess's mark on the move that led to a ply.
func (g lichessGame) mark(ply record.Ply) review.Mark {
	return map[record.NAG]review.Mark{
		record.Dubious: review.Inaccuracy, record.Mistake: review.Mistake, record.Blunder: review.Blunder,
	}[g.notes[ply-1].Judgement()]
}
