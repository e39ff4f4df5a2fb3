package pgn

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
)

// line is the main line or a variation while it is being read.
type line struct {
	position board.Position
	at       record.NodeID
	hasMoves bool
	opened   int // the offset of its bracket

	// known is the position at knownAt. A variation needs the position before
	// the last move, and catching up then is cheaper than a copy at every move.
	known   board.Position
	knownAt record.NodeID

	// What has been written at the last move, or before the first. It is
	// gathered here because comments may come in any number of parts.
	before  record.Comment
	comment []byte
	nags    []record.NAG
}

// pushLine opens a line in the memory of an earlier one.
func (p *Parser) pushLine() *line {
	p.lines = slices.Grow(p.lines, 1)[:len(p.lines)+1]
	l := p.line()
	*l = line{comment: l.comment[:0], nags: l.nags[:0]}
	return l
}

func (p *Parser) line() *line { return &p.lines[len(p.lines)-1] }

func (l *line) mark(nag record.NAG) {
	if !slices.Contains(l.nags, nag) {
		l.nags = append(l.nags, nag)
	}
}

// play adds a legal move to the current line.
func (p *Parser) play(move board.Move) {
	l := p.line()
	if l.hasMoves {
		p.keepNotes(l)
	} else {
		// Marks stay where they are: those ahead of a first move are about that move.
		if comment := p.comment(l); len(p.lines) > 1 {
			l.before = comment
		} else {
			p.tree.SetNotes(record.Root, record.Notes{After: comment})
		}
		l.known, l.knownAt, l.hasMoves = l.position, l.at, true
	}
	l.at = p.tree.AddUnchecked(l.at, move)
	record.Advance(&l.position, move)
}

func (p *Parser) keepNotes(l *line) {
	if len(l.comment) == 0 && len(l.nags) == 0 && l.before == "" {
		return
	}
	notes := record.Notes{Before: l.before, After: p.comment(l)}
	if len(l.nags) > 0 {
		notes.NAGs = slices.Clone(l.nags)
	}
	p.tree.SetNotes(l.at, notes)
	l.before, l.nags = "", l.nags[:0]
}

// comment takes a line's comment. Comments share blocks of memory, since many files have one at every move.
func (p *Parser) comment(l *line) record.Comment {
	const block = 4096
	if p.comments.Cap()-p.comments.Len() < len(l.comment) {
		p.comments.Reset()
		p.comments.Grow(max(block, len(l.comment)))
	}
	start := p.comments.Len()
	p.comments.Write(l.comment)
	l.comment = l.comment[:0]
	return record.Comment(p.comments.String()[start:])
}

// openVariation begins an alternative to the current line's last move.
func (p *Parser) openVariation() {
	outer := p.line()
	fork := p.tree.Parent(outer.at)
	p.path = p.path[:0]
	for at := fork; at != outer.knownAt; at = p.tree.Parent(at) {
		p.path = append(p.path, p.tree.Move(at))
	}
	for _, move := range slices.Backward(p.path) {
		record.Advance(&outer.known, move)
	}
	outer.knownAt = fork
	position := outer.known
	inner := p.pushLine()
	inner.position, inner.at, inner.opened = position, fork, p.lexer.start
}

// closeVariation returns to the outer line, which inherits the notes of a variation with no moves.
func (p *Parser) closeVariation() {
	inner := p.line()
	p.lines = p.lines[:len(p.lines)-1]
	if inner.hasMoves {
		p.keepNotes(inner)
		return
	}
	outer := p.line()
	if len(outer.comment) > 0 && len(inner.comment) > 0 {
		outer.comment = append(outer.comment, ' ')
	}
	outer.comment = append(outer.comment, inner.comment...)
	for _, nag := range inner.nags {
		outer.mark(nag)
	}
}
