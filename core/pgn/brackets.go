package pgn

import "strings"

// readOpenBracket opens a variation, or keeps it as a comment if it can have no place in the tree.
func (p *Parser) readOpenBracket() {
	l, current := &p.lexer, p.line()
	if l.start == p.reading.strayOpenBracket && l.start > 0 {
		check := p.checkNumber()
		if !check.found || check.missing == 0 {
			p.report(l.start, StrayBracket, l.token(), nil)
			return
		}
	}
	if p.readParenthetical() {
		return
	}
	alternatives := 0
	for range p.tree.Children(p.tree.Parent(current.at)) {
		alternatives++
	}
	switch {
	case !current.hasMoves:
		p.report(l.start, EarlyVariation, l.text[l.start:], nil)
	case len(p.lines) > maxDepth:
		p.report(l.start, TooDeep, "", &LimitError{VariationDepth, maxDepth})
	case alternatives > maxAlternatives:
		p.report(l.start, TooDeep, "", &LimitError{Alternatives, maxAlternatives})
	default:
		p.openVariation()
		return
	}
	start := l.start
	p.skipLine(true)
	if ahead := *l; ahead.next() == closeToken {
		*l = ahead
	}
	p.addWords(l.text[start:l.end])
}

// readLoneBracket handles a word that is a bracket or a command outside braces, and reports whether it
// was one. Books put variations in square brackets; any other such bracket is unmatched.
func (p *Parser) readLoneBracket(word string) bool {
	switch {
	case word == "]" && len(p.lines) > 1 && p.lexer.text[p.line().opened] == '[':
		p.closeVariation()
	case word == "[" && p.checkNumber().missing == -1:
		p.readOpenBracket()
	case word == "[" && (p.checked.missing != 0 || !p.checked.found && p.checked.lastMove > p.lexer.start):
		p.abandonLine(UnreadableText, nil)
	case strings.HasPrefix(word, "[%"):
		p.keepStray()
	case word == "[", word == "]", word == "}":
		p.report(p.lexer.start, StrayBracket, word, nil)
	default:
		return false
	}
	return true
}

// readParenthetical keeps a few words in round brackets as a comment, if none of them is
// a move: a clock time, an evaluation or a remark. It reports whether it did.
func (p *Parser) readParenthetical() bool {
	const maxTokens = 64
	l := &p.lexer
	ahead, hasText := *l, false
	for range maxTokens {
		ahead.next()
		_, numbered := ahead.numberedPly()
		switch word := ahead.token(); {
		case ahead.kind == closeToken && hasText:
			text := l.text[l.end:ahead.start]
			if !isRedundant(text) {
				p.report(l.start, StrayText, text, nil)
				p.addWords(text)
			}
			*l = ahead
			return true
		case numbered, ahead.kind != wordToken && ahead.kind != numberToken, looksLikeMove(word), pawnCapture.MatchString(word):
			return false
		default:
			hasText = hasText || readSymbols(word) == nil
		}
	}
	return false
}
