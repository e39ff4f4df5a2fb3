package board

import "strings"

// Move is a move that was found legal in some position. It comes from
// Position.AppendMoves, Resolve, ParseSAN or ParseUCI.
type Move uint16

// NoMove stands where a move is optional.
const NoMove Move = 0

// Bits 0-5 hold the origin and 6-11 the target. The top four hold the kind
// promoted to, or one of these marks.
const (
	enPassantMark Move = 8 << 12
	castlingMark  Move = 9 << 12
	markBits      Move = 15 << 12
)

func plainMove(from, to Square) Move { return Move(from) | Move(to)<<6 }

func (m Move) promoting(k Kind) Move { return m | Move(k)<<12 }

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(m & 63) }

// To returns the target. For castling that is the rook's square; see Landing.
func (m Move) To() Square { return Square(m >> 6 & 63) }

// Landing returns the square where the moving piece ends up.
func (m Move) Landing() Square {
	if m.IsCastling() {
		king, _ := castledSquares(m.From(), m.To())
		return king
	}
	return m.To()
}

// Promotion returns what a pawn becomes, or NoKind.
func (m Move) Promotion() Kind {
	if m >= enPassantMark {
		return NoKind
	}
	return Kind(m >> 12)
}

// IsCastling reports whether the move castles.
func (m Move) IsCastling() bool { return m&markBits == castlingMark }

// IsEnPassant reports whether the move captures en passant.
func (m Move) IsEnPassant() bool { return m&markBits == enPassantMark }

// Request returns the request that resolves to this move.
func (m Move) Request() Request {
	return Request{From: m.From(), To: m.To(), Promotion: m.Promotion()}
}

// Request is a move as a player asks for it. It may not be legal.
type Request struct {
	From, To  Square
	Promotion Kind
}

// String writes the request in coordinates, as in "e2e4" or "a7a8q".
func (r Request) String() string {
	text := r.From.String() + r.To.String()
	if r.Promotion != NoKind {
		text += strings.ToLower(r.Promotion.Letter())
	}
	return text
}

// ParseRequest reads coordinates such as "e2e4" or "a7a8q".
func ParseRequest(text string) (Request, error) {
	if len(text) != 4 && len(text) != 5 {
		return Request{}, &NotationError{Text: text, Problem: Unreadable}
	}
	from, err := ParseSquare(text[:2])
	if err != nil {
		return Request{}, err
	}
	to, err := ParseSquare(text[2:4])
	if err != nil {
		return Request{}, err
	}
	promotion, ok := ParsePromotion(text[4:])
	if !ok && len(text) == 5 {
		return Request{}, &NotationError{Text: text, Problem: Unreadable}
	}
	return Request{From: from, To: to, Promotion: promotion}, nil
}

// ParseUCI reads a legal move in coordinates.
func (p *Position) ParseUCI(text string) (Move, error) {
	request, err := ParseRequest(text)
	if err != nil {
		return NoMove, err
	}
	return p.Resolve(request)
}

// Destination returns where a player puts the piece. Castling is the king's two
// steps in Standard, and king takes rook in Chess960, where the king may not move.
func (p *Position) Destination(m Move) Square {
	if p.rules == Chess960 {
		return m.To()
	}
	return m.Landing()
}

// UCI writes a move as engines expect it.
func (p *Position) UCI(m Move) string {
	request := m.Request()
	request.To = p.Destination(m)
	return request.String()
}
