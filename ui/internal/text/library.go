package text

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
)

//nolint:errorlint // Explain does the unwrapping.
func (c *Catalogue) explainLibrary(err error) string {
	switch e := err.(type) {
	case pgn.Problem:
		return c.problem(e)
	case *pgn.NotPGNError:
		if e.Database {
			return c.Get("import.database")
		}
		return c.Get("library.not-pgn")
	case *pgn.ArchiveError:
		if limit, exceeded := errors.AsType[*pgn.LimitError](e.Cause); exceeded {
			return c.Explain(limit)
		}
		if errors.Is(e.Cause, io.ErrUnexpectedEOF) {
			return c.Get("library.cut-off")
		}
		return c.Format("library.archive", Args{"Cause": OneLine(e.Cause.Error())})
	case *pgn.LimitError:
		return c.Format(limitKeys[e.Limit], Args{"Max": Number(int(e.Max))})
	case *library.NotAFileError:
		return c.Get("library.not-a-file")
	case *library.DetailError:
		if e.Detail == library.PlayedOn {
			return c.Format("details.bad-date", Args{"Text": Quote(e.Typed)})
		}
		return c.Get("details.bad-rating")
	}
	switch err {
	case library.ErrRemoved:
		return c.Get("library.gone")
	case library.ErrTooMany:
		return c.Format("library.too-many", Args{"Max": Number(library.MaxAtOnce)})
	case library.ErrUnnamed:
		return c.Get("collection.unnamed")
	case review.ErrDamaged:
		return c.Get("library.damaged-review")
	case review.ErrNoScore:
		return c.Get("library.no-score")
	}
	return ""
}

var limitKeys = map[pgn.Limit]Key{
	pgn.GameBytes:      "limit.game-bytes",
	pgn.VariationDepth: "limit.variation-depth",
	pgn.Alternatives:   "limit.alternatives",
	pgn.UnpackedBytes:  "limit.unpacked-bytes",
	pgn.PackedGames:    "limit.packed-games",
	pgn.PackedFiles:    "limit.packed-files",
	pgn.InnerZipBytes:  "limit.inner-zip-bytes",
	pgn.ArchiveDepth:   "limit.archive-depth",
}

// ImportProblems returns a line for each problem of an import, with its file, line, game and cause.
func ImportProblems(file string, report *library.Report) []string {
	var lines []string
	for _, problem := range report.Problems {
		lines = append(lines, AtProblem(problem, Explain(problem.Problem)))
	}
	if report.Unlisted > 0 {
		lines = append(lines, Format("import.unlisted", Args{"File": OneLine(file), "Count": Number(report.Unlisted)}))
	}
	return lines
}

// AtProblem prefixes a message with a problem's file, line and game.
func AtProblem(problem library.GameProblem, words string) string {
	game := strconv.Itoa(problem.Game)
	if problem.Names != (record.Names{}) && problem.Names != (record.Names{"?", "?"}) {
		game += " (" + Pairing(problem.Names, record.Players{}) + ")"
	}
	return Format("import.problem", Args{"File": OneLine(problem.File), "Line": strconv.Itoa(problem.Line), "Game": game, "Cause": words})
}

// ImportFailure says in one line why a file was not imported to its end.
func ImportFailure(file string, err error) string {
	words := Explain(err)
	// An unwrapped PathError is about the imported file. The library wraps its own.
	_, opening := err.(*fs.PathError) //nolint:errorlint // As just said.
	_, packed := errors.AsType[*pgn.ArchiveError](err)
	switch {
	case errors.Is(err, context.Canceled):
		words = Get("import.stopped")
	case packed:
		words = unpackFailure(err)
	case opening && errors.Is(err, fs.ErrNotExist):
		words = Get("import.no-file")
	case opening && errors.Is(err, fs.ErrPermission):
		words = Get("import.forbidden")
	}
	return OneLine(file) + ": " + words
}

// unpackFailure names each member of a zip that failed, but not the zip itself.
func unpackFailure(err error) string {
	if joined, several := err.(interface{ Unwrap() []error }); several {
		var all []string
		for _, one := range joined.Unwrap() {
			all = append(all, unpackFailure(one))
		}
		return strings.Join(all, " ")
	}
	if archive, ok := errors.AsType[*pgn.ArchiveError](err); ok {
		if _, member, inside := strings.Cut(archive.Name, "/"); inside {
			return OneLine(member) + ": " + Explain(err)
		}
	}
	return Explain(err)
}

// RulesOf names a game's rules. A variant that is not played here goes by its tag.
func RulesOf(tree *record.Tree) string {
	if variant := pgn.UnplayedVariant(tree.Tags); variant != "" {
		return OneLine(variant)
	}
	return Rules(tree.Rules())
}

// Importing says how far the import of a file has come.
func Importing(file string, games int) string {
	return Format("import.progress", Args{"File": OneLine(file), "Count": Number(games)})
}

// Pairing names both players.
func Pairing(names record.Names, players record.Players) string {
	return Player(names, players, board.White) + " – " + Player(names, players, board.Black)
}
