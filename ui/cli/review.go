package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"

	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/text"
)

// standardInput stands in place of a file.
const standardInput = "-"

func runReview(in invocation) error {
	choice, err := chosenReview(in)
	if err != nil {
		return err
	}
	in.mentionCrash()
	path := in.options.words[1]
	r := fileReview{system: in.system, choice: choice}
	readErr := r.open(path)
	switch {
	case errors.Is(r.failure, context.Canceled):
		return wordedFailure(text.Format("cli.review-stopped", text.Args{"Count": text.Number(r.written)}))
	case r.failure != nil:
		return r.failure
	case readErr != nil:
		return wordedFailure(text.ImportFailure(path, readErr))
	case r.written == 0:
		in.system.warn(text.Format("cli.review-no-games", text.Args{"File": text.OneLine(path)}))
	}
	return nil
}

// fileReview reviews a file's games one by one, and prints each when it is finished.
type fileReview struct {
	system          system
	choice          reviewChoice
	written         int
	warnedOfWestern bool
	// failure is an error of the engine or the output, and ends the review. Read errors are returned instead.
	failure error
}

// fileGame is a game, and its place in a file or in a member of an archive.
type fileGame struct {
	*pgn.Parsed
	file   string
	number int
}

func (r *fileReview) open(path string) error {
	if path == standardInput {
		return r.readInput()
	}
	file, size, err := library.OpenFile(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // It was only read.
	return r.unpack(filepath.Base(path), file, size)
}

// readInput holds it all in memory, since a zip is read from its end.
func (r *fileReview) readInput() error {
	const mostBytes = 64 << 20
	input, err := io.ReadAll(io.LimitReader(r.system.stdin, mostBytes+1))
	if err != nil {
		return err
	}
	if len(input) > mostBytes {
		r.failure = wordedFailure(text.Format("cli.review-long-input", text.Args{"Max": text.Number(mostBytes)}))
		return nil
	}
	return r.unpack(standardInput, bytes.NewReader(input), int64(len(input)))
}

func (r *fileReview) unpack(name string, file io.ReaderAt, size int64) error {
	ctx, stop := signalContext()
	defer stop()
	return pgn.Unpack(name, file, size, func(source pgn.Source) error { return r.read(ctx, source) })
}

func (r *fileReview) read(ctx context.Context, source pgn.Source) error {
	number := 0
	return pgn.Read(source.Text, r.choice.encoding, func(game *pgn.Parsed) error {
		number++
		if game.NotUnicode() && !r.choice.encoding.Chosen() && !r.warnedOfWestern {
			r.warnedOfWestern = true
			r.system.warnOfWestern(source.Name)
		}
		r.failure = r.print(ctx, fileGame{game, source.Name, number})
		return r.failure
	})
}

func (r *fileReview) print(ctx context.Context, game fileGame) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	r.listProblems(game)
	tree, moves := game.Tree, review.MainLine(game.Tree)
	switch {
	case tree.Position(record.Root).Validate() != nil:
		r.warn(game, text.Get("pgn.composed"))
	case int(moves.Len()) < len(slices.Collect(tree.Line(record.Root))):
		r.warn(game, text.Get("cli.review-null-move"))
	case moves.Len() == 0:
		r.warn(game, text.Get("cli.review-no-moves"))
	}
	if moves.Len() > 0 {
		found, err := r.review(ctx, game, moves)
		if err != nil {
			return err
		}
		tree = found.Annotate(tree, text.MoveComment)
	}
	r.written++
	return pgn.WriteTree(r.system.stdout, tree)
}

func (r *fileReview) review(ctx context.Context, game fileGame, moves record.Record) (*review.Review, error) {
	analyst := r.choice.analyst(moves.Rules())
	if analyst.Name != r.choice.engine {
		r.warn(game, text.Format("cli.review-stand-in", text.Args{"Engine": text.OneLine(r.choice.engine), "Rules": text.Rules(moves.Rules())}))
	}
	line := r.system.progressLine()
	defer line.erase()
	words := text.Format("cli.review-progress", text.Args{"File": text.OneLine(text.Shorten(game.file, longestName)), "Game": strconv.Itoa(game.number)})
	line.draw(0, words)
	return review.Reviewer{Analyst: analyst, FirstPass: r.choice.firstPass, Rating: game.rating()}.Review(ctx, moves, nil,
		func(_ *review.Review, progress review.Progress) { line.draw(float64(progress), words) })
}

// rating is the one that the advice is fitted to. A tag that is no number counts as none.
func (g fileGame) rating() record.Rating {
	white, _ := strconv.Atoi(g.Tree.Tags.Get("WhiteElo"))
	black, _ := strconv.Atoi(g.Tree.Tags.Get("BlackElo"))
	return review.RatingFor(record.Rating(white), record.Rating(black))
}

func (g fileGame) locate(problem pgn.Problem) library.GameProblem {
	players := record.Names{g.Tree.Tags.Get("White"), g.Tree.Tags.Get("Black")}
	return library.GameProblem{File: g.file, Game: g.number, Names: players, Problem: problem}
}

func (r *fileReview) listProblems(game fileGame) {
	for _, problem := range game.Problems {
		fmt.Fprintln(r.system.stderr, text.AtProblem(game.locate(problem), text.Explain(problem)))
	}
}

func (r *fileReview) warn(game fileGame, words string) {
	fmt.Fprintln(r.system.stderr, text.AtProblem(game.locate(pgn.Problem{Line: game.Line}), words))
}
