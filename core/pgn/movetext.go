package pgn

import "strings"

// readMovetext reads from the token that the lexer stands on to the end of the game.
func (p *Parser) readMovetext() {
	p.number = -1
	for l := &p.lexer; l.kind != endToken; l.next() {
		switch {
		case l.kind != numberToken:
			p.readToken()
			p.number = -1
		case l.end < len(l.text) && isDigit(l.text[l.end]) && !p.unplayable && l.onDecimal():
			l.end = wordEnd(l.text, l.end)
			p.keepStray()
		case p.number < 0:
			p.number = l.start
		}
	}
	if len(p.lines) > 1 {
		p.unclosed = p.lines[1].opened
		p.report(p.unclosed, UnclosedVariation, p.lexer.text[p.unclosed:], nil)
	}
	for len(p.lines) > 1 {
		p.closeVariation()
	}
}

func (p *Parser) readToken() {
	switch l := &p.lexer; {
	case l.kind == wordToken && !p.unplayable:
		p.readWord(l.token())
	case l.onComment():
		if !p.readCommentBefore() {
			p.readComment()
		}
	case l.kind == resultToken && l.pastComments().kind == endToken:
		if marker, _ := readResult(l.token()); marker.text != "*" || !p.marker.forfeit {
			p.marker = marker
		}
	case p.unplayable:
		p.keepUnread()
	case l.kind == nagToken:
		if nag, ok := readNAG(l.token()); ok {
			p.line().addNAG(nag)
		} else {
			p.keepStray()
		}
	case l.kind == openToken:
		p.readOpenBracket()
	case l.kind == closeToken && len(p.lines) > 1:
		p.closeVariation()
	case l.kind == closeToken:
		p.report(l.start, StrayBracket, l.token(), nil)
	case l.kind == tagToken:
		tag, length, _ := readTag(l.text[l.start:])
		l.end = l.start + length
		if tag.Value != "" {
			p.keepStray()
		}
	case len(p.lines) == 1:
		p.abandonLine(EarlyResult, nil)
	case l.token() != "*":
		p.addWords(l.token())
	}
}

// readCommentBefore reads a comment that belongs to the next move, if this is one: it touches that
// move's number, as in "1...{before} e5". Other programs' comments, which stand apart, stay with the
// last move, since a game that was imported earlier must read the same to be known as a duplicate.
func (p *Parser) readCommentBefore() bool {
	l := &p.lexer
	if p.number < 0 || p.unplayable || !p.line().hasMoves || l.kind != commentToken || !strings.HasPrefix(l.text[l.start-1:], ".{") {
		return false
	}
	if move := *l; move.next() != wordToken || move.start == l.end {
		return false
	}
	p.line().nextBefore = appendProse(p.line().nextBefore, wordGap, l.text[:l.commentEnd()], l.start+1, isAuthorsBreak)
	return true
}

// keepStray keeps the current token as a comment, since it means nothing here.
func (p *Parser) keepStray() {
	p.report(p.lexer.start, StrayText, p.lexer.token(), nil)
	p.addWords(p.lexer.token())
}

// addWords adds text that was not written as a comment to the current one.
func (p *Parser) addWords(text string) {
	comment := p.line().prose()
	*comment = appendProse(*comment, wordGap, text, 0, noBreak)
}

// addComment adds what the current token says. A blank line ahead of it begins a paragraph.
func (p *Parser) addComment() {
	l, comment, gap := &p.lexer, p.line().prose(), wordGap
	if l.breaks > 1 {
		gap = paragraphGap
	}
	source, from := l.text[:l.commentEnd()], l.start+1
	if l.text[l.start] == ';' {
		source, from = strings.ReplaceAll(source[from:], "\n;", "\n"), 0
	}
	if p.html {
		source, from = withoutMarkup(source[from:]), 0
	}
	*comment = appendProse(*comment, gap, source, from, isAuthorsBreak)
}

// abandonLine reports a problem at the current token, and keeps the rest of the line as a comment.
func (p *Parser) abandonLine(kind ProblemKind, cause error) {
	if p.reading.undecidedLetters && !p.abandoned {
		kind, cause = AmbiguousLetters, nil
	}
	p.abandoned = true
	p.add(p.lexer.start, Problem{Kind: kind, Text: p.lexer.token(), Cause: cause, InVariation: len(p.lines) > 1})
	p.keepUnread()
}

// keepUnread turns the rest of the current line into a comment.
func (p *Parser) keepUnread() {
	start := p.lexer.start
	if p.number >= 0 {
		start = p.number
	}
	p.skipLine(len(p.lines) > 1)
	p.addWords(p.lexer.text[start:p.lexer.end])
}

// skipLine moves to the last token before the game's result or a variation's closing bracket.
func (p *Parser) skipLine(inVariation bool) {
	depth := 0
	for ahead := p.lexer; ; p.lexer = ahead {
		switch ahead.next() {
		case endToken:
			return
		case openToken:
			depth++
		case closeToken:
			depth--
			if depth < 0 && inVariation {
				return
			}
		case resultToken:
			if ahead.pastComments().kind == endToken {
				return
			}
		default:
		}
	}
}
