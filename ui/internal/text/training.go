package text

import (
	"encoding/csv"
	"errors"
	"strconv"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/train/puzzles"
	"rookery/core/train/repertoire"
)

// Motif names one of puzzles.Motifs.
func Motif(theme puzzles.Theme) string { return Get("motif." + Key(theme)) }

// MotifMeaning says in a few words what a motif is.
func MotifMeaning(theme puzzles.Theme) string { return Get("motif-meaning." + Key(theme)) }

// PuzzleSource names where some added puzzles came from.
func PuzzleSource(name string) string {
	if name == puzzles.OwnGames {
		return Get("puzzles.own-games")
	}
	return OneLine(name)
}

// WhyItWorks explains a solution. It is empty if the reason is none.
func WhyItWorks(reason explain.Reason) string {
	var idea, gain string
	if reason.Idea != "" || reason.MateIn > 0 {
		idea = Format("solution.name", Args{"Name": tacticName(reason)})
	}
	if reason.Idea != "" {
		idea = Format("why.idea", Args{"Heading": idea, "Clause": leadingClause(reason, reasonArgs(reason))})
	} else if idea != "" {
		idea += "."
	}
	if len(reason.Won) > 0 {
		gain = Format("solution.gain", Args{"Winner": Side(reason.Mover), "Net": netGain(reason)})
	}
	return sentences(idea, gain)
}

// ImportingPuzzles says how far the import of a file has come.
func ImportingPuzzles(file string, count int) string {
	return Format("puzzles.importing", Args{"Name": OneLine(file), "Count": Number(count)})
}

// MiningPuzzles says how far a search of games has come.
func MiningPuzzles(found int) string { return Format("puzzles.mining", Args{"Count": Number(found)}) }

// PuzzlesAdded says what an import or a search has brought.
func PuzzlesAdded(report *puzzles.Report) string {
	if report.Known == 0 {
		return Count("puzzles.added", report.Added)
	}
	return sentences(Count("puzzles.added", report.Added), Format("puzzles.known", Args{"Count": Number(report.Known)}))
}

// PuzzleProblems says what is wrong with the first few lines that were skipped, and how many more there are.
func PuzzleProblems(file string, report *puzzles.Report, most int) (lines []string) {
	for _, problem := range report.Problems[:min(most, len(report.Problems))] {
		lines = append(lines, AtLine(file, problem.Line, problem.Err))
	}
	if more := report.Skipped - len(lines); more > 0 {
		lines = append(lines, Count("puzzles.more-skipped", more))
	}
	return lines
}

// AtLine puts a place in a file before an error.
func AtLine(file string, line int, err error) string {
	return Format("import.at-line", Args{"File": OneLine(file), "Line": strconv.Itoa(line), "Cause": Explain(err)})
}

// Repertoire names a colour's repertoire.
func Repertoire(side board.Color) string { return Format("repertoire.of", Args{"Side": Side(side)}) }

// AddedToRepertoire says what a repertoire has gained.
func AddedToRepertoire(side board.Color, added repertoire.Added) string {
	args := Args{"Side": Side(side), "Count": Number(added.Moves)}
	words := Format("repertoire.added", args)
	if added.Moves == 0 {
		words = Format("repertoire.nothing-new", args)
	}
	if added.Unreached == 0 {
		return words
	}
	return sentences(words, Count("repertoire.unreached", added.Unreached))
}

//nolint:errorlint // Explain does the unwrapping.
func (c *Catalogue) explainTraining(err error) string {
	if bad, isMove := err.(*puzzles.MoveError); isMove {
		if _, quoted := errors.AsType[*board.NotationError](bad.Err); !quoted {
			return Quote(bad.Move) + ": " + c.Explain(bad.Err)
		}
	}
	switch err {
	case puzzles.ErrColumns:
		return c.Get("puzzles.bad.columns")
	case puzzles.ErrNoSolution:
		return c.Get("puzzles.bad.no-solution")
	case puzzles.ErrRating:
		return c.Get("puzzles.bad.rating")
	case puzzles.ErrWholeGame:
		return c.Get("puzzles.bad.whole-game")
	case puzzles.ErrRules:
		return c.Get("puzzles.bad.rules")
	case puzzles.ErrNoPuzzles:
		return c.Get("puzzles.bad.file")
	case csv.ErrQuote, csv.ErrBareQuote:
		return c.Get("puzzles.bad.quote")
	case repertoire.ErrOtherColour:
		return c.Get("repertoire.other-colour")
	case repertoire.ErrTooManyGames:
		return c.Format("repertoire.too-many", Args{"Max": Number(repertoire.MostGames)})
	}
	return ""
}
