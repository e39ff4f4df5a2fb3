package board

import (
	"errors"
	"fmt"
	"strings"
)

// NotationProblem says why the text of a move was not understood.
type NotationProblem string

// The problems that a move's text can have.
const (
	Unreadable NotationProblem = "is not a move"
	NoSuchMove NotationProblem = "is not a move that any piece can make"
	Ambiguous  NotationProblem = "could be made by more than one piece"
)

// NotationError reports the text of a move that names no single move.
type NotationError struct {
	Text    string
	Problem NotationProblem
}

func (e *NotationError) Error() string { return fmt.Sprintf("%q %s", e.Text, e.Problem) }

// movePattern is what a move's text says, before the board is consulted.
type movePattern struct {
	kind      Kind
	origins   Bitboard
	to        Square
	promotion Kind
}

// ParseSAN reads a legal move in algebraic notation. It also takes the long form
// (Ng1-f3, e2e4), zeros for castling and e8Q, and ignores + # ! and ?. Where
// the text points at one piece that cannot make the move, the error is the one
// that Resolve gives.
func (p *Position) ParseSAN(text string) (Move, error) {
	if p.kingIsMissing() {
		return NoMove, &GameOverError{}
	}
	bare := text
	for n := len(bare) - 1; n >= 0 && (bare[n] == '+' || bare[n] == '#' || bare[n] == '!' || bare[n] == '?'); n-- {
		bare = bare[:n]
	}
	if move := p.usualMove(bare); move != NoMove {
		return move, nil
	}
	switch bare {
	case "O-O", "0-0":
		return p.resolveCastling(wing(p.King(p.turn), true))
	case "O-O-O", "0-0-0":
		return p.resolveCastling(wing(p.King(p.turn), false))
	}
	pattern, ok := readPattern(bare)
	if !ok {
		return NoMove, &NotationError{Text: text, Problem: Unreadable}
	}
	if pattern.kind == NoKind {
		return p.Resolve(Request{pattern.origins.First(), pattern.to, pattern.promotion})
	}

	origins := pattern.origins & p.Pieces(p.turn, pattern.kind)
	found := NoMove
	var room [16]Move
	for _, m := range p.appendMoves(room[:0], origins, pattern.to.Bit()) {
		if m.Promotion() != pattern.promotion || m.IsCastling() {
			continue
		}
		if found != NoMove {
			return NoMove, &NotationError{Text: text, Problem: Ambiguous}
		}
		found = m
	}
	if found == NoMove {
		return p.resolveNearest(text, pattern, origins)
	}
	return found, nil
}

// resolveNearest asks each piece that the text could mean why it can't go, and
// keeps the most telling answer: a piece that has the right shape of move.
func (p *Position) resolveNearest(text string, pattern movePattern, origins Bitboard) (Move, error) {
	var nearest error = &NotationError{Text: text, Problem: NoSuchMove}
	for from := range origins.All() {
		move, err := p.Resolve(Request{from, pattern.to, pattern.promotion})
		if err == nil {
			return move, nil
		}
		if _, wrongShape := errors.AsType[*MovementError](err); !wrongShape || !origins.several() {
			nearest = err
		}
	}
	return NoMove, nearest
}

// readPattern works from the end, where the target is, back to the piece. A
// whole starting square with no piece letter leaves the kind open.
func readPattern(s string) (pattern movePattern, ok bool) {
	if n := len(s); n > 2 && !isRank(s[n-1]) {
		pattern.promotion, ok = ParsePromotion(s[n-1:])
		if !ok {
			return pattern, false
		}
		s = strings.TrimSuffix(s[:n-1], "=")
	}
	n := len(s)
	if n < 2 || !isFile(s[n-2]) || !isRank(s[n-1]) {
		return pattern, false
	}
	pattern.to, s = At(File(s[n-2]-'a'), Rank(s[n-1]-'1')), s[:n-2]
	n = len(s)
	if n > 0 && (s[n-1] == 'x' || s[n-1] == '-' || s[n-1] == ':') {
		s = s[:n-1]
	}
	if s != "" && kindOfLetter(s[0]) != NoKind {
		pattern.kind, s = kindOfLetter(s[0]), s[1:]
	}
	pattern.origins = everySquare
	hasFile := s != "" && isFile(s[0])
	if hasFile {
		pattern.origins, s = File(s[0]-'a').Squares(), s[1:]
	}
	if s != "" && isRank(s[0]) {
		pattern.origins, s = pattern.origins&Rank(s[0]-'1').Squares(), s[1:]
	}
	if pattern.kind == NoKind && pattern.origins.several() {
		pattern.kind = Pawn
	}
	if pattern.kind == Pawn && !hasFile {
		pattern.origins &= pattern.to.File().Squares()
	}
	// A pawn names its file only to leave it, or a typed "bb4" would move the
	// pawn and not the bishop.
	namesOwnFile := pattern.kind == Pawn && hasFile && pattern.origins == pattern.to.File().Squares()
	return pattern, s == "" && !namesOwnFile
}
