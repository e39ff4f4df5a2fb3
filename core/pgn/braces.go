package pgn

import "strings"

// readComment adds the current comment to the line. If it has lost its
// closing brace and swallowed moves, it ends where the moves resume.
func (p *Parser) readComment() {
	l := &p.lexer
	resume := p.swallowedMoves()
	if resume > 0 {
		p.report(l.start, StrayBracket, "{", nil)
		l.end, l.kind, p.checked = resume, unclosedToken, numberAhead{}
	} else if l.kind == unclosedToken {
		p.report(l.start, UnclosedComment, l.token(), nil)
	}
	p.addComment()
}

// swallowedMoves returns where the game goes on inside the current comment, or 0.
// Either the comment runs to the game's result, or into another comment and moves are missing after that.
func (p *Parser) swallowedMoves() int {
	l := &p.lexer
	if p.unplayable || l.text[l.start] != '{' {
		return 0
	}
	body, missing := lexer{text: l.text[:l.end], end: l.start + 1}, ply(0)
	if l.kind == commentToken {
		inner := strings.IndexByte(l.token()[1:], '{') + 1
		if inner == 0 {
			return 0
		}
		check := p.checkNumber()
		if check.found && check.missing <= 0 || !check.found && bracesBalance(l.token()) {
			return 0
		}
		body.text, missing = l.text[:l.start+inner], check.missing
	}
	if !p.useTrial() {
		return 0
	}
	resume, last := body.movesAfterProse(p.nextPly(), missing)
	if resume == 0 || l.kind == unclosedToken && last != resultToken {
		return 0
	}
	body.end = resume
	if body.next() == numberToken {
		body.next()
	}
	// With no move number as evidence, only a readable move shows that this is not prose.
	if _, err := p.readMove(body.token()); err != nil && l.kind == commentToken && missing == 0 {
		return 0
	}
	if body.kind == endToken || !canBePlayed(p.line().position, p.reading.letters, body) {
		return 0
	}
	return resume
}

func bracesBalance(text string) bool {
	return strings.Count(text, "{") <= strings.Count(text, "}")+strings.Count(text, string(wideCloseBrace))
}

// escapeBraces makes a comment safe to write, so that no part of it is read back as moves.
func escapeBraces(comment string) string {
	comment = strings.ReplaceAll(comment, "}", string(wideCloseBrace))
	if bracesBalance(comment) {
		return comment
	}
	before, _, _ := strings.Cut(comment, "{")
	for l := (lexer{text: before}); l.next() != endToken; {
		if l.kind == numberToken || l.kind == wordToken && looksLikeMove(l.token()) {
			return strings.ReplaceAll(comment, "{", string(wideOpenBrace))
		}
	}
	return comment
}

// movesAfterProse finds where the moves that end a text go on from the next ply, or
// else returns 0. Prose names squares too, so a number says how many of the moves
// before it are played. If the text has none, that many are missing after it.
func (l *lexer) movesAfterProse(next, missing ply) (resume int, last tokenKind) {
	var moves []int // where each begins, since the last word of prose
	resume = l.end
	for depth := 0; l.next() != endToken; last = l.kind {
		numbered, isNumber := l.numberedPly()
		switch due := int(numbered - next); {
		case l.kind == openToken && (resume > 0 || len(moves) > 0):
			depth++
		case depth > 0 && l.kind == closeToken:
			depth--
		case depth > 0:
		case l.kind == wordToken && looksLikeMove(l.token()):
			moves = append(moves, l.start)
		case l.onComment(), l.kind == closeToken, l.kind == wordToken && readSymbols(l.token()) == nil, isNumber && due < 0:
			resume, moves = 0, moves[:0]
		case !isNumber, resume > 0 && (due > 0 || len(moves) == 0):
		case due == 0:
			resume, moves = l.start, moves[:0]
		case due <= len(moves):
			resume = moves[len(moves)-due]
		}
	}
	if resume == 0 && missing > 0 && int(missing) <= len(moves) {
		resume = moves[len(moves)-int(missing)]
	}
	return resume, last
}

// readUnopenedComment takes the text from the current word to a closing brace
// for a comment that has lost its opening one, if no move is missing without it.
func (p *Parser) readUnopenedComment() bool {
	l := &p.lexer
	if !p.useTrial() || !closesNext(l.text[l.start:], "{}") {
		return false
	}
	word, brace := *l, l.start+strings.IndexByte(l.text[l.start:], '}')
	l.end = brace + 1
	check := p.findNumber()
	if check.found && check.missing != 0 || !check.found && hasMoveNumber(l.text[word.start:brace]) {
		if check.found && check.missing == -1 && len(strings.Fields(l.text[p.lastMove:word.start])) == 1 {
			p.surplusMove = p.lastMove
		}
		*l = word
		return false
	}
	p.report(brace, StrayBracket, "}", nil)
	comment := p.line().prose()
	*comment, p.checked = appendProse(*comment, wordGap, l.text[:brace], word.start, isAuthorsBreak), numberAhead{}
	return true
}

func hasMoveNumber(text string) bool {
	for l := (lexer{text: text}); l.next() != endToken; {
		if _, ok := l.numberedPly(); ok {
			return true
		}
	}
	return false
}
