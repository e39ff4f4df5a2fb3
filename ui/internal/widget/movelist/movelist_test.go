package movelist

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/theme"
)

func gameFrom(t *testing.T, fen, moves string) record.Record {
	t.Helper()
	start, err := board.ParseFEN(board.Standard, fen)
	if err != nil {
		t.Fatal(err)
	}
	game := record.New(start)
	for san := range strings.FieldsSeq(moves) {
		move, err := game.Current().ParseSAN(san)
		if err != nil {
			t.Fatal(err)
		}
		game, err = game.Play(move.Request())
		if err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestRowsAndWhatTheirCellsPick(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	for _, c := range []struct {
		fen, moves string
		rows       []string
		picked     []record.Ply
	}{
		{"4k3/7p/8/8/8/8/P7/4K3 w - - 0 1", "", nil, nil},
		{"4k3/7p/8/8/8/8/P7/4K3 w - - 0 1", "a4 h5 a5", []string{"1.|a4|h5", "2.|a5|"}, []record.Ply{1, 2, 3}},
		{"4k3/7p/8/8/8/8/P7/4K3 b - - 0 12", "h5 a4 h4", []string{"12.|…|h5", "13.|a4|h4"}, []record.Ply{1, 2, 3}},
	} {
		var picked []record.Ply
		var rows []string
		list, game := New(func(ply record.Ply) { picked = append(picked, ply) }), gameFrom(t, c.fen, c.moves)
		list.Set(game, game.Len())
		// One row serves for all, as the list reuses them too.
		r := newRow(list)
		for id := range list.rows.Length() {
			r.show(id)
			rows = append(rows, r.number.String()+"|"+r.cells[0].san.String()+"|"+r.cells[1].san.String())
			r.cells[0].Press()
			r.cells[1].Press()
		}
		if !slices.Equal(rows, c.rows) || !slices.Equal(picked, c.picked) {
			t.Errorf("%q: rows %q pick %v, want %q and %v", c.moves, rows, picked, c.rows, c.picked)
		}
		if list.empty.Visible() != (c.moves == "") {
			t.Errorf("%q: the hint for an empty list is shown = %v", c.moves, list.empty.Visible())
		}
	}
}
