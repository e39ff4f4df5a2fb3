package pgn

import (
	"strings"
	"unicode/utf8"
)

// lookahead is how far past a token the text can affect what the token is.
const lookahead = 64 << 10

type tokenKind uint8

const (
	endToken    tokenKind = iota
	wordToken             // a move, a symbol, or something unreadable
	numberToken           // a move number, or dots alone
	nagToken              // $12, or a run of ! and ?
	commentToken
	unclosedToken // a comment that runs into the next game or the end
	openToken
	closeToken
	resultToken
	tagToken // only the bracket; see readTag
)

// lexer is positioned on one token of a text. The splitter and the
// parser share it, so that they agree on where a game ends.
type lexer struct {
	text       string
	start, end int
	breaks     int // line ends between the last token and this one
	kind       tokenKind
	// sawHTML is set once markup or an entity has been passed over.
	sawHTML bool
}

func (l *lexer) token() string { return l.text[l.start:l.end] }

// sometimesInWord continues a word, unless it is part of a result or of HTML.
const sometimesInWord = "-/:&<"

// inWord holds the ASCII that always continues a word.
var inWord = func() (table [256]bool) {
	for c := '!'; c <= '~'; c++ {
		table[c] = !strings.ContainsRune("{}()[];$*!?,"+sometimesInWord, c)
	}
	return table
}()

func isDigit(c byte) bool { return c-'0' < 10 }

func (l *lexer) next() tokenKind {
	text, at := l.text, l.end
	l.breaks = 0
	htmlBreaks := 0
	for at < len(text) {
		switch c := text[at]; {
		case c == ' ':
			at++
		case c|0x20-'a' < 26:
			l.start, l.end, l.kind = at, wordEnd(text, at+1), wordToken
			return wordToken
		case c-'1' < 9 && at+2 < len(text) && text[at+1] == '.':
			l.start, l.end, l.kind = at, dotsEnd(text, at+2), numberToken
			return numberToken
		case c-'1' < 9 && at+3 < len(text) && isDigit(text[at+1]) && text[at+2] == '.':
			l.start, l.end, l.kind = at, dotsEnd(text, at+3), numberToken
			return numberToken
		case c == '\n':
			l.breaks++
			at++
		case c == '%' && (l.breaks > 0 || l.end == 0):
			at += lineLength(text[at:])
		case c < ' ', c == ',', c == 0x7f, c == '\\' && strings.HasPrefix(text[at+1:], "$"):
			at++
		default:
			skipped, breaks := l.skippable(text[at:])
			if skipped > 0 {
				// A page may have a line end beside each of its own breaks, or none at all.
				at += skipped
				if breaks {
					htmlBreaks++
					l.breaks = max(l.breaks, htmlBreaks-strings.Count(head(text[at:], 1), "\n"))
				}
				continue
			}
			kind, length := measure(text[at:])
			l.start, l.end, l.kind = at, at+length, kind
			return kind
		}
	}
	l.start, l.end, l.kind = at, at, endToken
	return endToken
}

// skippable measures the HTML or the blank beyond ASCII that text begins with.
func (l *lexer) skippable(text string) (length int, breaks bool) {
	switch c := text[0]; {
	case c == '<':
		length, breaks = markupLength(text)
	case c == '&':
		length = entityLength(text)
	case c >= utf8.RuneSelf:
		if r, size := utf8.DecodeRuneInString(text); isBlank(r) {
			return size, false
		}
	}
	l.sawHTML = l.sawHTML || length > 0
	return length, breaks
}

// measure tells the kind and length of a token that begins with no letter.
func measure(text string) (tokenKind, int) {
	switch text[0] {
	case '{':
		return measureComment(text)
	case ';':
		end := lineLength(text)
		for strings.HasPrefix(text[end:], "\n;") {
			end += 1 + lineLength(text[end+1:])
		}
		return commentToken, end
	case '}', ']':
		return wordToken, 1
	case '(':
		if strings.HasPrefix(text, "(_)") || strings.HasPrefix(text, "(.)") {
			return wordToken, len("(_)")
		}
		return openToken, 1
	case ')':
		return closeToken, 1
	case '*':
		return resultToken, 1
	case '$':
		return nagToken, digitsEnd(text, 1)
	case '!', '?':
		return nagToken, len(text) - len(strings.TrimLeft(text, "!?"))
	case '[':
		if startsTag(text) {
			return tagToken, 1
		}
		return wordToken, bracketedLength(text)
	}
	digits := digitsEnd(text, 0)
	end := dotsEnd(text, digits)
	if end == digits || text[0] == '0' {
		if length := resultLength(text); length > 0 {
			return resultToken, length
		}
	}
	// Zeros begin castling and the null move.
	if end > digits || digits > 0 && text[0] != '0' {
		return numberToken, end
	}
	_, size := utf8.DecodeRuneInString(text)
	return wordToken, wordEnd(text, size)
}

// bracketedLength measures a symbol or a command in square brackets, such as [+]
// or [%clk 0:01:00], or else the bracket alone.
func bracketedLength(text string) int {
	const longest = 100
	end := 1 + strings.IndexAny(head(text[1:], longest), "[]{}()\n")
	if text[end] == ']' && (text[1] == '%' || !namesSquare(head(text, min(end, 15)))) {
		return end + 1
	}
	return 1
}

func digitsEnd(text string, at int) int {
	for at < len(text) && isDigit(text[at]) {
		at++
	}
	return at
}

func dotsEnd(text string, at int) int {
	for {
		switch {
		case at < len(text) && text[at] == '.':
			at++
		case strings.HasPrefix(text[at:], "…"):
			at += len("…")
		default:
			return at
		}
	}
}

// maxWordBytes bounds a token, since one that is split is measured again for each of its parts.
const maxWordBytes = 128

func wordEnd(text string, at int) int {
	limit := min(len(text), at+maxWordBytes)
	for at < limit && inWord[text[at]] {
		at++
	}
	if at == limit || text[at] <= ' ' {
		return at
	}
	return unusualWordEnd(text, at, limit)
}

// unusualWordEnd ends a word ahead of a result that is glued to it, as in Qxf7#1-0.
func unusualWordEnd(text string, at, limit int) int {
	for at < limit {
		r, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case inWord[text[at]]:
		case r == '&' && entityLength(text[at:]) > 0, isSpace(r) && !isInvisible(r):
			return at
		case r == '<':
			if length, _ := markupLength(text[at:]); length > 0 {
				return at
			}
		case r < utf8.RuneSelf && !strings.ContainsRune(sometimesInWord, r):
			return at
		case followsMove(text, at-1):
			return at - 1
		case followsMove(text, at):
			return at
		}
		at += size
	}
	return at
}

// followsMove reports whether a result begins at an offset, straight after what can end a move or its symbol.
func followsMove(text string, at int) bool {
	return at >= 2 && (text[at-1] >= utf8.RuneSelf || strings.ContainsRune("12345678+#OQRBN0-=", rune(text[at-1]))) && resultLength(text[at:]) > 0
}

// measureComment ends a comment at a line that is a tag, so that a missing brace does not swallow
// the next game. If the next brace is a closing one, the comment only quotes the tag.
func measureComment(text string) (tokenKind, int) {
	inner := 0
	for at := 1; at < len(text); at++ {
		switch text[at] {
		case '{':
			inner++
		case '}':
			// Comments do not nest, unless a brace would be left over.
			if inner == 0 || !closesNext(text[at+1:], "{}[") {
				return commentToken, at + 1
			}
			inner--
		case '\n':
			if !startsTag(trimBlanks(text[at+1:])) {
				continue
			}
			if closesNext(text[at:], "{}") {
				return commentToken, at + strings.IndexByte(text[at:], '}') + 1
			}
			return unclosedToken, at
		}
	}
	return unclosedToken, len(text)
}

// closesNext reports whether the first of some brackets to come is a closing brace.
func closesNext(text, brackets string) bool {
	at := strings.IndexAny(head(text, lookahead), brackets)
	return at >= 0 && text[at] == '}'
}

// commentEnd returns where the words of a comment token end. They begin after its first byte.
func (l *lexer) commentEnd() int {
	if l.kind == commentToken && l.text[l.start] == '{' {
		return l.end - 1
	}
	return l.end
}

func (l *lexer) onComment() bool { return l.kind == commentToken || l.kind == unclosedToken }

// pastComments returns a lexer on the next token that is no comment.
func (l *lexer) pastComments() lexer {
	ahead := *l
	for ahead.next(); ahead.onComment(); {
		ahead.next()
	}
	return ahead
}
