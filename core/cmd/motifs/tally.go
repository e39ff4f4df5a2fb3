package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"rookery/core/explain"
	"rookery/core/internal/tactics"
	"rookery/core/review"
	"rookery/core/train/puzzles"
)

// themeOf returns the motif that a reason says the move allows.
func themeOf(reason explain.Reason) puzzles.Theme {
	if reason.Kind.IsMiss() {
		return noMotif
	}
	return cmp.Or(puzzles.ThemeOf(reason.Idea), noMotif)
}

// tally counts the puzzles by the motif tagged, and then by the motif named.
type tally map[puzzles.Theme]map[puzzles.Theme]int

func (t tally) add(tagged, named puzzles.Theme) {
	if t[tagged] == nil {
		t[tagged] = map[puzzles.Theme]int{}
	}
	t[tagged][named]++
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(1, whole)) }

func (t tally) puzzles(tagged puzzles.Theme) (count int) {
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
		if count := t.puzzles(motif); count > 0 {
			found, present = found+percent(t[motif][motif], count), present+1
			fmt.Fprintf(out, "%-18s %8d %7.1f%% %7.1f%%\n", motif, count, percent(t[motif][motif], count), percent(t[motif][motif], namedHere))
		}
	}
	fmt.Fprintf(out, "the tagged motif is named, averaged over motifs: %.1f%%\n", found/float64(max(1, present)))
	fmt.Fprintf(out, "a named motif is the tagged one: %d of %d, %.1f%%\n", agreed, named, percent(agreed, named))
	fmt.Fprintf(out, "puzzles tagged with no motif that get one: %d of %d\n", t.puzzles(noMotif)-t[noMotif][noMotif], t.puzzles(noMotif))
}

// list prints a puzzle's solution beside the engine's line.
func list(out io.Writer, puzzle puzzles.Puzzle, motif puzzles.Theme, found *review.Review, reason explain.Reason) {
	reply := found.Evaluations[1].Best.Moves
	line := tactics.Replay(found.Game.Current(), reply[:min(len(reply), len(puzzle.Solution)+5)]...)
	fmt.Fprintf(out, "%s as %s (%s %s %s): %s %s | %s | %s\n", motif, themeOf(reason), reason.Kind, reason.Idea, reason.Key.SAN,
		puzzle.ID, found.Game.Current().FEN(), strings.Join(tactics.Replay(found.Game.Current(), puzzle.Solution...).SAN(), " "), strings.Join(line.SAN(), " "))
}
