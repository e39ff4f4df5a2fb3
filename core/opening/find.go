package opening

import (
	"cmp"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/internal/fold"
	"rookery/core/record"
)

// Line is an opening with the moves that reach it.
type Line struct {
	Opening
	// moves are in UCI, with spaces between them.
	moves string
}

// Record plays the line under Standard rules.
func (l Line) Record() record.Record {
	game := record.New(board.Start(board.Standard))
	for text := range strings.FieldsSeq(l.moves) {
		move, _ := game.Current().ParseUCI(text) // The book keeps only legal lines.
		game, _ = game.Play(move.Request())
	}
	return game
}

// wellKnown are listed first.
var wellKnown = []string{
	"Italian Game", "Ruy Lopez", "Scotch Game", "King's Gambit", "Sicilian Defense", "French Defense", "Caro-Kann Defense",
	"Scandinavian Defense", "Queen's Gambit", "Slav Defense", "Queen's Pawn Game: London System", "King's Indian Defense",
	"Nimzo-Indian Defense", "Dutch Defense", "English Opening",
}

var spelling = strings.NewReplacer("defence", "defense", "centre", "center", "'", "", "’", "", "-", " ", ":", " ", ",", " ")

// Find lists the openings whose code and name have all the words typed. The best known come
// first, then those whose names begin with the first word, and then those with the fewest moves.
func Find(typed string) (found []Line) {
	words, ranks := strings.Fields(spelling.Replace(fold.Text(typed))), map[string]int{}
	for _, line := range loadBook().lines {
		name := spelling.Replace(fold.Text(line.Name))
		whole := strings.ToLower(line.Code) + " " + name
		if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(whole, word) }) {
			continue
		}
		found, ranks[line.Name] = append(found, line), len(wellKnown)+1
		if at := slices.Index(wellKnown, line.Name); at >= 0 {
			ranks[line.Name] = at
		} else if len(words) > 0 && strings.HasPrefix(name, words[0]) {
			ranks[line.Name] = len(wellKnown)
		}
	}
	slices.SortFunc(found, func(a, b Line) int {
		return cmp.Or(ranks[a.Name]-ranks[b.Name], len(a.moves)-len(b.moves), strings.Compare(a.Name, b.Name))
	})
	return found
}
