package repertoire

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/search"
)

// People remembers what players of one rating play. Any goroutine may use it, and the zero People is ready.
type People struct {
	mu        sync.Mutex
	predictor engine.Predictor
	rating    record.Rating
	known     map[board.Hash][]engine.Prediction
}

func (p *People) predict(ctx context.Context, at *node, rating record.Rating) []engine.Prediction {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.rating != rating {
		p.rating, p.known = rating, map[board.Hash][]engine.Prediction{}
	}
	if moves, known := p.known[at.position.Hash()]; known {
		return moves
	}
	moves := p.predictor.Predict(ctx, search.Game{Start: board.Start(board.Standard), Moves: at.line()}, rating)
	if ctx.Err() == nil {
		p.known[at.position.Hash()] = moves
	}
	return moves
}

// Odds is a book with how often the player will meet each part of it. It never changes.
type Odds struct {
	*Book
	// Gaps are the likeliest replies that have no answer.
	Gaps []Gap

	// reach is the share of the player's games with this colour that get to a position.
	reach map[*node]float64
	// replies are the other side's moves that have an answer.
	replies map[*node][]reply
}

type reply struct {
	engine.Prediction
	to *node
}

// Gap is a reply that the book has no answer to.
type Gap struct {
	// Line ends with the reply.
	Line []board.Move
	// Reach is the share of the player's games with this colour in which it arises.
	Reach float64
}

// Weigh asks what people of a rating reply throughout a book.
func (p *People) Weigh(ctx context.Context, book *Book, rating record.Rating) (*Odds, error) {
	// Below negligible, replies are taken as equally likely. A prepared reply is never rarer than rare.
	const negligible, rare, leastGap, mostGaps = 0.001, 0.02, 0.04, 10
	o := &Odds{Book: book, reach: map[*node]float64{book.nodes[0]: 1}, replies: map[*node][]reply{}}
	for _, n := range book.nodes {
		if n.position.Turn() == book.Side {
			for _, e := range n.edges {
				o.reach[e.to] += o.reach[n] / float64(len(n.edges))
			}
			continue
		}
		shares := map[board.Move]float64{}
		if o.reach[n] >= negligible {
			for _, likely := range p.predict(ctx, n, rating) {
				shares[likely.Move] = likely.Share
			}
		}
		for _, move := range n.position.AppendMoves(nil) {
			// A reply that was never entered may still transpose to a position with an answer.
			switch to, share := book.after(n, move), shares[move]; {
			case to != nil && to.key != "":
				o.replies[n] = append(o.replies[n], reply{engine.Prediction{Move: move, Share: max(share, rare)}, to})
				o.reach[to] += o.reach[n] * max(share, rare)
			case share >= leastGap:
				o.Gaps = append(o.Gaps, Gap{append(n.line(), move), o.reach[n] * share})
			}
		}
	}
	slices.SortStableFunc(o.Gaps, func(a, b Gap) int { return cmp.Compare(b.Reach, a.Reach) })
	o.Gaps = o.Gaps[:min(len(o.Gaps), mostGaps)]
	return o, ctx.Err()
}
