package pgn

import (
	"bytes"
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
	// hasVariation is set once a variation has followed the last move. Comments then go to afterVariation.
	hasVariation   bool
	afterVariation []byte
	// nextNAGs are about the move to come.
	nextNAGs []record.NAG
	// nextBefore is a comment that is marked as standing before the move to come.
	nextBefore []byte
}

// pushLine opens a line in the memory of an earlier one.
func (p *Parser) pushLine() *line {
	p.lines = slices.Grow(p.lines, 1)[:len(p.lines)+1]
	l := p.line()
	*l = line{comment: l.comment[:0], nags: l.nags[:0], afterVariation: l.afterVariation[:0]}
	return l
}

func (p *Parser) line() *line { return &p.lines[len(p.lines)-1] }

func (l *line) addNAG(nag record.NAG) {
	if !slices.Contains(l.nags, nag) {
		l.nags = append(l.nags, nag)
	}
}

// prose returns the comment that is being written.
func (l *line) prose() *[]byte {
	if l.hasVariation {
		return &l.afterVariation
	}
	return &l.comment
}

// play adds a legal move to the current line.
func (p *Parser) play(move board.Move) {
	l := p.line()
	switch {
	case l.nextBefore != nil:
		before := p.take(&l.nextBefore)
		p.keepNotes(l)
		l.before, l.nextBefore = before, nil
	case l.hasMoves:
		p.keepNotes(l)
	default:
		p.beginLine(l)
	}
	l.at, p.lastMove = p.tree.AddUnchecked(l.at, move), p.lexer.start
	record.Advance(&l.position, move)
	if l.nextNAGs != nil {
		l.applyNextNAGs()
	}
}

func (l *line) addNextNAG(nag record.NAG) {
	if !slices.Contains(l.nextNAGs, nag) {
		l.nextNAGs = append(l.nextNAGs, nag)
	}
}

func (l *line) applyNextNAGs() {
	for _, nag := range l.nextNAGs {
		l.addNAG(nag)
	}
	l.nextNAGs = nil
}

// beginLine places the comments that precede a line's first move.
// NAGs stay pending, since they belong to that move.
func (p *Parser) beginLine(l *line) {
	l.known, l.knownAt, l.hasMoves = l.position, l.at, true
	if len(p.lines) == 1 {
		p.tree.SetNotes(record.Root, record.Notes{After: p.take(&l.comment)})
		return
	}
	l.before = p.take(&l.comment)
	outer := &p.lines[len(p.lines)-2]
	later := p.takeAfterVariation(outer)
	if later != "" {
		previous := lastChild(&p.tree, l.at)
		notes := p.tree.Notes(previous)
		notes.AfterVariation = later
		p.tree.SetNotes(previous, notes)
	}
	// The alternatives to a variation's first move are written after the whole of it, so no comment can follow them here.
	outer.hasVariation = p.tree.Next(l.at) == outer.at
}

func lastChild(tree *record.Tree, parent record.NodeID) record.NodeID {
	last := record.Root
	for child := range tree.Children(parent) {
		last = child
	}
	return last
}

func (p *Parser) keepNotes(l *line) {
	if len(l.nextBefore) > 0 { // No move came.
		*l.prose() = appendProse(*l.prose(), wordGap, string(l.nextBefore), 0, everyBreak)
	}
	l.hasVariation = false
	if len(l.comment) == 0 && len(l.nags) == 0 && l.before == "" && len(l.afterVariation) == 0 {
		return
	}
	notes := record.Notes{Before: l.before, AfterVariation: p.takeAfterVariation(l)}
	notes.After = p.take(&l.comment)
	if len(l.nags) > 0 {
		notes.NAGs = slices.Clone(l.nags)
	}
	p.tree.SetNotes(l.at, notes)
	l.before, l.nags = "", l.nags[:0]
}

// takeAfterVariation takes the comment that follows a variation. One of commands alone, such as a clock time, is about the move.
func (p *Parser) takeAfterVariation(l *line) record.Comment {
	if len(l.afterVariation) == 0 {
		return ""
	}
	later := p.take(&l.afterVariation)
	if later.Prose() != "" {
		return later
	}
	l.comment = appendWords(l.comment, string(later))
	return ""
}

// take empties a comment's buffer. Comments share blocks of memory, since many files have one at every move.
func (p *Parser) take(buffer *[]byte) record.Comment {
	const block = 4096
	// Joining two comments may have made a line that begins like a tag.
	if bytes.Contains(*buffer, []byte("\n[")) {
		*buffer = appendProse(nil, wordGap, string(*buffer), 0, everyBreak)
	}
	if p.comments.Cap()-p.comments.Len() < len(*buffer) {
		p.comments.Reset()
		p.comments.Grow(max(block, len(*buffer)))
	}
	start := p.comments.Len()
	p.comments.Write(*buffer)
	*buffer = (*buffer)[:0]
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
	inner.applyNextNAGs()
	p.lines = p.lines[:len(p.lines)-1]
	if inner.hasMoves {
		p.keepNotes(inner)
		return
	}
	outer := p.line()
	*outer.prose() = appendProse(*outer.prose(), wordGap, string(inner.comment), 0, everyBreak)
	for _, nag := range inner.nags {
		outer.addNAG(nag)
	}
}
