package review

import "strings"

// Kind is a kind of fault.
type Kind string

// The faults that give material away.
const (
	LeavesUndefended  Kind = "leaves-undefended"
	LeavesToCheaper   Kind = "leaves-to-cheaper"
	LeavesOutnumbered Kind = "leaves-outnumbered"
	PinnedDefender    Kind = "pinned-defender"
	BadTrade          Kind = "bad-trade"
	AllowsFork        Kind = "allows-fork"
	AllowsPin         Kind = "allows-pin"
	AllowsSkewer      Kind = "allows-skewer"
	AllowsDiscovery   Kind = "allows-discovery"
	AllowsTrap        Kind = "allows-trap"
	AllowsMateThreat  Kind = "allows-mate-threat"
	AllowsPromotion   Kind = "allows-promotion"
	LosesMaterial     Kind = "loses-material"
)

// The faults that let material go unwon.
const (
	MissesFreePiece Kind = "misses-free-piece"
	MissesFork      Kind = "misses-fork"
	MissesPin       Kind = "misses-pin"
	MissesSkewer    Kind = "misses-skewer"
	MissesDiscovery Kind = "misses-discovery"
	MissesTrap      Kind = "misses-trap"
	MissesPromotion Kind = "misses-promotion"
	MissesMaterial  Kind = "misses-material"
)

// The faults that decide the game. Those that name the king belong to King
// capture, which knows neither mate nor stalemate.
const (
	AllowsMate      Kind = "allows-mate"
	MissesMate      Kind = "misses-mate"
	LeavesKing      Kind = "leaves-king"
	MissesKing      Kind = "misses-king"
	AllowsKingHunt  Kind = "allows-king-hunt"
	MissesKingHunt  Kind = "misses-king-hunt"
	GivesStalemate  Kind = "gives-stalemate"
	AllowsDraw      Kind = "allows-draw"
	AllowsPerpetual Kind = "allows-perpetual"
	MissesDraw      Kind = "misses-draw"
	MissesPerpetual Kind = "misses-perpetual"
)

// The faults that lose no material, but trade into a bad ending.
const (
	AllowsQueenTrade Kind = "allows-queen-trade"
	AllowsPawnEnding Kind = "allows-pawn-ending"
)

// Unexplained is a fault of which nothing is claimed but that another move was better.
const Unexplained Kind = "unexplained"

// Kinds lists every kind, Unexplained last.
func Kinds() []Kind {
	return []Kind{
		LeavesUndefended, LeavesToCheaper, LeavesOutnumbered, PinnedDefender, BadTrade,
		AllowsFork, AllowsPin, AllowsSkewer, AllowsDiscovery, AllowsTrap, AllowsMateThreat, AllowsPromotion, LosesMaterial,
		MissesFreePiece, MissesFork, MissesPin, MissesSkewer, MissesDiscovery, MissesTrap, MissesPromotion, MissesMaterial,
		AllowsMate, MissesMate, LeavesKing, MissesKing, AllowsKingHunt, MissesKingHunt,
		GivesStalemate, AllowsDraw, AllowsPerpetual, MissesDraw, MissesPerpetual,
		AllowsQueenTrade, AllowsPawnEnding, Unexplained,
	}
}

// IsMiss reports whether the fault lies in what the better move would have
// done, so that its Line and Shapes give that move away.
func (k Kind) IsMiss() bool { return strings.HasPrefix(string(k), "misses-") }
