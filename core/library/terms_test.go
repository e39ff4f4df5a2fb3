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
	for text, want := range map[string]string{
		"So,W":            "So|Wesley So",
		"so, w":           "So|Wesley So",
		"So,":             "So|Sokolov|Wade|Watson|Wesley So",
		"Sokolov,S":       "Sokolov",
		"sokolov iv":      "Watson",
		"Tal":             "So",
		"ital":            "Watson",
		"son":             "",
		"watson sokolov":  "Watson",
		"watson, sokolov": "Watson",
		"lagrave":         "Wesley So",
		"vachier-lag":     "Wesley So",
		"2019":            "Sokolov",
		"019":             "",
		"민수":              "김민수",
		"김미":              "김민수",
		"김 민수":            "김민수",
		"立人":              "김민수",
	} {
		if got := sortedWhites(list(t, l, library.Query{Text: text})); got != want {
			t.Errorf("%q lists %q, want %q", text, got, want)
		}
	}
}
