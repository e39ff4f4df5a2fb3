package pgn

import (
	"strings"

	"rookery/core/board"
)

var usualStart = board.Start(board.Standard)

// gameLength finds the end of the game that text begins with: after its result
// and the comments on that, or where another game begins.
func gameLength(text string) int {
	l := lexer{text: text}
	l.readHeader(func(headerItem) {})
	depth, hasMoves := 0, false
	for ; ; l.next() {
		switch l.kind {
		case endToken, tagToken:
			return l.start
		case wordToken:
			hasMoves, l.end = true, plainMovesEnd(text, l.end)
		case openToken:
			depth++
		case closeToken:
			depth = max(0, depth-1)
		case numberToken:
			if l.breaks > 0 && hasMoves && depth == 0 && l.onFirstNumber() && l.onOpening() {
				return l.start
			}
		case resultToken:
			if end, final := endAfterResult(l, depth); final {
				return end
			}
		default:
		}
	}
}

// inPlainMoves holds the bytes that can be no part of a result, a bracket or a comment's edge.
var inPlainMoves = func() (table [256]bool) {
	for _, c := range "abcdefghxKQRBNO0123456789.+#= " {
		table[c] = true
	}
	return table
}()

// plainMovesEnd passes over moves and numbers within a line, up to a space. It
// saves most of the splitter's time, which no second core can share.
func plainMovesEnd(text string, from int) int {
	at := from
	for at < len(text) && inPlainMoves[text[at]] {
		at++
	}
	// The last word may begin a result, even with a space after it as in "1 - 0".
	return from + max(0, strings.LastIndexByte(strings.TrimRight(text[from:at], " "), ' '))
}

// endAfterResult tells a game's result from one in a variation or among the moves.
func endAfterResult(l lexer, depth int) (end int, final bool) {
	end = l.end
	for l.next(); l.onComment() && l.breaks < 2; l.next() {
		end = l.end
	}
	if depth > 0 {
		return end, l.breaks > 0 && l.onFirstNumber()
	}
	return end, l.kind != numberToken || l.onFirstNumber() || !l.beforeMove()
}

func (l *lexer) onFirstNumber() bool { return l.token() == "1." || l.token() == "1" }

// beforeMove reports whether the next token looks like a move, in any language.
func (l *lexer) beforeMove() bool {
	ahead := l.pastComments()
	return ahead.kind == wordToken && (namesSquare(ahead.token()) || strings.HasPrefix(ahead.token(), "O-O"))
}

// onOpening reports whether a move that can open a game stands here, perhaps behind its number.
func (l *lexer) onOpening() bool {
	ahead := *l
	if ahead.kind == numberToken {
		ahead.next()
	}
	_, err := usualStart.ParseSAN(respell(ahead.token()))
	return ahead.kind == wordToken && err == nil
}

// onUntaggedGame tells moves that have no tags from a title or other prose.
func (l *lexer) onUntaggedGame() bool {
	if l.kind == numberToken {
		return l.onFirstNumber() && l.beforeMove()
	}
	if l.kind != wordToken || !namesSquare(l.token()) || !l.onOpening() {
		return false
	}
	ahead := *l
	return ahead.next() != wordToken || namesSquare(ahead.token())
}

func namesSquare(word string) bool {
	for at := 1; at < len(word) && len(word) < 16; at++ {
		if word[at-1]-'a' < 8 && word[at]-'1' < 8 {
			return true
		}
	}
	return false
}
