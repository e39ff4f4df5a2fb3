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
	markToken             // $12, or a run of ! and ?
	commentToken
	unclosedToken // a comment that runs into the next game or the end
	openToken
	closeToken
	resultToken
	tagToken // only the bracket; see readTag
)

// lexer stands on one token of a text. The splitter and the parser share it, so
// that they agree on where a game ends.
type lexer struct {
	text       string
	start, end int
	breaks     int // line ends between the last token and this one
	kind       tokenKind
}

func (l *lexer) token() string { return l.text[l.start:l.end] }

// inWord holds the ASCII that continues a word.
var inWord = func() (table [256]bool) {
	for c := '!'; c <= '~'; c++ {
		table[c] = !strings.ContainsRune("{}()[;$*!?,<", c)
	}
	return table
}()

func isDigit(c byte) bool { return c-'0' < 10 }

func (l *lexer) next() tokenKind {
	text, at := l.text, l.end
	l.breaks = 0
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
		case c == '<' && htmlBreak(text[at:]) > 0:
			at += htmlBreak(text[at:])
		default:
			if c >= utf8.RuneSelf {
				if r, size := utf8.DecodeRuneInString(text[at:]); isSpace(r) {
					at += size
					continue
				}
			}
			kind, length := measure(text[at:])
			l.start, l.end, l.kind = at, at+length, kind
			return kind
		}
	}
	l.start, l.end, l.kind = at, at, endToken
	return endToken
}

// measure tells the kind and length of a token that begins with no letter.
func measure(text string) (tokenKind, int) {
	switch text[0] {
	case '{':
		return measureComment(text)
	case ';':
		return commentToken, lineLength(text)
	case '(':
		return openToken, 1
	case ')':
		return closeToken, 1
	case '*':
		return resultToken, 1
	case '$':
		return markToken, digitsEnd(text, 1)
	case '!', '?':
		return markToken, len(text) - len(strings.TrimLeft(text, "!?"))
	case '[':
		if startsTag(text) {
			return tagToken, 1
		}
	}
	digits := digitsEnd(text, 0)
	end := dotsEnd(text, digits)
	if end == digits || text[0] == '0' {
		if _, length := readResult(text); length > 0 {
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

// htmlBreak measures the line break of a game copied from a web page's source.
func htmlBreak(text string) int {
	for _, form := range [...]string{"<br>", "<br/>", "<br />"} {
		if strings.HasPrefix(text, form) {
			return len(form)
		}
	}
	return 0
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

func wordEnd(text string, at int) int {
	for at < len(text) {
		c := text[at]
		if inWord[c] {
			at++
			continue
		}
		if c < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if isSpace(r) {
			break
		}
		at += size
	}
	return at
}

// measureComment ends a comment at a line that is a tag, so that a lost brace
// costs no other game. If the next brace closes, the comment only quotes the tag.
func measureComment(text string) (tokenKind, int) {
	for at := range len(text) {
		if text[at] == '}' {
			return commentToken, at + 1
		}
		if text[at] != '\n' || !startsTag(trimBlanks(text[at+1:])) {
			continue
		}
		if brace := strings.IndexAny(text[at:min(len(text), at+lookahead)], "{}"); brace >= 0 && text[at+brace] == '}' {
			return commentToken, at + brace + 1
		}
		return unclosedToken, at
	}
	return unclosedToken, len(text)
}

// comment returns what a comment token says.
func (l *lexer) comment() string {
	if l.kind == commentToken && l.text[l.start] == '{' {
		return l.text[l.start+1 : l.end-1]
	}
	return l.text[l.start+1 : l.end]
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
