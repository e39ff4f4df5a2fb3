package review

import "strings"

// Kind says in what way a move is bad.
type Kind string

// The kinds that give material away.
const (
	leavesUndefended  Kind = "leaves-undefended"
	leavesToCheaper   Kind = "leaves-to-cheaper"
	leavesOutnumbered Kind = "leaves-outnumbered"
	pinnedDefender    Kind = "pinned-defender"
	BadTrade          Kind = "bad-trade"
	AllowsFork        Kind = "allows-fork"
	allowsPin         Kind = "allows-pin"
	allowsSkewer      Kind = "allows-skewer"
	AllowsDiscovery   Kind = "allows-discovery"
	AllowsTrap        Kind = "allows-trap"
	allowsMateThreat  Kind = "allows-mate-threat"
	allowsPromotion   Kind = "allows-promotion"
	LosesMaterial     Kind = "loses-material"
)

// The kinds that fail to win material.
const (
	missesFreePiece Kind = "misses-free-piece"
	missesFork      Kind = "misses-fork"
	missesPin       Kind = "misses-pin"
	missesSkewer    Kind = "misses-skewer"
	MissesDiscovery Kind = "misses-discovery"
	missesTrap      Kind = "misses-trap"
	missesPromotion Kind = "misses-promotion"
	MissesMaterial  Kind = "misses-material"
)

// The kinds that decide the game. Those that name the king belong to King
// capture, which knows neither mate nor stalemate.
const (
	AllowsMate      Kind = "allows-mate"
	MissesMate      Kind = "misses-mate"
	leavesKing      Kind = "leaves-king"
	missesKing      Kind = "misses-king"
	allowsKingHunt  Kind = "allows-king-hunt"
	missesKingHunt  Kind = "misses-king-hunt"
	givesStalemate  Kind = "gives-stalemate"
	AllowsDraw      Kind = "allows-draw"
	allowsPerpetual Kind = "allows-perpetual"
	missesDraw      Kind = "misses-draw"
	missesPerpetual Kind = "misses-perpetual"
)

// The kinds that lose no material, but trade into a bad ending.
const (
	allowsQueenTrade Kind = "allows-queen-trade"
	allowsPawnEnding Kind = "allows-pawn-ending"
)

// Unexplained claims only that another move was better.
const Unexplained Kind = "unexplained"

// Kinds lists every kind, Unexplained last.
func Kinds() []Kind {
	return []Kind{
		leavesUndefended, leavesToCheaper, leavesOutnumbered, pinnedDefender, BadTrade,
		AllowsFork, allowsPin, allowsSkewer, AllowsDiscovery, AllowsTrap, allowsMateThreat, allowsPromotion, LosesMaterial,
		missesFreePiece, missesFork, missesPin, missesSkewer, MissesDiscovery, missesTrap, missesPromotion, MissesMaterial,
		AllowsMate, MissesMate, leavesKing, missesKing, allowsKingHunt, missesKingHunt,
		givesStalemate, AllowsDraw, allowsPerpetual, missesDraw, missesPerpetual,
		allowsQueenTrade, allowsPawnEnding, Unexplained,
	}
}

// IsMiss reports whether the reason is about what the better move would have done, so
// that its Line and Shapes reveal that move.
func (k Kind) IsMiss() bool { return strings.HasPrefix(string(k), "misses-") }
