package eval

// Term is the number of one weight. A change to this list needs a new fit.
type Term uint

// Each constant is the first of its group, and the next one adds the group's size.
const (
	material  Term = 0
	placement      = material + 6     // by kind, then square as the side views it
	tempo          = placement + 6*64 // for being on move

	knightMobility = tempo + 1
	bishopMobility = knightMobility + 9
	rookMobility   = bishopMobility + 14
	queenMobility  = rookMobility + 15

	withPawns        = queenMobility + 28 // a piece's worth by kind and own pawns
	pairOf           = withPawns + 4*9    // by kind
	nearOwnKing      = pairOf + 4         // by kind and distance
	nearOtherKing    = nearOwnKing + 4*8
	outpost          = nearOtherKing + 4*8 // by kind, and whether a pawn guards it
	reachableOutpost = outpost + 2*2
	behindPawn       = reachableOutpost + 1 // by kind
	bishopPawns      = behindPawn + 2       // own pawns on its colour: all, then blocked
	bishopTargets    = bishopPawns + 2      // enemy pawns on its colour
	longDiagonal     = bishopTargets + 1
	rookFile         = longDiagonal + 1 // open, half-open, behind a blocked pawn
	rookFacesQueen   = rookFile + 3
	sliderBlocker    = rookFacesQueen + 1 // a piece of either side between a slider and the king or queen

	doubled    = sliderBlocker + 2*2
	isolated   = doubled + 2    // by whether it is opposed, and distance from the edge
	backward   = isolated + 2*4 // by whether it is opposed
	phalanx    = backward + 2   // by whether it is opposed, and rank
	supported  = phalanx + 2*8
	rammed     = supported + 2*8 // by rank
	candidate  = rammed + 8      // by rank
	shelter    = candidate + 8   // by king's file or next, distance from the edge, and rank
	storm      = shelter + 2*4*8 // by whether it is blocked, distance from the edge, and rank
	kingToPawn = storm + 2*4*8   // by distance to the nearest

	passer          = kingToPawn + 8 // by what stops it, and rank
	passerFile      = passer + 5*8
	passerGuarded   = passerFile + 4    // by rank
	passerOwnKing   = passerGuarded + 8 // by rank from the fourth, and distance
	passerOtherKing = passerOwnKing + 4*8
	passerRook      = passerOtherKing + 4*8 // own behind it, then the enemy's
	unstoppable     = passerRook + 2

	threat      = unstoppable + 1 // by who is on move, attacker, victim and its guard
	pushThreat  = threat + 2*6*5*3
	queenThreat = pushThreat + 2 // by the kind that could attack her
	restriction = queenThreat + 3
	space       = restriction + 1
	pawnSteps   = space + 1

	// FirstDanger begins the terms that add up to the danger to a king.
	FirstDanger   = pawnSteps + 1
	zoneAttacker  = FirstDanger + 2  // after the base, without a queen and with: by kind
	ringAttack    = zoneAttacker + 4 // by kind
	weakRing      = ringAttack + 4
	safeCheck     = weakRing + 1 // by kind
	unsafeCheck   = safeCheck + 4
	flankAttack   = unsafeCheck + 1
	flankDefence  = flankAttack + 1
	ringDefender  = flankDefence + 1 // by kind of minor piece
	kingEscapes   = ringDefender + 2 // by number
	dangerShelter = kingEscapes + 4  // by rank
	dangerPin     = dangerShelter + 8

	// FirstScale begins the factors by which a lead counts in an endgame.
	FirstScale = dangerPin + 1
	// TermCount is the number of weights.
	TermCount = FirstScale + Term(endingKinds)*2*scaledPawns
)

// termCapacity is a power of two, so that indexing modulo it needs no bounds check.
const termCapacity = 2048

// Weight is what a term is worth in the middlegame and in the endgame.
type Weight [2]int16

// packedScore holds a middlegame and an endgame value in one number, to add both in one step.
type packedScore int64

func (p packedScore) middle() Value { return Value(int32(p)) }
func (p packedScore) end() Value    { return Value((p + 1<<31) >> 32) }

var weights = func() (pairs [termCapacity]packedScore) {
	for t, w := range fitted {
		pairs[t] = packedScore(w[0]) + packedScore(w[1])<<32
	}
	return pairs
}()

// Fitted returns the weight that the evaluation uses.
func Fitted(t Term) Weight { return fitted[t] }

// Prior returns a weight's value before tuning.
func Prior(t Term) Weight {
	switch {
	case t < placement:
		return [...]Weight{{80, 110}, {340, 370}, {360, 390}, {480, 660}, {1050, 1200}, {}}[t]
	case t >= FirstScale:
		return Weight{0, FullScale}
	case t >= safeCheck && t < unsafeCheck:
		return Weight{50, 10}
	case t >= FirstDanger && t < safeCheck:
		return Weight{10, 2}
	default:
		return Weight{}
	}
}
