package pgn

import (
	"strings"

	"rookery/core/board"
)

var usualStart = board.Start(board.Standard)

// extent is how much of a text its first game takes.
type extent struct {
	length int
	// trailer counts the last bytes of that, which follow the result and are prose without braces.
	trailer int
	html    bool
}

// measureGame finds the end of the game that text begins with: after its result and
// any comment on that, or where another game begins. If commentsLead is set, a
// comment that stands alone between two games belongs to the second.
func measureGame(text string, commentsLead bool) extent {
	l := lexer{text: text}
	l.readHeader(func(headerItem) {})
	depth, hasMoves := 0, false
	apart := 0 // where the comments since a blank line begin, if nothing else has followed
	for ; ; l.next() {
		switch l.kind {
		case tagToken:
			switch length, stray := l.onStrayTag(hasMoves); {
			case stray:
				l.end = l.start + length
			case apart > 0 && l.breaks < 2:
				return extent{length: apart, html: l.sawHTML}
			default:
				return extent{length: l.start, html: l.sawHTML}
			}
		case endToken:
			return extent{length: l.start, html: l.sawHTML}
		case commentToken:
			if l.breaks > 1 {
				apart = l.start
			}
			continue
		case wordToken:
			hasMoves = hasMoves || looksLikeMove(l.token()) || isResult(l.token())
			if hasMoves && l.end < len(text) && text[l.end] == ' ' {
				l.end = plainMovesEnd(text, l.end)
			}
		case openToken:
			depth++
		case closeToken:
			depth = max(0, depth-1)
		case numberToken:
			if l.breaks > 0 && hasMoves && depth == 0 && l.onFirstNumber() && l.onFirstMove() {
				return extent{length: l.start, html: l.sawHTML}
			}
		case resultToken:
			if l.onFinalResult(depth) {
				end := l.commentsEnd(commentsLead)
				trailer := trailerLength(text, end)
				return extent{end + trailer, trailer, l.sawHTML}
			}
		default:
		}
		apart = 0
	}
}

// onStrayTag tells a tag that has strayed among the moves from the first of the next game.
func (l *lexer) onStrayTag(afterMoves bool) (length int, stray bool) {
	tag, length, wellFormed := readTag(l.text[l.start:])
	ahead := lexer{text: l.text, end: l.start + length}
	ahead.next()
	switch {
	case !wellFormed, ahead.kind == tagToken, ahead.onFirstNumber() && (afterMoves || tag.Value != ""):
		return length, false
	case tag.Value == "":
		return length, true
	default:
		return length, ahead.kind == numberToken && tagBit(tag.Name) == 0
	}
}

// inPlainMoves holds the bytes that can be no part of a result, a bracket or a comment's edge.
var inPlainMoves = func() (table [256]bool) {
	for _, c := range "abcdefghxKQRBNO0123456789.+#= " {
		table[c] = true
	}
	return table
}()

// plainMovesEnd skips moves and numbers within a line, up to a space. This fast
// path saves most of the splitter's time, which cannot be parallelised.
func plainMovesEnd(text string, from int) int {
	at := from
	for at < len(text) && inPlainMoves[text[at]] {
		at++
	}
	// The last word may begin a result, even with a space after it as in "1 - 0".
	return from + max(0, strings.LastIndexByte(strings.TrimRight(text[from:at], " "), ' '))
}

// onFinalResult tells a game's result from one in a variation or among the moves.
func (l *lexer) onFinalResult(depth int) bool {
	ahead := *l
	for ahead.next(); ahead.onComment() && ahead.breaks < 2; {
		ahead.next()
	}
	if depth > 0 {
		return ahead.breaks > 0 && ahead.onFirstNumber()
	}
	return ahead.kind != numberToken || ahead.onFirstNumber() || !ahead.beforeMove()
}

// commentsEnd returns the end of a result and the comments on it. Comments after a
// blank line belong to the next game if they directly precede it.
func (l *lexer) commentsEnd(commentsLead bool) int {
	ahead, touching := *l, l.end
	for ahead.next(); ahead.onComment() && ahead.breaks < 2; ahead.next() {
		touching = ahead.end
	}
	all, allButLast := touching, touching
	for ; ahead.kind == commentToken || ahead.kind == unclosedToken && ahead.end == len(l.text); ahead.next() {
		if ahead.breaks > 1 {
			allButLast = all
		}
		all = ahead.end
	}
	switch {
	case all == touching, ahead.onUntaggedGame(), ahead.kind == tagToken && commentsLead:
		return touching
	case ahead.kind == tagToken && ahead.breaks < 2:
		return allButLast
	default:
		return all
	}
}

// trailerLength measures the prose that follows a result with no blank line,
// such as "White resigned". A line that touches the next game may be its heading, and is left.
func trailerLength(text string, from int) int {
	l := lexer{text: head(text, from+lookahead/2), end: from}
	sameLine, all := from, from
	for l.next(); l.kind != endToken && l.breaks < 2; l.next() {
		if l.kind == tagToken || l.kind == unclosedToken || l.onUntaggedGame() && (l.breaks > 0 || all == from) {
			all = sameLine
			break
		}
		if l.breaks == 0 && sameLine == all {
			sameLine = l.end
		}
		all = l.end
	}
	if l.kind == endToken && len(l.text) < len(text) || !hasLetter(withoutMarkup(text[from:all])) {
		return 0
	}
	return all - from
}

func (l *lexer) onFirstNumber() bool { return l.token() == "1." || l.token() == "1" }

// beforeMove reports whether the next token looks like a move, in any language.
func (l *lexer) beforeMove() bool {
	ahead := l.pastComments()
	return ahead.kind == wordToken && looksLikeMove(ahead.token())
}

// onFirstMove reports whether a move that can open a game stands here, perhaps behind its number.
func (l *lexer) onFirstMove() bool {
	ahead := *l
	if ahead.kind == numberToken {
		ahead.next()
	}
	if ahead.kind != wordToken || len(ahead.token()) > maxMoveBytes {
		return false
	}
	_, err := usualStart.ParseSAN(english.translate(normaliseMove(ahead.token())))
	return err == nil
}

// onUntaggedGame tells moves that have no tags from a title or other prose.
func (l *lexer) onUntaggedGame() bool {
	if l.kind == numberToken {
		return l.onFirstNumber() && l.beforeMove()
	}
	if l.kind != wordToken || !namesSquare(l.token()) || !l.onFirstMove() {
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
