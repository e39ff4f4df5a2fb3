package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"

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
		if !inTagName(r) && !isInvisible(r) {
			return withoutInvisible(text[:at]), trimBlanks(text[at:])
		}
	}
	return withoutInvisible(text), ""
}

// startsTag reports whether text begins with a bracket, a name and a quote.
func startsTag(text string) bool {
	if !strings.HasPrefix(text, "[") {
		return false
	}
	name, rest := cutTagName(text)
	return name != "" && quoteLength(rest) > 0
}

// quotes are those that word processors and blogs put in place of the plain one.
const quotes = `"“”„‟″«»＂‘’'`

// quoteLength measures the quote that text begins with, which may be an entity.
func quoteLength(text string) int {
	if strings.HasPrefix(text, `"`) {
		return 1
	}
	r, length := utf8.DecodeRuneInString(text)
	if r == '&' {
		length = entityLength(text)
		r, _ = utf8.DecodeRuneInString(decodeEntities(text[:length]))
	}
	if !strings.ContainsRune(quotes, r) {
		return 0
	}
	return length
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
	// Other quotes, none, or a value that ends in a backslash: the line is the tag, or as much of it as another tag or markup leaves.
	open := quoteLength(rest)
	plain, end := strings.HasPrefix(rest, `"`), 0
	if plain && lineLength(head(rest, maxJunkBytes)) == maxJunkBytes {
		end = lineLength(rest) // It has been searched to its end, and must not be again for each tag on it.
	} else {
		end = open + looseTagLength(rest[open:], open > 0 && !plain)
	}
	value, closed := strings.CutSuffix(strings.TrimRightFunc(rest[open:end], isBlank), "]")
	value = strings.TrimRightFunc(value, isBlank)
	if last, size := utf8.DecodeLastRuneInString(value); last == '"' || open > 0 && strings.ContainsRune(quotes, last) {
		value = value[:len(value)-size]
	}
	return record.Tag{Name: name, Value: value}, len(text) - len(rest) + end, closed
}

// looseTagLength measures up to the bracket that closes a tag, or else the rest of its line.
func looseTagLength(text string, oddlyQuoted bool) int {
	for at := range len(text) {
		switch text[at] {
		case '\n':
			return at
		case ']':
			last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text[:at], " "))
			after := trimBlanks(text[at+1:])
			if oddlyQuoted && strings.ContainsRune(quotes+";", last) || strings.HasPrefix(after, "<") || startsTag(after) {
				return at + 1
			}
		}
	}
	return len(text)
}

// headerItem is a tag or, with no name, the other text that the lexer stands on.
type headerItem struct {
	record.Tag
	wellFormed bool
}

// readHeader calls each for the items of a game's header, and leaves the lexer
// on the first token after it.
func (l *lexer) readHeader(each func(headerItem)) {
	l.next()
	if l.onComment() && l.pastComments().kind == tagToken {
		for ; l.onComment(); l.next() {
			each(headerItem{wellFormed: true})
		}
	}
	var seen seenTags
	for ; ; l.next() {
		rest := l.text[l.start:]
		switch {
		case l.kind == tagToken, seen.count > 0 && l.breaks == 1 && startsLooseTag(rest):
			tag, length, wellFormed := readTag(rest)
			if seen.endsBefore(tag, l, length) {
				l.kind = tagToken
				return
			}
			seen.add(tag)
			l.end = l.start + length
			l.sawHTML = l.sawHTML || rest[length-min(2, length)] == ';' && hasEntityQuotes(rest)
			each(headerItem{tag, wellFormed})
		case seen.count == 0:
			return
		case l.kind == wordToken && l.breaks > 0 && isEmptyBrackets(l.token()):
			// Skip it here, since among the moves it would be read as a symbol.
		case l.breaks > 1:
			return
		case l.kind == commentToken && tagFollows(l.text[l.end:]):
			each(headerItem{wellFormed: true})
		case l.kind == wordToken && !namesSquare(l.token()) && !isResult(l.token()) && tagFollows(rest[lineLength(head(rest, maxJunkBytes)):]):
			l.end = l.start + lineLength(head(rest, maxJunkBytes))
			each(headerItem{})
		default:
			return
		}
	}
}

// maxJunkBytes bounds a line among the tags that is no tag.
const maxJunkBytes = 1024

func isEmptyBrackets(word string) bool {
	return len(word) > 1 && word[0] == '[' && strings.Trim(word, `[] "`) == ""
}

func hasEntityQuotes(tag string) bool {
	_, rest := cutTagName(tag)
	return strings.HasPrefix(rest, "&") && quoteLength(rest) > 0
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
