package pgn

import (
	"errors"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
)

// readMovetext reads from the token that the lexer stands on to the end of the game.
func (p *Parser) readMovetext() {
	p.number = -1
	for l := &p.lexer; l.kind != endToken; l.next() {
		if l.kind != numberToken {
			p.readToken()
			p.number = -1
		} else if p.number < 0 {
			p.number = l.start
		}
	}
	if len(p.lines) > 1 {
		opened := p.lines[1].opened
		p.report(opened, UnclosedVariation, p.lexer.text[opened:], nil)
	}
	for len(p.lines) > 1 {
		p.closeVariation()
	}
	p.keepNotes(p.line())
}

func (p *Parser) readToken() {
	switch l := &p.lexer; {
	case l.kind == wordToken && !p.unplayable:
		p.readWord(l.token())
	case l.onComment():
		if l.kind == unclosedToken {
			p.report(l.start, UnclosedComment, l.token(), nil)
		}
		p.addComment(l.comment())
	case l.kind == resultToken && l.pastComments().kind == endToken:
		p.marker = l.token()
	case p.unplayable:
		p.keepUnread()
	case l.kind == markToken:
		if nag, ok := readMark(l.token()); ok {
			p.line().mark(nag)
		} else {
			p.report(l.start, UnreadableText, l.token(), nil)
			p.addComment(l.token())
		}
	case l.kind == openToken:
		p.readBracket()
	case l.kind == closeToken && len(p.lines) > 1:
		p.closeVariation()
	case l.kind == resultToken && len(p.lines) > 1:
		if l.token() != "*" {
			p.addComment(l.token())
		}
	default:
		p.fault(UnreadableText, nil)
	}
}

func (p *Parser) addComment(text string) {
	l := p.line()
	l.comment = appendWords(l.comment, text)
}

func (p *Parser) readWord(word string) {
	l := p.line()
	move, err := l.position.ParseSAN(word)
	if err == nil {
		p.play(move)
		return
	}
	word = respell(word)
	if nag, ok := readMark(word); ok {
		l.mark(nag)
		return
	}
	if l.hasMoves && strings.Trim(word, "+#") == "" {
		return // a check sign or "e.p." that stands apart
	}
	var mark record.NAG
	if move, err = readMove(&l.position, word); isUnreadable(err) {
		word, mark = cutMark(word)
		move, err = readMove(&l.position, word)
	}
	notation, aboutText := errors.AsType[*board.NotationError](err)
	switch {
	case err == nil:
		if p.play(move); mark != 0 {
			l.mark(mark)
		}
	case !aboutText:
		p.fault(IllegalMove, err)
	case notation.Problem == board.Ambiguous:
		p.fault(AmbiguousMove, nil)
	case notation.Problem == board.Unreadable:
		p.fault(UnreadableText, nil)
	default:
		p.fault(IllegalMove, nil)
	}
}

func isUnreadable(err error) bool {
	notation, ok := errors.AsType[*board.NotationError](err)
	return ok && notation.Problem == board.Unreadable
}

func readMove(position *board.Position, word string) (board.Move, error) {
	turn := position.Turn()
	switch {
	case !isNullMove(word):
		return position.ParseSAN(word)
	case position.King(turn) == board.NoSquare:
		return board.NoMove, &board.GameOverError{}
	case position.Rules() != board.KingCapture && position.KingAttacked(turn):
		from := position.Attackers(position.King(turn), turn.Other(), position.Occupied()).First()
		return board.NoMove, &board.KingAttackedError{Attacker: board.Placed{Piece: position.PieceAt(from), Square: from}}
	default:
		return board.NoMove, nil
	}
}

// readBracket opens a variation, or keeps it as a comment if it can have no place in the tree.
func (p *Parser) readBracket() {
	l, current := &p.lexer, p.line()
	alternatives := 0
	for range p.tree.Children(p.tree.Parent(current.at)) {
		alternatives++
	}
	switch rest := l.text[l.start:]; {
	case !current.hasMoves:
		p.report(l.start, UnreadableText, rest, nil)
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
	p.addComment(l.text[start:l.end])
}

// fault gives up the current line at the current token.
func (p *Parser) fault(kind ProblemKind, cause error) {
	p.report(p.lexer.start, kind, p.lexer.token(), cause)
	p.keepUnread()
}

// keepUnread turns the rest of the current line into a comment.
func (p *Parser) keepUnread() {
	start := p.lexer.start
	if p.number >= 0 {
		start = p.number
	}
	p.skipLine(len(p.lines) > 1)
	p.addComment(p.lexer.text[start:p.lexer.end])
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
			if depth--; depth < 0 && inVariation {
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
