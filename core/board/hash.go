package board

// Hash identifies a position for repetition: its pieces, the side to move, the
// castling rights, and an en passant capture if one is legal.
type Hash uint64

var (
	pieceKeys     [16][64]Hash
	castlingKeys  [64]Hash
	enPassantKeys [8]Hash
	blackKey      Hash
)

// The keys come from SplitMix64, written out here so that no change to the
// standard library can alter a hash.
func init() {
	var state uint64
	next := func() Hash {
		state += 0x9E3779B97F4A7C15
		z := (state ^ state>>30) * 0xBF58476D1CE4E5B9
		z = (z ^ z>>27) * 0x94D049BB133111EB
		return Hash(z ^ z>>31)
	}
	for s := range NoSquare {
		for k := Pawn; k <= King; k++ {
			pieceKeys[NewPiece(White, k)][s] = next()
			pieceKeys[NewPiece(Black, k)][s] = next()
		}
		castlingKeys[s] = next()
	}
	for f := range enPassantKeys {
		enPassantKeys[f] = next()
	}
	blackKey = next()
}
