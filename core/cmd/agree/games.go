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

// analysed is a game's bare moves, and apart from them what Lichess said of each.
type analysed struct {
	number int
	game   record.Record
	notes  []record.Notes
}

// half returns the odd-numbered or the even-numbered games.
func half(games []analysed, odd bool) []analysed {
	return slices.DeleteFunc(slices.Clone(games), func(one analysed) bool { return (one.number%2 == 1) != odd })
}

func readGames(path string) ([]analysed, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var games []analysed
	number := 0
	err = pgn.Read(file, pgn.Encoding{}, func(parsed *pgn.Parsed) error {
		number++
		one := analysed{number: number, game: review.MainLine(parsed.Tree)}
		for node := range parsed.Tree.Line(record.Root) {
			one.notes = append(one.notes, parsed.Tree.Notes(node))
		}
		if _, evaluated := one.score(1); evaluated {
			games = append(games, one.detached())
		}
		return nil
	})
	return games, err
}

// detached copies the marks out of memory that the parser uses again.
func (a analysed) detached() analysed {
	for i, notes := range a.notes {
		a.notes[i] = record.Notes{After: notes.After}.WithJudgement(notes.Judgement())
	}
	return a
}

// score is Lichess's evaluation after a ply.
func (a analysed) score(ply record.Ply) (search.Score, bool) {
	if int(ply) > len(a.notes) {
		return search.Score{}, false
	}
	text := a.notes[ply-1].After.Command("eval")
	if moves, isMate := strings.CutPrefix(text, "#"); isMate {
		mateIn, err := strconv.Atoi(moves)
		return search.Score{MateIn: mateIn}, err == nil
	}
	pawns, err := strconv.ParseFloat(text, 64)
	return search.Score{Centipawns: search.Centipawns(math.Round(100 * pawns))}, err == nil
}

// mark is Lichess's mark on the move that led to a ply.
func (a analysed) mark(ply record.Ply) review.Mark {
	return map[record.NAG]review.Mark{
		record.Dubious: review.Inaccuracy, record.Mistake: review.Mistake, record.Blunder: review.Blunder,
	}[a.notes[ply-1].Judgement()]
}
