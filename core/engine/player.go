package engine

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/internal/humanplay"
	"rookery/core/internal/movemodel"
	"rookery/core/record"
	"rookery/core/search"
)

// Variety says how freely a Player picks among its moves. At 0 it always plays the likeliest.
type Variety int

// FullVariety plays each move as often as people do. Ratings hold only for it.
const FullVariety Variety = 100

// Beginner is the rating below which people need the practice of giving mate.
const Beginner = humanplay.Beginner

// Player plays like a person of some rating.
type Player struct {
	rating    record.Rating
	variety   Variety
	random    *rand.Rand
	predictor *humanplay.Predictor
	// offeredAt is the number of the move with which it last offered a draw.
	offeredAt int
}

// NewPlayer returns a player whose choices follow from the seed. A rating out
// of bounds is taken as the nearest one.
func NewPlayer(rating record.Rating, variety Variety, seed uint64) *Player {
	return &Player{rating: rating.Playable(), variety: variety, random: rand.New(rand.NewPCG(seed, 0)), predictor: humanplay.NewPredictor()}
}

// Search implements search.Engine. The rating sets the depth and the nodes. Limits
// of time only cut its thinking short, and a clock that is running out hurries it.
func (p *Player) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	began, position := time.Now(), game.Current()
	if !position.HasMoves() {
		return search.Report{}, search.ErrNoMoves
	}
	if move, found := position.CaptureOfKing(); found {
		if len(limits.SearchMoves) > 0 && !slices.Contains(limits.SearchMoves, move) {
			return search.Report{Move: limits.SearchMoves[0]}, nil // The model has no view on sparing a king.
		}
		line := search.Line{Score: search.Score{View: position.Turn(), MateIn: 1}, Depth: 1, Moves: []board.Move{move}}
		return search.Report{Move: move, Lines: []search.Line{line}}, nil
	}
	left, increment := limits.Left[position.Turn()], limits.Increment[position.Turn()]
	if allowed := cmp.Or(limits.MoveTime, left/20); allowed > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, allowed)
		defer cancel()
	}
	query := movemodel.Query{Game: game, Rating: p.rating, Hurried: left > 0 && movemodel.IsShortOfTime(left, increment)}
	if move, overlooked := p.overlookCheck(ctx, query); overlooked && len(limits.SearchMoves) == 0 {
		return search.Report{Move: move}, nil
	}

	turn := p.predictor.Predict(ctx, query, humanplay.StyleOf(p.rating), limits.SearchMoves)
	chosen := p.pick(turn.Options)
	report := search.Report{
		Move: turn.Options[chosen].Move, SelDepth: turn.Depth, Nodes: p.predictor.Nodes(), Elapsed: time.Since(began),
		Conduct: search.Conduct{Think: turn.Think(left, increment, p.random), Resigns: p.resigns(ctx, turn), OffersDraw: p.offersDraw(turn)},
	}
	options := slices.Concat(turn.Options[chosen:chosen+1], turn.Options[:chosen], turn.Options[chosen+1:])
	for _, o := range options[:max(1, min(limits.MultiPV, len(options)))] {
		report.Lines = append(report.Lines, search.Line{Score: p.predictor.Score(o), Depth: turn.Depth, Moves: []board.Move{o.Move}})
	}
	if progress != nil {
		progress(report)
	}
	return report, nil
}

// pick draws the index of an option.
func (p *Player) pick(options []humanplay.Option) int {
	if p.variety <= 0 {
		return 0
	}
	weights, total := make([]float64, len(options)), 0.0
	for i, o := range options {
		weights[i] = math.Pow(o.Chance/options[0].Chance, float64(FullVariety)/float64(p.variety))
		total += weights[i]
	}
	rest := p.random.Float64() * total
	return max(0, slices.IndexFunc(weights, func(weight float64) bool {
		rest -= weight
		return rest < 0
	}))
}

// resigns looks further than the turn did, so as not to give up a game that can be saved,
// nor to spoil a mate that is a few moves away.
func (p *Player) resigns(ctx context.Context, turn *humanplay.Turn) bool {
	const nodes, lost, fewMoves = 40000, -300, 3
	if !turn.Resigns(p.random) {
		return false
	}
	report, err := New(Config{TableMB: 1}).Search(ctx, turn.Game, search.Limits{Nodes: nodes}, nil)
	if err != nil || len(report.Lines) == 0 {
		return false
	}
	score := report.Lines[0].Score
	return score.MateIn < -fewMoves || score.MateIn == 0 && score.Centipawns < lost
}

// offersDraw leaves some moves between offers, as good manners ask.
func (p *Player) offersDraw(turn *humanplay.Turn) bool {
	const movesBetween = 12
	move := turn.Position.FullMove()
	if move >= p.offeredAt && move < p.offeredAt+movesBetween || !turn.OffersDraw(p.random) {
		return false
	}
	p.offeredAt = move
	return true
}
