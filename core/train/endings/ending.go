// Package endings is one kind of exercise: playing out a theoretical ending against the best resistance.
package endings

import (
	"context"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/train"
)

// Name identifies an ending, and its texts. It is stored with each attempt.
type Name string

// Group is a family of endings.
type Group string

// The groups.
const (
	Mates  Group = "mates"
	Pawns  Group = "pawns"
	Queens Group = "queens"
	Rooks  Group = "rooks"
	Pieces Group = "pieces"
)

// Goal is the result that the player must get.
type Goal string

// The goals. A Win is enough once it is plain, and a Hold after HoldMoves.
const (
	Mate Goal = "mate"
	Win  Goal = "win"
	Hold Goal = "hold"
)

// Ending is one idea, with some positions that show it.
type Ending struct {
	Name  Name
	Group Group
	Goal  Goal

	placements []string
}

// All lists the endings by group, the simplest of each first.
func All() []Ending { return slices.Clone(catalogue) }

// Key names the ending in the schedule, which all its positions share.
func (e Ending) Key() train.Key { return "ending " + train.Key(e.Name) }

// reflections counts the ways to show one position: on either wing, and for either colour.
const reflections = 4

// Positions counts the different starts.
func (e Ending) Positions() int { return reflections * len(e.placements) }

// From returns one of the starts. Numbers go round, and each differs from the last in more than a reflection if it can.
func (e Ending) From(number int) *Exercise {
	const mirrorFiles, mirrorRanks = 7, 56
	placement, turn := number%len(e.placements), number/len(e.placements)%reflections
	reflection := board.Square((placement + turn) % reflections)
	swapsColours, mirror := reflection/2 == 1, reflection%2*mirrorFiles+reflection/2*mirrorRanks
	given := must(board.ParseFEN(board.Standard, e.placements[placement]+" w - - 0 1"))
	setup := given.Setup()
	for square, piece := range given.Placement() {
		if swapsColours && piece != board.NoPiece {
			piece, setup.Turn = board.NewPiece(piece.Color().Other(), piece.Kind()), board.Black
		}
		setup.Placement[board.Square(square)^mirror] = piece
	}
	start := must(setup.Position())
	model := record.New(start)
	for san := range strings.FieldsSeq(modelLines[e.placements[placement]]) {
		move := must(given.ParseSAN(san))
		given.PlayUnchecked(move)
		model = must(model.Play(board.Request{From: move.From() ^ mirror, To: move.To() ^ mirror}))
	}
	return &Exercise{Ending: e, number: number, start: start, model: model}
}

// must is for the catalogue, all of which a test reads.
func must[T any](value T, err error) T {
	if err != nil {
		panic("endings: the catalogue is wrong: " + err.Error())
	}
	return value
}

// Due lists the endings that have been tried and have come back, and then those that are new.
func Due(log *train.Log) (back, fresh []Ending) {
	for _, ending := range catalogue {
		if _, tried := log.Schedule(ending.Key()); !tried {
			fresh = append(fresh, ending)
		} else if log.IsDue(ending.Key()) {
			back = append(back, ending)
		}
	}
	// The groups are interleaved, so that Lucena does not wait for all the pawn endings.
	place := func(e Ending) int {
		first := slices.IndexFunc(catalogue, func(other Ending) bool { return other.Group == e.Group })
		at := slices.IndexFunc(catalogue, func(other Ending) bool { return other.Name == e.Name })
		return (at-first)*groupPace[e.Group] + groupDelay[e.Group]
	}
	slices.SortStableFunc(fresh, func(a, b Ending) int { return place(a) - place(b) })
	return back, fresh
}

// A group's new endings begin after groupDelay others, and come groupPace apart.
var (
	groupDelay = map[Group]int{Mates: 0, Pawns: 2, Queens: 9, Rooks: 10, Pieces: 14}
	groupPace  = map[Group]int{Mates: 4, Pawns: 1, Queens: 4, Rooks: 1, Pieces: 2}
)

// Source hands out some endings in their order, each from a position that was not the last one tried.
type Source []Ending

// Next implements train.Source.
func (s *Source) Next(_ context.Context, log *train.Log) (train.Exercise, error) {
	if len(*s) == 0 {
		return nil, nil
	}
	ending, tries := (*s)[0], 0
	*s = (*s)[1:]
	for _, attempt := range log.Of(string(ending.Key())) {
		if train.Key(attempt.Exercise) == ending.Key() {
			tries++
		}
	}
	return ending.From(tries), nil
}
