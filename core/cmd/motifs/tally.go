package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"rookery/core/cmd/internal/corpus"
	"rookery/core/explain"
	"rookery/core/internal/tactics"
	"rookery/core/review"
)

// themes has no entry for the ideas that Lichess does not tag, such as overloading.
var themes = map[explain.Theme]corpus.Theme{
	"hanging": "hangingPiece", "fork": "fork", "pin": "pin", "skewer": "skewer", "discovery": "discoveredAttack", "trap": "trappedPiece",
	"promotion": "promotion", "deflection": "deflection", "attraction": "attraction", "removing-defender": "capturingDefender",
	"in-between": "intermezzo", "clearance": "clearance", "interference": "interference", "double-check": "doubleCheck",
	"back-rank-mate": "backRankMate", "smothered-mate": "smotheredMate", "zugzwang": "zugzwang",
}

// themeOf returns the motif that a reason says the move allows.
func themeOf(reason explain.Reason) corpus.Theme {
	if reason.Kind.IsMiss() {
		return noMotif
	}
	if slices.Contains([]tactics.Pattern{tactics.UndefendedPawn, tactics.Loose, tactics.DoubleAttack}, tactics.Pattern(reason.Idea)) {
		return noMotif // These are not called a hanging piece or a fork.
	}
	return cmp.Or(themes[reason.Idea.Theme()], noMotif)
}

// tally counts the puzzles by the motif tagged, and then by the motif named.
type tally map[corpus.Theme]map[corpus.Theme]int

func (t tally) add(tagged, named corpus.Theme) {
	if t[tagged] == nil {
		t[tagged] = map[corpus.Theme]int{}
	}
	t[tagged][named]++
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(1, whole)) }

func (t tally) puzzles(tagged corpus.Theme) (count int) {
	for _, named := range t[tagged] {
		count += named
	}
	return count
}

func (t tally) print(out io.Writer) {
	var found float64
	var present, agreed, named int
	fmt.Fprintf(out, "%-18s %8s %8s %8s\n", "motif", "puzzles", "found", "agrees")
	for _, motif := range motifs {
		namedHere := 0
		for _, tagged := range motifs {
			namedHere += t[tagged][motif]
		}
		agreed, named = agreed+t[motif][motif], named+namedHere
		if puzzles := t.puzzles(motif); puzzles > 0 {
			found, present = found+percent(t[motif][motif], puzzles), present+1
			fmt.Fprintf(out, "%-18s %8d %7.1f%% %7.1f%%\n", motif, puzzles, percent(t[motif][motif], puzzles), percent(t[motif][motif], namedHere))
		}
	}
	fmt.Fprintf(out, "the tagged motif is named, averaged over motifs: %.1f%%\n", found/float64(max(1, present)))
	fmt.Fprintf(out, "a named motif is the tagged one: %d of %d, %.1f%%\n", agreed, named, percent(agreed, named))
	fmt.Fprintf(out, "puzzles tagged with no motif that get one: %d of %d\n", t.puzzles(noMotif)-t[noMotif][noMotif], t.puzzles(noMotif))
}

// list prints a puzzle's solution beside the engine's line.
func list(out io.Writer, puzzle corpus.Puzzle, motif corpus.Theme, found *review.Review, reason explain.Reason) {
	reply := found.Evaluations[1].Best.Moves
	line := tactics.Replay(found.Game.Current(), reply[:min(len(reply), len(puzzle.Moves)+4)]...)
	fmt.Fprintf(out, "%s as %s (%s %s %s): %s %s | %s | %s\n", motif, themeOf(reason), reason.Kind, reason.Idea, reason.Key.SAN,
		puzzle.ID, found.Game.Current().FEN(), strings.Join(puzzle.Moves, " "), strings.Join(line.SAN(), " "))
}
