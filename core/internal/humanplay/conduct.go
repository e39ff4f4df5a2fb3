package humanplay

import (
	"math"
	"math/rand/v2"
	"time"

	"rookery/core/board"
	"rookery/core/internal/alphabeta"
	"rookery/core/record"
	"rookery/core/search"
)

// Terms are the inputs of one of the regressions below, whose weights `opponent conduct` fits.
type Terms []float64

// Dot returns the sum of the terms times their weights.
func (t Terms) Dot(weights Terms) (sum float64) {
	for i, term := range t {
		sum += term * weights[i]
	}
	return sum
}

var (
	// timeWeights give the logarithm of the mean seconds spent, and timeSpread the deviation of a move's own logarithm.
	timeWeights = Terms{-1.022, 0.45, 0.662, -0.116, -2.793, -0.389, -0.412}
	timeSpread  = 0.98
	// These give the log odds that a game ends on a turn.
	resignWeights = Terms{-4.291, 1.023, 0.63, 1.418}
	drawWeights   = Terms{-4.388, -1.083, 0.32, 0.462}
)

// TimeTerms are the time in hand, how hard the choice is, how early and how late it is, and whether to recapture.
func (t *Turn) TimeTerms(left, increment time.Duration) Terms {
	entropy := 0.0
	for _, o := range t.Options {
		entropy -= o.Prior * math.Log(o.Prior)
	}
	move := float64(t.Position.FullMove())
	opening := math.Exp(-move/6) * oneIf(t.Position.Occupied().Count() > 24 && t.Position.Rules() != board.Chess960)
	return Terms{1, math.Log((left + 20*increment).Seconds()), entropy, entropy * entropy, opening, min(move, 60) / 30, oneIf(t.recaptures())}
}

// recaptures reports whether the likeliest move takes a piece that has just captured.
func (t *Turn) recaptures() bool {
	last, captured := t.lastMove()
	return captured != board.NoKind && t.Options[0].Move.To() == last.To()
}

func (t *Turn) lastMove() (move board.Move, captured board.Kind) {
	last := len(t.Game.Moves) - 1
	if last < 0 {
		return board.NoMove, board.NoKind
	}
	move = t.Game.Moves[last]
	return move, search.Game{Start: t.Game.Start, Moves: t.Game.Moves[:last]}.Current().Captured(move).Kind()
}

// Think draws how long a person takes over the turn. Left is zero in a game without a clock.
func (t *Turn) Think(left, increment time.Duration, random *rand.Rand) time.Duration {
	// A hand takes a moment to move a piece, and nobody wants to watch the rare think of minutes.
	const quickest, longest = 300 * time.Millisecond, 45 * time.Second
	// Without a clock it keeps the rhythm of a quick game.
	const untimedLeft, untimedLongest = 40 * time.Second, 3 * time.Second
	most := min(longest, left/8)
	if left == 0 {
		left, most = untimedLeft, untimedLongest
	}
	seconds := math.Exp(t.TimeTerms(left, increment).Dot(timeWeights) + timeSpread*random.NormFloat64() - timeSpread*timeSpread/2)
	// Most of the games with clocks were at three minutes. With less in hand than those players had, it must be quicker still.
	usual := max(30, 180-3.2*float64(t.Position.FullMove()))
	seconds *= math.Sqrt(min(1, (left+20*increment).Seconds()/usual))
	if len(t.Options) == 1 || t.recaptures() && t.Options[0].Chance > 0.8 {
		seconds = min(seconds, 1+random.Float64()/2) // Only inattention makes people slow here.
	}
	return min(max(quickest, time.Duration(seconds*float64(time.Second))), most)
}

// MayResign reports whether the side to move is far enough behind in material to think of it.
func MayResign(p *board.Position) bool { return alphabeta.MaterialLead(p) <= -2 }

// ResignTerms are the deficit, the rating, and whether a piece has just been lost. They are nil unless the game is lost.
func (t *Turn) ResignTerms() Terms {
	const lost, hopeless search.Centipawns = 350, 2000
	if !MayResign(t.Position) || t.Best > -lost {
		return nil
	}
	_, captured := t.lastMove()
	return Terms{1, math.Log(float64(min(-t.Best, hopeless)) / float64(lost)), ratingTerm(t.Rating), oneIf(captured > board.Pawn && !t.recaptures())}
}

// Beginner is the rating below which people need the practice of giving mate.
const Beginner record.Rating = 1100

// Resigns draws whether a person resigns. Below Beginner it never does, since beginners play against those ratings.
func (t *Turn) Resigns(random *rand.Rand) bool {
	return t.Rating >= Beginner && random.Float64() < chance(t.ResignTerms(), resignWeights)
}

// MayOfferDraw reports whether the game is late and even enough in material to think of it.
func MayOfferDraw(p *board.Position) bool {
	lead := alphabeta.MaterialLead(p)
	return p.FullMove() >= 25 && max(lead, -lead) <= 1
}

// DrawTerms are the pieces left, the moves without progress, and the rating. They are nil unless the game is level.
func (t *Turn) DrawTerms() Terms {
	const level search.Centipawns = 35
	if !MayOfferDraw(t.Position) || max(t.Best, -t.Best) > level {
		return nil
	}
	return Terms{1, float64(t.Position.Occupied().Count()) / 8, math.Log1p(float64(t.Position.HalfMoves())), ratingTerm(t.Rating)}
}

// OffersDraw draws whether a person offers a draw.
func (t *Turn) OffersDraw(random *rand.Rand) bool {
	// Games record only the offers that were accepted, which is taken to be one in three.
	const offersForEachDraw = 3
	return random.Float64() < offersForEachDraw*chance(t.DrawTerms(), drawWeights)
}

func chance(terms, weights Terms) float64 {
	if terms == nil {
		return 0
	}
	return 1 / (1 + math.Exp(-terms.Dot(weights)))
}

func ratingTerm(rating record.Rating) float64 { return float64(rating-1500) / 500 }

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
