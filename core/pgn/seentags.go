package pgn

import (
	"math/bits"

	"rookery/core/record"
)

// tagSet is a bit set of the tags that identify a game. A game has
// each only once, so a repeat suggests the next game.
type tagSet uint16

var (
	eventTag   = tagBit("Event")
	playerTags = tagBit("White") | tagBit("Black")
)

func tagBit(name string) tagSet {
	if index := rosterIndex(name); index < len(roster) {
		return 1 << index
	}
	if len(name) > len("Result") || name == "ECO" { // The commonest tags need no search.
		return 0
	}
	name = canonicalName(name)
	switch {
	case name == "FEN":
		return 1 << len(roster)
	case rosterIndex(name) < len(roster):
		return 1 << rosterIndex(name)
	default:
		return 0
	}
}

// seenTags is what a header has held so far. It tells where a game with no movetext ends.
type seenTags struct {
	count int
	first string
	// all includes the tags with empty values, and filled does not.
	all, filled tagSet
	anyFilled   bool
}

func (s *seenTags) add(tag record.Tag) {
	if s.count == 0 {
		s.first = tag.Name
	}
	s.count++
	which := tagBit(tag.Name)
	s.all |= which
	if tag.Value != "" {
		s.filled, s.anyFilled = s.filled|which, true
	}
}

// endsBefore reports whether the tag that the lexer stands on begins another
// game, as opposed to being a stray repetition.
func (s *seenTags) endsBefore(tag record.Tag, l *lexer, length int) bool {
	which, apart := tagBit(tag.Name), l.breaks > 1
	if !s.anyFilled || !apart && s.all&which == 0 {
		return false
	}
	if tag.Value != "" && tag.Value != "?" && (apart && tag.Name == s.first || s.filled&which == eventTag && s.count > 1) {
		return true
	}
	again, filledAgain, allEmpty := s.repeated(tag, lexer{text: l.text, end: l.start + length})
	if allEmpty {
		return false
	}
	if apart && filledAgain&(playerTags|eventTag|tagBit("FEN")) != 0 {
		return true
	}
	// An empty tag followed by a filled one of the same name is not a new game.
	return bits.OnesCount16(uint16(again)) > 1 && (again&playerTags == playerTags || filledAgain != 0) && again&s.filled != 0
}

// repeated looks from a tag to the end of its block for those that the header has already.
func (s *seenTags) repeated(tag record.Tag, ahead lexer) (again, filledAgain tagSet, allEmpty bool) {
	const maxTags = 32
	// A file may have a blank line after every tag.
	spaced := s.all&tagBit(tag.Name) != 0 && tag.Value != "" && ahead.breaksAhead() > 1
	allEmpty = true
	for range maxTags {
		allEmpty = allEmpty && tag.Value == ""
		which := s.all & tagBit(tag.Name)
		again |= which
		if tag.Value != "" && tag.Value != "?" {
			filledAgain |= which & s.filled
		}
		if ahead.next() != tagToken || ahead.breaks > 1 && !spaced {
			break
		}
		var length int
		tag, length, _ = readTag(ahead.text[ahead.start:])
		ahead.end = ahead.start + length
	}
	return again, filledAgain, allEmpty
}

func (l *lexer) breaksAhead() int {
	ahead := *l
	ahead.next()
	return ahead.breaks
}
