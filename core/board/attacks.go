package board

// Sliding attacks are looked up one line at a time: a multiplication gathers
// the line's six inner squares into an index. The tables come to 8 KB, so they
// stay in the first-level cache and take microseconds to fill.
const (
	gatherAlongRank = aFile << 1
	gatherAlongFile = Bitboard(0x0080402010080400)
)

type step struct{ files, ranks int }

// reach is what is known of a square before any piece is on the board.
type reach struct {
	rank, rising, falling Bitboard // its lines, without the square itself
	straight, diagonal    Bitboard
	knight, king          Bitboard
	_                     Bitboard // pads the entry to one cache line
}

var (
	reaches     [64]reach
	pawnAttacks [2][64]Bitboard
	rankSlides  [8][64]Bitboard // by file and gathered index, repeated on every rank
	fileSlides  [8][64]Bitboard // by rank and gathered index, on the a-file
	betweens    [64][64]Bitboard
)

func init() {
	for s := range NoSquare {
		fillReach(s)
	}
	for along := range Square(8) {
		fillSlides(along)
	}
}

func fillReach(s Square) {
	r := &reaches[s]
	r.rank = slide(s, step{1, 0}, 0)
	r.rising = slide(s, step{1, 1}, 0)
	r.falling = slide(s, step{1, -1}, 0)
	r.straight = r.rank | slide(s, step{0, 1}, 0)
	r.diagonal = r.rising | r.falling
	for _, by := range []step{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}} {
		r.knight |= slide(s, by, everySquare)
	}
	for _, by := range []step{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
		r.king |= s.offset(by).Bit()
		var passed Bitboard
		for to := s.offset(by); to != NoSquare; to = to.offset(by) {
			betweens[s][to] = passed
			passed |= to.Bit()
		}
	}
	pawnAttacks[White][s] = s.offset(step{-1, 1}).Bit() | s.offset(step{1, 1}).Bit()
	pawnAttacks[Black][s] = s.offset(step{-1, -1}).Bit() | s.offset(step{1, -1}).Bit()
}

func fillSlides(along Square) {
	for inner := range Bitboard(64) {
		onRank := inner << 1
		rankSlides[along][inner] = slide(along, step{1, 0}, onRank) * aFile

		var onFile Bitboard
		for s := range onRank.All() {
			onFile |= (s * 8).Bit()
		}
		fileSlides[along][onFile*gatherAlongFile>>58] = slide(along*8, step{0, 1}, onFile)
	}
}

func (s Square) offset(by step) Square {
	return At(File(int(s.File())+by.files), Rank(int(s.Rank())+by.ranks))
}

// slide walks both ways along a line, up to and including the first occupied square.
func slide(from Square, by step, occupied Bitboard) Bitboard {
	var reached Bitboard
	for _, way := range []step{by, {-by.files, -by.ranks}} {
		for s := from.offset(way); s != NoSquare; s = s.offset(way) {
			reached |= s.Bit()
			if occupied.Has(s) {
				break
			}
		}
	}
	return reached
}

// BishopAttacks returns the diagonals from s, each up to its first occupied square.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	r, slides := &reaches[s&63], &rankSlides[s&7]
	return slides[occupied&r.rising*gatherAlongRank>>58]&r.rising |
		slides[occupied&r.falling*gatherAlongRank>>58]&r.falling
}

// RookAttacks returns the rank and file from s, each way up to the first occupied square.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	return rankSlides[s&7][occupied>>(s&56+1)&63]&reaches[s&63].rank |
		fileSlides[s>>3&7][occupied>>(s&7)&aFile*gatherAlongFile>>58]<<(s&7)
}

// KnightAttacks returns the squares a knight's jump from s.
func KnightAttacks(s Square) Bitboard { return reaches[s&63].knight }

// KingAttacks returns the squares next to s.
func KingAttacks(s Square) Bitboard { return reaches[s&63].king }

// PawnAttacks returns the squares on which a side's pawn on s captures.
func PawnAttacks(c Color, s Square) Bitboard { return pawnAttacks[c&1][s&63] }

// Between returns the squares strictly between two squares on one line.
func Between(a, b Square) Bitboard { return betweens[a&63][b&63] }

// Attackers returns the pieces of one side that would attack s if just the
// given squares were occupied.
func (p *Position) Attackers(s Square, by Color, occupied Bitboard) Bitboard {
	r, theirs := &reaches[s&63], p.byColor[by&1]&occupied
	found := theirs & (pawnAttacks[by.Other()&1][s&63]&p.byKind[Pawn] |
		r.knight&p.byKind[Knight] | r.king&p.byKind[King])
	if sliders := theirs & r.diagonal & p.diagonalSliders(); sliders != 0 {
		found |= sliders & BishopAttacks(s, occupied)
	}
	if sliders := theirs & r.straight & p.straightSliders(); sliders != 0 {
		found |= sliders & RookAttacks(s, occupied)
	}
	return found
}

func (p *Position) diagonalSliders() Bitboard { return p.byKind[Bishop] | p.byKind[Queen] }
func (p *Position) straightSliders() Bitboard { return p.byKind[Rook] | p.byKind[Queen] }

// Attacks returns the squares that the piece would attack from a square, if just the given ones were occupied.
func (p Piece) Attacks(from Square, occupied Bitboard) Bitboard {
	switch p.Kind() {
	case Pawn:
		return PawnAttacks(p.Color(), from)
	case Knight:
		return KnightAttacks(from)
	case Bishop:
		return BishopAttacks(from, occupied)
	case Rook:
		return RookAttacks(from, occupied)
	case Queen:
		return BishopAttacks(from, occupied) | RookAttacks(from, occupied)
	case King:
		return KingAttacks(from)
	default:
		return 0
	}
}

// AttacksFrom returns the squares that the piece on s attacks. An empty square attacks none.
func (p *Position) AttacksFrom(s Square) Bitboard { return p.PieceAt(s).Attacks(s, p.Occupied()) }
