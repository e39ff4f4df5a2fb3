package text

import "strings"

// Shorten cuts words that have more than some letters, and ends them with an ellipsis.
func Shorten(words string, letters int) string {
	if kept := firstLetters(words, letters); len(kept) < len(words) {
		return kept + "…"
	}
	return words
}

// Pages splits words into pieces of at most some letters, which join to give them again.
// It cuts after a line or else a space, if the piece's second half has one. There is at least one piece.
func Pages(words string, letters int) (pages []string) {
	for {
		page := firstLetters(words, letters)
		if len(page) == len(words) {
			return append(pages, page)
		}
		for _, gap := range []string{"\n", " "} {
			if at := strings.LastIndex(page, gap); at >= len(page)/2 {
				page = page[:at+1]
				break
			}
		}
		pages, words = append(pages, page), words[len(page):]
	}
}

func firstLetters(words string, letters int) string {
	for at := range words {
		letters--
		if letters < 0 {
			return words[:at]
		}
	}
	return words
}
