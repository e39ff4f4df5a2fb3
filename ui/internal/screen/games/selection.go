package games

import (
	"slices"

	"rookery/core/library"
)

// selection is the rows that are picked. Each change makes a new slice, so a worker may read a copy.
type selection struct {
	rows []int // ascending
	// cursor is the row that the arrow keys move from, and anchor is where a Shift range begins.
	cursor, anchor int
	version        int
}

func (s *selection) has(row int) bool {
	_, found := slices.BinarySearch(s.rows, row)
	return found
}

func (s *selection) only(row int) { *s = selection{[]int{row}, row, row, s.version + 1} }

// toggle never drops the last row, so the side panel always has something to show.
func (s *selection) toggle(row int) {
	rows := slices.Clone(s.rows)
	if at, found := slices.BinarySearch(rows, row); !found {
		rows = slices.Insert(rows, at, row)
	} else if len(rows) > 1 {
		rows = slices.Delete(rows, at, at+1)
	}
	*s = selection{rows, row, row, s.version + 1}
}

func (s *selection) extend(row int) {
	s.cursor = row
	s.span(min(s.anchor, row), max(s.anchor, row)+1)
}

func (s *selection) span(first, end int) {
	s.rows = make([]int, end-first)
	for i := range s.rows {
		s.rows[i] = first + i
	}
	s.version++
}

func (s *selection) games(in library.Listing) map[library.GameRef]bool {
	games := make(map[library.GameRef]bool, len(s.rows))
	for _, row := range s.rows {
		games[in.Game(row).Ref] = true
	}
	return games
}

// selectGames selects the rows of some games. If none is listed, it selects the row nearest to fallback.
func selectGames(games map[library.GameRef]bool, in library.Listing, fallback int) selection {
	if in.Len() == 0 {
		return selection{}
	}
	var rows []int
	for row := 0; row < in.Len() && len(rows) < len(games); row++ {
		if games[in.Game(row).Ref] {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		rows = []int{min(fallback, in.Len()-1)}
	}
	return selection{rows: rows, cursor: rows[0], anchor: rows[0]}
}
