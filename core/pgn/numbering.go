package pgn

import (
	"strconv"
	"strings"

	"rookery/core/board"
)

// Move numbers are often wrong, so they are not checked. They only decide what
// is otherwise in doubt, such as whether an unknown word stands for a move.

// ply counts half-moves from White's first.
type ply int

func plyOf(position *board.Position) ply {
	return ply(2*(position.FullMove()-1) + int(position.Turn()))
}

func (n ply) turn() board.Color { return board.Color(n & 1) }

// numberedPly reads the current token as a move number with its dots.
func (l *lexer) numberedPly() (ply, bool) {
	if l.kind != numberToken {
		return 0, false
	}
	digits := digitsEnd(l.token(), 0)
	number, err := strconv.ParseUint(l.token()[:digits], 10, 24)
	dots := l.token()[digits:]
	ahead := *l
	if ahead.next() == numberToken && !isDigit(ahead.text[ahead.start]) {
		dots += ahead.token()
	}
	if err != nil || number == 0 || dots == "" || ahead.start == l.end && ahead.kind == numberToken && dots == "." {
		return 0, false
	}
	if dots == "." {
		return ply(2 * (number - 1)), true
	}
	return ply(2*number - 1), true
}

// onDecimal tells an evaluation such as 0.35 from a move number with castling or a result behind it.
func (l *lexer) onDecimal() bool {
	ahead := *l
	ahead.next()
	return ahead.kind != resultToken && !looksLikeMove(ahead.token()) && !strings.Contains(ahead.token(), ".")
}

// numberAhead is what the next move number says about the words before it.
type numberAhead struct {
	found bool
	// missing is how many more half-moves it counts than there are words that look like moves.
	missing ply
	// next is the half-move that follows those words.
	next ply
	// lastMove is where the last of those words begins, and end where the look ended.
	lastMove, end int
}

// checkNumber compares the next move number with the moves after the current token. The result is
// cached for the tokens that it looked past, except those that it counted as moves.
func (p *Parser) checkNumber() numberAhead {
	if p.lexer.start < p.checked.end && (p.lexer.kind != wordToken || !looksLikeMove(p.lexer.token())) {
		return p.checked
	}
	p.checked = p.findNumber()
	return p.checked
}

func (p *Parser) findNumber() numberAhead {
	const maxMoves = 3
	var check numberAhead
	next, ahead := p.nextPly(), p.lexer
	for moves := 0; moves < maxMoves; {
		ahead.next()
		check.end = ahead.start
		alternative := ahead.kind == openToken
		if alternative {
			// A variation begins with the number of the move before it.
			ahead = ahead.pastComments()
			next--
		}
		if numbered, ok := ahead.numberedPly(); ok {
			check.found, check.missing = true, numbered-next
			break
		}
		if alternative || ahead.kind == closeToken || ahead.kind == endToken {
			break
		}
		if ahead.kind == wordToken && looksLikeMove(ahead.token()) {
			moves, next, check.lastMove = moves+1, next+1, ahead.start
		}
	}
	check.next = next
	return check
}

// nextPly is the half-move that is due, as the game's own numbers count.
func (p *Parser) nextPly() ply { return plyOf(&p.line().position) + p.numberShift }

// isMisnumbered reports whether the current token has the number of another half-move than is due.
func (p *Parser) isMisnumbered() bool {
	if !p.afterNumber() {
		return false
	}
	number := lexer{text: p.lexer.text, end: p.number}
	number.next()
	numbered, ok := number.numberedPly()
	// Some write one dot before Black's move too.
	return ok && numbered != p.nextPly() && (numbered.turn() == board.Black || numbered+1 != p.nextPly())
}

// standsForMove reports whether the numbers leave a place for a move at the current token.
func (p *Parser) standsForMove() bool {
	check := p.checkNumber()
	if check.found {
		return check.missing == 1
	}
	return p.afterNumber()
}

// afterNumber reports whether the current token stands where a move belongs.
func (p *Parser) afterNumber() bool { return p.numbered && p.number >= 0 }

// firstNumber returns a lexer on the first token of a movetext that is no comment, and its ply if it is a move number.
func (l *lexer) firstNumber() (lexer, ply, bool) {
	ahead := *l
	if ahead.onComment() {
		ahead = ahead.pastComments()
	}
	number, ok := ahead.numberedPly()
	return ahead, number, ok
}

// isFragment reports whether a word could be a move that is misspelt or cut off.
func isFragment(word string) bool {
	return strings.Trim(word, "KQRBNPOabcdefghx-=") == "" || hasLetter(head(word, 1)) && strings.ContainsAny(word, "0123456789")
}
