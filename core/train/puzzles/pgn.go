package puzzles

import (
	"errors"
	"io"
	"iter"
	"slices"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/search"
)

// The faults of a game that is to be a puzzle.
var (
	ErrWholeGame = errors.New("it is a whole game, with no FEN tag")
	ErrRules     = errors.New("it is not Standard chess")
)

// readPGN yields a puzzle for each game that begins at a position, and a *RowError for any other.
func readPGN(text io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		errEnough := errors.New("no more are wanted")
		err := pgn.Read(text, pgn.Encoding{}, func(game *pgn.Parsed) error {
			puzzle, err := puzzleIn(game)
			if err != nil {
				err = &RowError{game.Line, err}
			}
			if !yield(puzzle, err) {
				return errEnough
			}
			return nil
		})
		if err != nil && !errors.Is(err, errEnough) {
			yield(Puzzle{}, err)
		}
	}
}

// puzzleIn takes the main line as the solution. Its first move is the mistake if the other side mates or wins with the last.
func puzzleIn(game *pgn.Parsed) (Puzzle, error) {
	tree := game.Tree
	if at := slices.IndexFunc(game.Problems, pgn.Problem.Damages); at >= 0 {
		return Puzzle{}, game.Problems[at]
	}
	puzzle := Puzzle{Start: *tree.Position(record.Root)}
	switch {
	case tree.Rules() != board.Standard || pgn.UnplayedVariant(tree.Tags) != "":
		return Puzzle{}, ErrRules
	case puzzle.Start.Hash() == new(board.Start(board.Standard)).Hash():
		return Puzzle{}, ErrWholeGame
	case puzzle.Start.Validate() != nil:
		return Puzzle{}, puzzle.Start.Validate()
	}
	line := slices.Collect(tree.MainMoves())
	secondWins := record.WonBy(puzzle.Start.Turn().Other())
	if len(line) > 0 && len(line)%2 == 0 && (tree.Tags.Result() == secondWins || search.Game{Start: puzzle.Start, Moves: line}.Current().IsMate()) {
		puzzle.Mistake, line = line[0], line[1:]
	}
	if puzzle.Solution = endingWithSolver(line); len(puzzle.Solution) == 0 {
		return Puzzle{}, ErrNoSolution
	}
	return puzzle, nil
}
