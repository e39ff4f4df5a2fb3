package text

import (
	"errors"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
)

var problemKeys = map[pgn.ProblemKind]Key{
	pgn.IllegalMove:        "problem.illegal-move",
	pgn.MisplacedMove:      "problem.misplaced-move",
	pgn.AmbiguousMove:      "problem.ambiguous-move",
	pgn.UnreadableText:     "problem.unreadable-text",
	pgn.BadFEN:             "problem.bad-fen",
	pgn.UnknownVariant:     "problem.unknown-variant",
	pgn.UnclosedComment:    "problem.unclosed-comment",
	pgn.UnclosedVariation:  "problem.unclosed-variation",
	pgn.TooLarge:           "problem.too-large",
	pgn.TooDeep:            "problem.too-deep",
	pgn.ConflictingResult:  "problem.conflicting-result",
	pgn.MissingResult:      "problem.missing-result",
	pgn.RepeatedTag:        "problem.repeated-tag",
	pgn.MalformedTag:       "problem.malformed-tag",
	pgn.AmbiguousLetters:   "problem.ambiguous-letters",
	pgn.MissingPromotion:   "problem.missing-promotion",
	pgn.EarlyResult:        "problem.early-result",
	pgn.ResultAgainstBoard: "problem.result-against-board",
	pgn.UnknownResult:      "problem.unknown-result",
	pgn.UnknownStart:       "problem.unknown-start",
	pgn.TurnAgainstNumber:  "problem.turn-against-number",
	pgn.TurnFromNumber:     "problem.turn-from-number",
	pgn.InferredMove:       "problem.inferred-move",
	pgn.EarlyVariation:     "problem.early-variation",
	pgn.StrayBracket:       "problem.stray-bracket",
	pgn.StrayText:          "problem.stray-text",
	pgn.SkippedText:        "problem.skipped-text",
	pgn.InvalidText:        "problem.invalid-text",
}

func (c *Catalogue) problem(p pgn.Problem) string {
	effect := c.Get("problem.game-cut")
	if p.InVariation {
		effect = c.Get("problem.variation-cut")
	}
	words := c.Format(problemKeys[p.Kind], Args{"Text": Quote(p.Text), "Effect": effect})
	// A notation error would only repeat that, and a move's refusal is worded for a player, not for a file.
	if _, notation := errors.AsType[*board.NotationError](p.Cause); p.Cause == nil || notation || p.Kind == pgn.IllegalMove {
		return words
	}
	return words + " " + c.Explain(p.Cause)
}

// Forfeit says that a game was forfeited, or is empty.
func Forfeit(tags record.Tags) string {
	switch tags.Get("Termination") {
	case record.Forfeit:
		return Get("pgn.forfeit")
	case record.DoubleForfeit:
		return Get("pgn.double-forfeit")
	default:
		return ""
	}
}
