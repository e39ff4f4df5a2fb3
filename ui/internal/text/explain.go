package text

import (
	"errors"
	"strconv"
	"unicode"

	"rookery/core"
	"rookery/core/board"
)

// Explain puts an error into one line that a beginner understands.
func Explain(err error) string { return Current().Explain(err) }

// Explain puts an error into one line of this catalogue's language.
func (c *Catalogue) Explain(err error) string {
	for cause := err; cause != nil; cause = errors.Unwrap(cause) {
		for _, explain := range []func(error) string{c.explainMove, c.explainState, c.explainInput, c.explainStorage, c.explainEngine, c.explainLibrary, c.explainTraining, c.explainRemote} {
			if words := explain(cause); words != "" {
				return words
			}
		}
	}
	return c.Format("error.other", Args{"Cause": OneLine(err.Error())})
}

//nolint:errorlint // Explain does the unwrapping.
func (c *Catalogue) explainMove(err error) string {
	switch e := err.(type) {
	case *board.NoPieceError:
		return c.Format("refusal.no-piece", Args{"Square": e.Square.String()})
	case *board.WrongSideError:
		args := c.placedArgs(e.Placed)
		args["Mover"] = c.side(e.Piece.Color().Other())
		return c.Format("refusal.wrong-side", args)
	case *board.SameSquareError:
		return c.Format("refusal.same-square", Args{"Square": e.Square.String()})
	case *board.OwnPieceError:
		return c.Format("refusal.own-piece", c.placedArgs(e.Placed))
	case *board.MovementError:
		if e.Kind == board.King && e.Rules == board.Chess960 {
			return c.movement(e.Kind) + " " + c.Get("refusal.castle-onto-rook")
		}
		return c.movement(e.Kind)
	case *board.PathBlockedError:
		return c.Format("refusal.path-blocked", c.placedArgs(e.Blocker))
	case *board.PawnBlockedError:
		return c.Format("refusal.pawn-blocked", c.placedArgs(e.Blocker))
	case *board.NothingToCaptureError:
		return c.Format("refusal.nothing-to-capture", Args{"Square": e.Square.String()})
	case *board.KingAttackedError:
		return c.Format("refusal.king-attacked", c.placedArgs(e.Attacker))
	case *board.CastlingError:
		return c.Format(castlingKeys[e.Reason], Args{"Square": e.Square.String()})
	case *board.StandardOnlyError:
		if e.Castling {
			return c.Get("refusal.standard-castling")
		}
		return c.Get("refusal.standard-en-passant")
	case *board.PromotionMissingError:
		return c.Get("refusal.promotion-missing")
	case *board.NoPromotionError:
		return c.Get("refusal.no-promotion")
	}
	return ""
}

//nolint:errorlint // Explain does the unwrapping.
func (c *Catalogue) explainState(err error) string {
	switch err.(type) {
	case *core.NotStartedError:
		return c.Get("refusal.not-started")
	case *core.GameOverError:
		return c.Get("refusal.game-over")
	case *core.StatusShownError:
		return c.Get("refusal.status-shown")
	case *core.NoStatusError:
		return c.Get("refusal.no-status")
	case *core.NothingToUndoError:
		return c.Get("refusal.nothing-to-undo")
	}
	return ""
}

//nolint:errorlint // Explain does the unwrapping.
func (c *Catalogue) explainInput(err error) string {
	switch e := err.(type) {
	case *board.SquareError:
		return c.Format(squareKey(e), Args{"Text": Quote(e.Text)})
	case *board.NotationError:
		return c.Format(notationKeys[e.Problem], Args{"Text": Quote(e.Text)})
	case *board.FENError:
		return c.Format(fenKeys[e.Field], Args{"Text": Quote(e.Text)})
	case *board.SetupError:
		return c.Format(setupKeys[e.Problem], Args{"Side": c.side(e.Color), "Other": c.side(e.Color.Other())})
	case *board.ArrangementError:
		return c.Format("input.arrangement", Args{"Text": Quote(e.Text)})
	case *board.RulesError:
		return c.Format("input.rules", Args{"Text": Quote(e.Name)})
	}
	return ""
}

func squareKey(e *board.SquareError) Key {
	switch {
	case e.BadFile && e.BadRank:
		return "input.square"
	case e.BadFile:
		return "input.file"
	default:
		return "input.rank"
	}
}

var castlingKeys = map[board.CastlingReason]Key{
	board.RightLost:      "refusal.castling-right",
	board.PieceInTheWay:  "refusal.castling-blocked",
	board.KingInCheck:    "refusal.castling-check",
	board.SquareAttacked: "refusal.castling-attacked",
}

var notationKeys = map[board.NotationProblem]Key{
	board.Unreadable: "input.unreadable",
	board.NoSuchMove: "input.no-such-move",
	board.Ambiguous:  "input.ambiguous",
}

var fenKeys = map[board.FENField]Key{
	board.FENFields:    "fen.fields",
	board.FENPlacement: "fen.placement",
	board.FENTurn:      "fen.turn",
	board.FENCastling:  "fen.castling",
	board.FENEnPassant: "fen.en-passant",
	board.FENCounter:   "fen.counter",
}

var setupKeys = map[board.SetupProblem]Key{
	board.UnknownValue:   "impossible.unknown",
	board.KingMissing:    "impossible.no-king",
	board.TooManyKings:   "impossible.kings",
	board.PawnOnBackRank: "impossible.pawn-rank",
	board.TooManyPawns:   "impossible.pawns",
	board.TooManyPieces:  "impossible.pieces",
	board.WaitingInCheck: "impossible.waiting-in-check",
	board.TooManyChecks:  "impossible.checks",
}

// Quote makes what someone typed safe to repeat inside a one-line message.
func Quote(typed string) string {
	const longest = 80
	if runes := []rune(typed); len(runes) > longest {
		typed = string(runes[:longest]) + "…"
	}
	return strconv.Quote(typed)
}

// OneLine shows line breaks and other control characters as spaces.
func OneLine(s string) string {
	runes := []rune(s)
	for i, r := range runes {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			runes[i] = ' '
		}
	}
	return string(runes)
}
