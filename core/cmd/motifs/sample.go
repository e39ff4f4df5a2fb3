package main

import (
	"slices"

	"rookery/core/cmd/internal/corpus"
	"rookery/core/record"
	"rookery/core/train/puzzles"
)

// maxRating leaves out the puzzles that few players could follow.
const maxRating record.Rating = 2000

// motifs are the themes that the coach has a name for.
var motifs = []puzzles.Theme{
	"hangingPiece", "fork", "pin", "skewer", "discoveredAttack", "trappedPiece", "promotion",
	"deflection", "attraction", "capturingDefender", "intermezzo", "clearance", "interference",
	"doubleCheck", "backRankMate", "smotheredMate", "zugzwang",
}

// noMotif stands for the puzzles that are tagged with none.
const noMotif puzzles.Theme = "none"

// motifOf returns a puzzle's motif, and false if it has several.
func motifOf(puzzle puzzles.Puzzle) (puzzles.Theme, bool) {
	tagged := slices.DeleteFunc(slices.Clone(puzzle.Themes), func(theme puzzles.Theme) bool { return !slices.Contains(motifs, theme) })
	return append(tagged, noMotif)[0], len(tagged) <= 1
}

// readSample returns the first puzzles of each motif in one half of a file. Lichess's names for them are random.
func readSample(path string, heldOut bool, each int) (map[puzzles.Theme][]puzzles.Puzzle, error) {
	sample := map[puzzles.Theme][]puzzles.Puzzle{}
	err := corpus.ReadPuzzles(path, func(puzzle puzzles.Puzzle) {
		if motif, single := motifOf(puzzle); single && puzzle.Rating < maxRating && corpus.IsHeldOut(&puzzle) == heldOut && len(sample[motif]) < each {
			sample[motif] = append(sample[motif], puzzle)
		}
	})
	return sample, err
}
