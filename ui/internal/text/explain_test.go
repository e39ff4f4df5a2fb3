package text

import (
	"errors"
	"fmt"
	"go/ast"
	"io/fs"
	"slices"
	"strings"
	"syscall"
	"testing"

	"rookery/core"
	"rookery/core/backup"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/remote"
	"rookery/core/room"
	"rookery/core/store"
	"rookery/core/uci"
	"rookery/ui/internal/app/opponent"
)

// everyError has one error for each sentence that Explain should know.
func everyError(t *testing.T) []error {
	t.Helper()
	square := board.At(4, 3)
	rook := board.Placed{Piece: board.NewPiece(board.Black, board.Rook), Square: square}
	cause := errors.New("two\nlines.") //nolint:revive // The stop lets a message that ends in its cause pass for a sentence.
	all := []error{
		&board.NoPieceError{Square: square}, &board.WrongSideError{Placed: rook},
		&board.SameSquareError{Square: square}, &board.OwnPieceError{Placed: rook},
		&board.MovementError{Kind: board.King, Rules: board.Chess960},
		&board.PathBlockedError{Blocker: rook}, &board.PawnBlockedError{Blocker: rook},
		&board.NothingToCaptureError{Square: square}, &board.KingAttackedError{Attacker: rook},
		&board.StandardOnlyError{}, &board.StandardOnlyError{Castling: true},
		&board.PromotionMissingError{}, &board.NoPromotionError{},
		&board.SquareError{BadFile: true}, &board.SquareError{BadRank: true}, &board.SquareError{BadFile: true, BadRank: true},
		&board.ArrangementError{}, &board.RulesError{},
		&core.NotStartedError{}, &core.GameOverError{}, &core.StatusShownError{}, &core.NoStatusError{}, &core.NothingToUndoError{},
		&store.NumberError{}, &store.NoGameError{}, &store.TakenError{}, &store.StaleError{}, &store.UnreadableError{Cause: cause},
		&store.NotABackupError{}, &backup.ExistsError{},
		&uci.StartError{Path: "fish", Cause: cause}, &uci.StartError{Path: "fish", Cause: fs.ErrNotExist}, &uci.NotEngineError{Path: "fish"},
		&uci.HangError{Engine: "Fish"}, &uci.DiedError{Engine: "Fish"}, &uci.FloodError{Engine: "Fi\nsh"}, &uci.RulesError{Engine: "Fish"},
		&uci.IllegalMoveError{Engine: "Fish", Move: "a1\na1"}, &uci.OptionError{Name: "Hash"}, &opponent.MissingError{Engine: "Fish"},
		&room.ReloadedError{}, &room.DeletedError{}, &clock.AllowanceError{}, &clock.AllowanceError{Increment: true},
		&room.SharedError{}, &remote.CodeError{}, &remote.InvitationError{}, &remote.AddressError{}, &remote.ProtocolError{Cause: cause},
		&remote.ListenError{Address: ":1", Cause: cause}, &remote.ListenError{Address: ":1", Cause: syscall.EADDRINUSE},
		&remote.UnreachableError{Address: "a:1"}, &remote.VersionError{}, &remote.VersionError{Theirs: remote.Version + 1},
		&remote.InUseError{}, &remote.OwnRoomError{}, &remote.NotConnectedError{}, &remote.WatchingError{}, &remote.OfferError{},
	}
	for _, reason := range []remote.Reason{"left", "wrong-code", "locked", "wrong-key", "full", "replaced", "bad-message"} {
		all = append(all, reason)
	}
	for _, problem := range constantsOf[store.AccessProblem](t, "core/store", "AccessProblem") {
		all = append(all, &store.AccessError{Path: "my\ngames", Problem: problem, Cause: cause})
	}
	for kind := board.Pawn; kind <= board.King; kind++ {
		all = append(all, &board.MovementError{Kind: kind})
	}
	for _, reason := range constantsOf[board.CastlingReason](t, "core/board", "CastlingReason") {
		all = append(all, &board.CastlingError{Reason: reason, Square: square})
	}
	for _, problem := range constantsOf[board.NotationProblem](t, "core/board", "NotationProblem") {
		all = append(all, &board.NotationError{Problem: problem})
	}
	for _, field := range constantsOf[board.FENField](t, "core/board", "FENField") {
		all = append(all, &board.FENError{Field: field})
	}
	for _, problem := range constantsOf[board.SetupProblem](t, "core/board", "SetupProblem") {
		all = append(all, &board.SetupError{Problem: problem})
	}
	return append(all, libraryErrors(t)...)
}

// isSentence rules out a key shown for want of a message, and a placeholder left empty.
func isSentence(s string) bool {
	return strings.HasSuffix(s, ".") && strings.Contains(s, " ") && !strings.Contains(s, "  ") && !strings.ContainsAny(s, "<{\n")
}

func TestEveryErrorHasItsOwnSentence(t *testing.T) {
	fallback := Explain(errors.New(""))
	said := map[string]error{}
	for _, err := range everyError(t) {
		words := Explain(err)
		if !isSentence(words) || strings.HasPrefix(words, fallback) {
			t.Errorf("%#v: got %q", err, words)
		}
		if other := said[words]; other != nil {
			t.Errorf("%#v and %#v both give %q", err, other, words)
		}
		said[words] = err
		if wrapped := Explain(fmt.Errorf("playing: %w", err)); wrapped != words {
			t.Errorf("%#v, wrapped: got %q", err, wrapped)
		}
	}
}

func TestNoErrorTypeIsLeftOut(t *testing.T) {
	tested := everyError(t)
	for name, folder := range map[string]string{
		"core": "core", "board": "core/board", "store": "core/store", "room": "core/room", "clock": "core/clock", "remote": "core/remote",
	} {
		eachNode(parsePackage(t, folder), func(node ast.Node) {
			method, ok := node.(*ast.FuncDecl)
			if !ok || method.Recv == nil || method.Name.Name != "Error" {
				return
			}
			declared := "*" + name + "." + nameOf(method.Recv.List[0].Type)
			if !slices.ContainsFunc(tested, func(err error) bool { return fmt.Sprintf("%T", err) == declared }) {
				t.Errorf("%s is missing from everyError", declared)
			}
		})
	}
}

func TestOtherErrorsKeepTheirCauseOnOneLine(t *testing.T) {
	if got := Explain(errors.New("disk\nfull")); !strings.HasSuffix(got, ": disk full") {
		t.Errorf("got %q", got)
	}
}

func TestQuoteIsShortAndPrintable(t *testing.T) {
	for typed, want := range map[string]string{
		"e9":                     `"e9"`,
		"a\n\x1B\xFF":            `"a\n\x1b\xff"`,
		strings.Repeat("é", 500): `"` + strings.Repeat("é", 80) + `…"`,
	} {
		if got := Quote(typed); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
