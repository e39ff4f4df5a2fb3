package pgn

import (
	"strings"
	"unicode"

	"rookery/core/record"
)

func inTagName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_+#=:-.?", r)
}

// cutTagName splits what follows an opening bracket into a name and the rest.
func cutTagName(text string) (name, rest string) {
	text = trimBlanks(text[1:])
	letters := 0
	for letters < len(text) && text[letters]|0x20-'a' < 26 {
		letters++
	}
	if strings.HasPrefix(text[letters:], ` "`) {
		return text[:letters], text[letters+1:]
	}
	for at, r := range text {
		if !inTagName(r) {
			return text[:at], trimBlanks(text[at:])
		}
	}
	return text, ""
}

// startsTag reports whether text begins with a bracket, a name and a quote.
func startsTag(text string) bool {
	if !strings.HasPrefix(text, "[") {
		return false
	}
	name, rest := cutTagName(text)
	return name != "" && (strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, "“"))
}

// readTag reads the tag that text begins with, its value still escaped. A value
// ends at a quote before a bracket, so other quotes need not be escaped.
func readTag(text string) (tag record.Tag, length int, wellFormed bool) {
	name, rest := cutTagName(text)
	if strings.HasPrefix(rest, `"`) {
		for at := 1; at < len(rest) && rest[at] != '\n'; at++ {
			switch rest[at] {
			case '\\':
				if at+1 < len(rest) && rest[at+1] != '\n' {
					at++
				}
			case '"':
				if after := trimBlanks(rest[at+1:]); strings.HasPrefix(after, "]") {
					return record.Tag{Name: name, Value: rest[1:at]}, len(text) - len(after) + 1, true
				}
			}
		}
	}
	// Curly quotes, none, or a value that ends in a backslash: the line is the tag.
	end := lineLength(rest)
	value, closed := strings.CutSuffix(strings.TrimRightFunc(rest[:end], isSpace), "]")
	value = strings.TrimRightFunc(value, isSpace)
	for _, quotes := range [...][2]string{{`"`, `"`}, {"“", "”"}} {
		value = strings.TrimSuffix(strings.TrimPrefix(value, quotes[0]), quotes[1])
	}
	return record.Tag{Name: name, Value: value}, len(text) - len(rest) + end, closed
}

// headerItem is a tag or, with no name, other text that stands among the tags.
type headerItem struct {
	record.Tag
	at         int
	wellFormed bool
}

// readHeader calls each for the items of a game's header, and leaves the lexer
// on the first token after it.
func (l *lexer) readHeader(each func(headerItem)) {
	first, count := "", 0
	hasEvent := false
	for l.next(); ; l.next() {
		rest := l.text[l.start:]
		switch {
		case l.kind == tagToken, count > 0 && l.breaks == 1 && startsLooseTag(rest):
			tag, length, wellFormed := readTag(rest)
			// A game with no movetext ends where its tags begin again.
			if tag.Name == first && l.breaks > 1 || tag.Name == "Event" && hasEvent && count > 1 {
				l.kind = tagToken
				return
			}
			if count++; count == 1 {
				first = tag.Name
			}
			hasEvent = hasEvent || tag.Name == "Event"
			each(headerItem{tag, l.start, wellFormed})
			l.end = l.start + length
		case count == 0 || l.breaks > 1:
			return
		case l.kind == commentToken && tagFollows(l.text[l.end:]):
			each(headerItem{record.Tag{Value: l.comment()}, l.start, true})
		case l.kind == wordToken && !namesSquare(l.token()) && tagFollows(rest[lineLength(rest):]):
			l.end = l.start + lineLength(rest)
			each(headerItem{record.Tag{Value: l.token()}, l.start, false})
		default:
			return
		}
	}
}

func startsLooseTag(text string) bool {
	if !strings.HasPrefix(text, "[") {
		return false
	}
	name, _ := cutTagName(text)
	return name != "" && unicode.IsLetter(rune(name[0]))
}

// tagFollows reports whether a tag comes next, with no blank line before it.
func tagFollows(text string) bool {
	return startsTag(trimBlanks(strings.TrimPrefix(trimBlanks(text), "\n")))
}
