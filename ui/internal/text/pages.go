package text

import "strings"

// Shorten cuts a string to a number of letters, and adds an ellipsis if it did.
func Shorten(words string, letters int) string {
	if kept := firstLetters(words, letters); len(kept) < len(words) {
		return kept + "…"
	}
	return words
}

// Pages splits a string, losing nothing, into one or more pages of at most a number of letters.
// It breaks after a newline or else a space, if the page's second half has one.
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
