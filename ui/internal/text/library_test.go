package text

import (
	"errors"
	"io"
	"testing"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
)

func libraryErrors(t *testing.T) []error {
	t.Helper()
	all := []error{
		&pgn.NotPGNError{}, &pgn.ArchiveError{Name: "a\n.zip", Cause: errors.New("cut.")}, //nolint:revive // As in everyError.
		&pgn.ArchiveError{Cause: io.ErrUnexpectedEOF}, &library.NotAFileError{}, library.ErrRemoved,
		library.ErrTooMany, library.ErrUnnamed, &library.DetailError{Detail: library.PlayedOn}, &library.DetailError{Detail: library.WhiteElo},
	}
	for _, limit := range constantsOf[pgn.Limit](t, "core/pgn", "Limit") {
		all = append(all, &pgn.LimitError{Limit: limit, Max: 255})
	}
	// Only a kind that does not exist is named by its number.
	for kind := pgn.ProblemKind(1); kind.String()[len(kind.String())-1] != ')'; kind++ {
		all = append(all, pgn.Problem{Kind: kind, Text: "x"})
	}
	return all
}

func TestAnIllegalMoveInAFileIsOnlyNamed(t *testing.T) {
	got := Explain(pgn.Problem{Kind: pgn.IllegalMove, Text: "Ke3", Cause: &board.MovementError{Kind: board.King}})
	if want := Format("problem.illegal-move", Args{"Text": Quote("Ke3"), "Effect": Get("problem.game-cut")}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACutOffArchiveIsNamedOnce(t *testing.T) {
	cut := func(name string) error { return &pgn.ArchiveError{Name: name, Cause: io.ErrUnexpectedEOF} }
	words := Get("library.cut-off")
	if got := ImportFailure("cut.gz", cut("cut.gz")); got != "cut.gz: "+words {
		t.Errorf("a gzip gives %q", got)
	}
	if got := ImportFailure("f.zip", errors.Join(cut("f.zip/a"), cut("f.zip/b"))); got != "f.zip: a: "+words+" b: "+words {
		t.Errorf("a zip gives %q", got)
	}
}

func TestNumbersAreGroupedInThrees(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1000: "1,000", 1234567: "1,234,567"} {
		if got := Number(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
