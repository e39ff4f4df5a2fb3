package library_test

import (
	"slices"
	"strings"
	"testing"

	"rookery/core/library"
)

const namesakes = `[White "So,W"] [Black "Tal, Mihail"] 1. d4 *
[White "Watson,W"] [Black "Sokolov,Ivan"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 *
[White "Wade,R"] [Black "So,A"] [Event "Wijk aan Zee"] 1. d4 *
[White "Wesley So"] [Black "Vachier-Lagrave,M"] 1. d4 *
[White "Sokolov,S"] [Black "Sorensen,W"] [Event "Open2019"] 1. d4 *
[White "김민수"] [Black "丁立人"] 1. d4 *
`

func sortedWhites(listing library.Listing) string {
	return strings.Join(slices.Sorted(strings.SplitSeq(whites(listing), "|")), "|")
}

func TestSearchesMatchFromTheStartOfWords(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, namesakes)
	for text, want := range map[string]struct{ listed, explored string }{
		"So,W":            {"So|Wesley So", "So|Wesley So"},
		"so, w":           {"So|Wesley So", "So|Wesley So"},
		"So,":             {"So|Sokolov|Wade|Watson|Wesley So", "So|Sokolov|Wade|Watson|Wesley So"},
		"Sokolov,S":       {"Sokolov", "Sokolov"},
		"sokolov iv":      {"Watson", "Watson"},
		"Tal":             {"So", "So"},
		"ital":            {"Watson", ""},
		"son":             {"", ""},
		"watson sokolov":  {"Watson", ""},
		"watson, sokolov": {"Watson", ""},
		"lagrave":         {"Wesley So", "Wesley So"},
		"vachier-lag":     {"Wesley So", "Wesley So"},
		"2019":            {"Sokolov", ""},
		"019":             {"", ""},
		"민수":              {"김민수", "김민수"},
		"김미":              {"김민수", "김민수"},
		"김 민수":            {"김민수", "김민수"},
		"立人":              {"김민수", "김민수"},
	} {
		if got := sortedWhites(list(t, l, library.Query{Text: text})); got != want.listed {
			t.Errorf("%q lists %q, want %q", text, got, want.listed)
		}
		found, err := l.Explore(t.Context(), after(t, ""), library.PlayerFilter{Player: text})
		if got := sortedWhites(found.Games); err != nil || got != want.explored {
			t.Errorf("%q explores %q (%v), want %q", text, got, err, want.explored)
		}
	}
}
