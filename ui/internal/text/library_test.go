package text

import (
	"errors"
	"testing"

	"rookery/core/library"
	"rookery/core/pgn"
)

func libraryErrors(t *testing.T) []error {
	t.Helper()
	all := []error{
		&pgn.NotPGNError{}, &pgn.ArchiveError{Name: "a\n.zip", Cause: errors.New("cut.")}, //nolint:revive // As in everyError.
		&library.NotAFileError{}, library.ErrGone, library.ErrDamaged,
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

func TestNumbersAreGroupedInThrees(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1000: "1,000", 1234567: "1,234,567"} {
		if got := Number(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
