package board

import "fmt"

// Setup is a position as someone describes it. It may be impossible.
type Setup struct {
	Rules     Rules
	Placement Placement
	Turn      Color
	Castling  Bitboard // the rooks that may still castle
	EnPassant Square   // the square that a pawn has just passed, if any
	HalfMoves uint32
	FullMove  uint32
}

// SetupProblem says what makes a set-up impossible.
type SetupProblem string

// The problems that a set-up can have.
const (
	UnknownValue   SetupProblem = "unknown rules, side or piece"
	KingMissing    SetupProblem = "no king"
	TooManyKings   SetupProblem = "more than one king"
	PawnOnBackRank SetupProblem = "a pawn on the first or last rank"
	TooManyPawns   SetupProblem = "more than eight pawns"
	TooManyPieces  SetupProblem = "more pieces than its missing pawns could have become"
	WaitingInCheck SetupProblem = "its king in check while it is the other side's move"
	TooManyChecks  SetupProblem = "its king in check from more than two pieces"
)

// SetupError refuses an impossible position. Color is the side at fault.
type SetupError struct {
	Problem SetupProblem
	Color   Color
}

func (e *SetupError) Error() string {
	if e.Problem == UnknownValue {
		return "impossible position: " + string(e.Problem)
	}
	return fmt.Sprintf("impossible position: %v has %s", e.Color, e.Problem)
}

// Setup returns the description of the position.
func (p *Position) Setup() Setup {
	return Setup{
		Rules: p.rules, Placement: p.placement, Turn: p.turn, Castling: p.castling,
		EnPassant: p.enPassant, HalfMoves: p.halfMoves, FullMove: p.fullMove,
	}
}

// Position validates the set-up. A castling right or an en passant square that
// cannot exist is dropped; anything else impossible is a *SetupError.
func (s *Setup) Position() (Position, error) { return s.position((*Position).Validate) }

// Composed is Position for a problem or a study, which no game need be able to
// reach: it allows any number of pawns, pieces and checks. Moves can be played
// from the result, but a live game or an engine must Validate it first.
func (s *Setup) Composed() (Position, error) {
	return s.position(func(p *Position) error { return p.validate(true) })
}

func (s *Setup) position(validate func(*Position) error) (Position, error) {
	if s.Turn > Black {
		return Position{}, &SetupError{Problem: UnknownValue}
	}
	p := Position{
		rules: s.Rules, turn: s.Turn, enPassant: NoSquare,
		halfMoves: s.HalfMoves, fullMove: max(1, s.FullMove),
	}
	for square, piece := range s.Placement {
		if piece == NoPiece {
			continue
		}
		if piece.Kind() < Pawn || piece.Kind() > King || piece > NewPiece(Black, King) {
			return Position{}, &SetupError{Problem: UnknownValue}
		}
		p.toggle(piece, Square(square))
	}
	if err := validate(&p); err != nil {
		return Position{}, err
	}
	if p.turn == Black {
		p.hash ^= blackKey
	}
	p.toggleCastling(s.possibleCastling(White) | s.possibleCastling(Black))
	if p.pawnJustPassed(s.EnPassant) {
		p.halfMoves = 0
		p.offerEnPassant(s.EnPassant)
	}
	return p, nil
}

// Validate says why a game could not start from the position. It can fail only
// for the zero Position, a composed one, under unknown rules and after a king has been captured.
func (p *Position) Validate() error { return p.validate(false) }

func (p *Position) validate(composed bool) error {
	if p.rules > Chess960 {
		return &SetupError{Problem: UnknownValue}
	}
	for _, c := range [...]Color{White, Black} {
		if problem := p.materialProblem(c, composed); problem != "" {
			return &SetupError{Problem: problem, Color: c}
		}
	}
	switch {
	case p.rules == KingCapture:
		return nil
	case p.KingAttacked(p.turn.Other()):
		return &SetupError{Problem: WaitingInCheck, Color: p.turn.Other()}
	case !composed && p.Attackers(p.King(p.turn), p.turn.Other(), p.Occupied()).Count() > 2:
		return &SetupError{Problem: TooManyChecks, Color: p.turn}
	}
	return nil
}

func (p *Position) materialProblem(c Color, composed bool) SetupProblem {
	beyond := func(k Kind, atStart int) int { return max(0, p.Pieces(c, k).Count()-atStart) }
	pawns := p.Pieces(c, Pawn)
	promoted := beyond(Queen, 1) + beyond(Rook, 2) + beyond(Bishop, 2) + beyond(Knight, 2)
	switch {
	case p.Pieces(c, King) == 0:
		return KingMissing
	case p.Pieces(c, King).several():
		return TooManyKings
	case pawns&backRanks != 0:
		return PawnOnBackRank
	case composed:
		return ""
	case pawns.Count() > 8:
		return TooManyPawns
	case pawns.Count()+promoted > 8:
		return TooManyPieces
	}
	return ""
}

func (p *Position) pawnJustPassed(s Square) bool {
	mover := p.turn.Other()
	return s < NoSquare && s.Rank() == mover.rank(2) &&
		p.Pieces(mover, Pawn).Has(mover.ahead(s)) &&
		p.Occupied()&(s.Bit()|p.turn.ahead(s).Bit()) == 0
}
