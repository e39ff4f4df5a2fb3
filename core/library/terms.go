package library

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"rookery/core/internal/fold"
	"rookery/core/library/internal/block"
)

// term is one folded word of a search. It matches from the start of a word.
type term struct {
	text string
	// surname is set for the "So" of "So,W", which must be a whole word in the same name as the next term.
	surname bool
}

// terms are the words of a search, each of which has a bit in a match.
type terms []term

const maxTerms = 32

func termsOf(text string) (all terms) {
	for part := range strings.SplitSeq(fold.Text(text), ",") {
		words := strings.Fields(part)
		if len(all) > 0 && len(words) > 0 {
			all[len(all)-1].surname = continuesName(part, words[0])
		}
		for _, word := range words {
			all = append(all, term{text: word})
		}
	}
	return all[:min(len(all), maxTerms)]
}

// continuesName tells "So,Wesley" and "So, W" from a list such as "Tal, Riga". It is given what follows the comma.
func continuesName(part, first string) bool {
	const longestInitials = 2
	isInitial := utf8.RuneCountInString(strings.TrimRight(first, ".")) <= longestInitials
	return strings.IndexFunc(first, unicode.IsLetter) == 0 && (isInitial || strings.HasPrefix(part, first))
}

// yearTerm is a term of four digits, and its bit in a match.
type yearTerm struct{ year, bit uint32 }

func (t terms) years() (years []yearTerm) {
	for bit, term := range t {
		if date := block.ParseDate(term.text); len(term.text) == 4 && date != 0 {
			years = append(years, yearTerm{date / 10000, 1 << bit})
		}
	}
	return years
}

// matching returns the bits of the terms that occur in a folded text.
func (t terms) matching(text string) (found uint32) {
	var name uint32 // the bits of a surname and what follows it, which count only together
	complete := true
	for bit, term := range t {
		name, complete = name|1<<bit, complete && t.finds(term, text)
		if term.surname && bit+1 < len(t) {
			continue
		}
		if complete {
			found |= name
		}
		name, complete = 0, true
	}
	return found
}

func (t terms) finds(wanted term, text string) bool {
	for at := 0; ; at++ {
		skipped := strings.Index(text[at:], wanted.text)
		if skipped < 0 {
			return false
		}
		at += skipped
		whole := fold.IsBoundary(text, at+len(wanted.text))
		if fold.IsBoundary(text, at) && (whole || !wanted.surname) && !t.hasLongerMatch(wanted, text[at:]) {
			return true
		}
	}
}

// hasLongerMatch keeps the S of "Sokolov,S" from being found in the surname itself.
func (t terms) hasLongerMatch(wanted term, text string) bool {
	for _, other := range t {
		if len(other.text) > len(wanted.text) && strings.HasPrefix(text, other.text) {
			return true
		}
	}
	return false
}

// matches records which terms occur in each of a block's texts.
type matches struct {
	byText []uint32
	every  uint32
	// years are the terms that may match a game's year instead.
	years []yearTerm
}

// inSpellings gives each joined name, folded, the terms that occur in any spelling of that person's.
func (t terms) inSpellings(joined spellings) map[string]uint32 {
	byPerson, byName := map[string]uint32{}, map[string]uint32{}
	for _, spelling := range joined {
		byPerson[spelling.Person] |= t.matching(fold.Text(spelling.Name)) | t.matching(fold.Text(spelling.Person))
	}
	for _, spelling := range joined {
		if found := byPerson[spelling.Person]; found != 0 {
			byName[fold.Text(spelling.Name)], byName[fold.Text(spelling.Person)] = found, found
		}
	}
	return byName
}

func (t terms) in(headers *block.Headers, joined map[string]uint32) matches {
	if len(t) == 0 {
		return matches{}
	}
	texts := headers.Folded()
	m := matches{byText: make([]uint32, len(texts)), every: uint32(1<<uint64(len(t)) - 1)}
	for i, text := range texts {
		m.byText[i] = t.matching(text) | joined[text]
	}
	return m
}

// all reports whether every term occurs in at least one of the given fields.
func (m matches) all(header *block.Header, fields ...block.Field) bool {
	if m.every == 0 {
		return true
	}
	var found uint32
	for _, field := range fields {
		found |= m.byText[header.Fields[field]]
	}
	for _, term := range m.years {
		if header.Date/10000 == term.year {
			found |= term.bit
		}
	}
	return found == m.every
}
