package repertoire

import (
	"context"
	"math/rand/v2"
	"slices"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
	"rookery/core/train"
)

// Drill is one line to play from memory, with the other side played for the player.
type Drill struct {
	*Odds
	// line is the whole line as planned, and skipped is how much of it is known already.
	line    []board.Move
	skipped int
}

// Start implements train.Exercise.
func (d *Drill) Start() record.Record {
	return train.Continued(record.New(board.Start(board.Standard)), d.line[:d.skipped]...)
}

func (d *Drill) at(game record.Record) *node { return d.byHash[game.Current().Hash()] }

// Attempt implements train.Exercise. Each position has a schedule of its own.
func (d *Drill) Attempt(game record.Record) store.Attempt {
	return store.Attempt{Exercise: string(d.at(game).key)}
}

// planned returns the rest of the line, unless the player has taken another of the book's.
func (d *Drill) planned(game record.Record) []board.Move {
	for ply, entry := range game.Entries() {
		if ply >= len(d.line) || d.line[ply] != entry.Move {
			return nil
		}
	}
	return d.line[game.Len():]
}

// Answer implements train.Exercise.
func (d *Drill) Answer(_ context.Context, _ review.Analyst, game record.Record) ([]board.Move, error) {
	if rest := d.planned(game); len(rest) > 0 {
		return rest, nil
	}
	return []board.Move{d.at(game).edges[0].move}, nil
}

// Judge implements train.Exercise. Any move of the book is right, and one that is about as good is Playable.
func (d *Drill) Judge(ctx context.Context, analyst review.Analyst, game record.Record, move board.Move) (train.Verdict, error) {
	from := d.at(game)
	if from.edge(move) == nil {
		verdict, drop, err := train.Compare(ctx, analyst, game, move, from.edges[0].move)
		if drop < review.InaccuracyDrop {
			verdict = train.Verdict{Outcome: train.Playable, Line: []board.Move{move}}
		}
		return verdict, err
	}
	after := train.Continued(game, move)
	if rest := d.planned(after); len(rest) > 0 {
		return train.Verdict{Outcome: train.Right, Line: []board.Move{move, rest[0]}}, nil
	} else if replies := d.replies[from.edge(move).to]; rest == nil && len(replies) > 0 && after.Len() < longestLine {
		likeliest := slices.MaxFunc(replies, func(a, b reply) int { return int(1000 * (a.Share - b.Share)) })
		return train.Verdict{Outcome: train.Right, Line: []board.Move{move, likeliest.Move}}, nil
	}
	return train.Verdict{Outcome: train.Solved, Line: []board.Move{move}}, nil
}

// longestLine ends a drill that goes round in circles.
const longestLine = 80

// Source hands out lines with positions that are due: the likelier ones more often, and slips first.
type Source struct {
	Books  []*Odds
	Random *rand.Rand
	// Everything treats each position as due.
	Everything bool

	asked map[*node]bool
}

// Next implements train.Source.
func (s *Source) Next(_ context.Context, log *train.Log) (train.Exercise, error) {
	const failedWeight, least = 100, 1e-9
	if s.asked == nil {
		s.asked = map[*node]bool{}
	}
	isDue := func(n *node) bool { return n.key != "" && !s.asked[n] && (s.Everything || log.IsDue(n.key)) }
	var book *Odds
	var target *node
	choice := weightedChoice{random: s.Random}
	for _, odds := range s.Books {
		for _, n := range odds.nodes {
			weight := max(odds.reach[n], least)
			if schedule, tried := log.Schedule(n.key); tried && schedule.Streak == 0 {
				weight *= failedWeight
			}
			if isDue(n) && choice.takes(weight) {
				book, target = odds, n
			}
		}
	}
	if target == nil {
		return nil, nil
	}
	drill := &Drill{Odds: book, line: append(target.line(), s.onwards(book, target, isDue)...), skipped: -1}
	at := book.nodes[0]
	for ply, move := range drill.line {
		if drill.skipped < 0 && isDue(at) {
			drill.skipped = ply
		}
		s.asked[at], at = true, book.after(at, move)
	}
	return drill, nil
}

// onwards plans from a position of the player's to the end of a line, preferring replies that lead to something due.
func (s *Source) onwards(book *Odds, from *node, isDue func(*node) bool) (line []board.Move) {
	const dueWeight = 20
	visited := map[*node]bool{}
	for next := from; ; {
		from, visited[next] = next, true
		own := from.edges[s.Random.IntN(len(from.edges))]
		line = append(line, own.move)
		choice, chosen := weightedChoice{random: s.Random}, board.NoMove
		for _, r := range book.replies[own.to] {
			weight := r.Share
			if isDue(r.to) {
				weight *= dueWeight
			}
			if !visited[r.to] && choice.takes(weight) {
				chosen, next = r.Move, r.to
			}
		}
		if chosen == board.NoMove {
			return line
		}
		line = append(line, chosen)
	}
}

// weightedChoice picks one of some things as they come, each in proportion to its weight.
type weightedChoice struct {
	random *rand.Rand
	total  float64
}

// takes reports whether a thing replaces the one chosen so far.
func (c *weightedChoice) takes(weight float64) bool {
	c.total += weight
	return c.random.Float64()*c.total < weight
}
