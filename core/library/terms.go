package library

import (
	"strings"

	"rookery/core/internal/fold"
	"rookery/core/library/internal/shelf"
)

// terms are the folded words of a search, each of which has a bit in a match.
type terms []string

const mostTerms = 32

func termsOf(text string) terms {
	words := fold.Words(text)
	return words[:min(len(words), mostTerms)]
}

// yearTerm is a term of four digits, and its bit in a match.
type yearTerm struct{ year, bit uint32 }

func (t terms) years() (years []yearTerm) {
	for bit, term := range t {
		if date := shelf.ParseDate(term); len(term) == 4 && date != 0 {
			years = append(years, yearTerm{date / 10000, 1 << bit})
		}
	}
	return years
}

// matches say, for each word on a shelf, which terms it holds.
type matches struct {
	byWord []uint32
	every  uint32
	// years are the terms that a game's date may hold instead.
	years []yearTerm
}

func (t terms) in(cards *shelf.Cards) matches {
	if len(t) == 0 {
		return matches{}
	}
	words := cards.Folded()
	m := matches{byWord: make([]uint32, len(words)), every: uint32(1<<uint64(len(t)) - 1)}
	for i, word := range words {
		for bit, term := range t {
			if strings.Contains(word, term) {
				m.byWord[i] |= 1 << bit
			}
		}
	}
	return m
}

// all reports whether some words of a card hold all terms between them.
func (m matches) all(card *shelf.Card, words ...shelf.Word) bool {
	if m.every == 0 {
		return true
	}
	var held uint32
	for _, word := range words {
		held |= m.byWord[card.Words[word]]
	}
	for _, term := range m.years {
		if card.Date/10000 == term.year {
			held |= term.bit
		}
	}
	return held == m.every
}
