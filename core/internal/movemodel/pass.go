package movemodel

import (
	"cmp"
	"math"
	"slices"

	"rookery/core/board"
	"rookery/core/internal/alphabeta"
	"rookery/core/internal/memory"
	"rookery/core/internal/vector"
)

// The first head ranks all the moves. Those that it finds at least candidateShare as likely
// as its favourite become candidates, and only they are searched and go through the block.
const (
	maxCandidates  = 10
	candidateShare = 0.02
)

// Move is a legal move and what the network makes of it.
type Move struct {
	board.Move
	// First is its probability by the first head alone, and Final that by the whole network.
	First, Final float32
	// logit is that of First until the last head adds to it.
	logit      float32
	start, end int
}

// Candidate is one of the likelier moves.
type Candidate struct {
	// Index is its place among the Example's moves.
	Index int
	// Share is its part in the mean of the candidates.
	Share float32
	move  board.Move
	rows  rows
}

// Rows lists the features that it has beyond those of its move.
func (c *Candidate) Rows() []vector.Row { return c.rows }

// Example is one query on its way through the network.
type Example struct {
	Moves      []Move
	Candidates []Candidate
	// FirstRow is where its candidates begin in the matrices of a Pass.
	FirstRow int

	situation
	positionRows, moveRows rows
	storage                [maxCandidates]Candidate
}

// PositionRows lists the position's features.
func (e *Example) PositionRows() []vector.Row { return e.positionRows }

// MoveRows lists the features of one of its moves.
func (e *Example) MoveRows(index int) []vector.Row {
	return e.moveRows[e.Moves[index].start:e.Moves[index].end]
}

// Pass runs queries through a network. It keeps every layer's units, which training needs.
type Pass struct {
	Network  *Network
	Scorer   *alphabeta.MoveScorer
	Examples []Example
	// These have a row for each example.
	Position, Context, Shift, FirstHead, LastHead, Pooled vector.Matrix
	// These have a row for each candidate. Rows says how many are in use, padded for MatMul.
	In, Hidden, Last vector.Matrix
	Rows             int

	residual, product, pooledOut vector.Matrix
	sums, noSums                 []int16
	units, zeros                 []float32
	legal                        []board.Move
	order                        []int
}

func padded(rows int) int {
	return (rows + vector.RowsMultiple - 1) / vector.RowsMultiple * vector.RowsMultiple
}

// NewPass returns a pass for one goroutine, with room for so many queries at once.
func NewPass(network *Network, queries int) *Pass {
	perExample := func() vector.Matrix { return vector.NewMatrix(padded(queries), Width) }
	perCandidate := func() vector.Matrix { return vector.NewMatrix(padded(queries*maxCandidates), Width) }
	return &Pass{
		Network: network, Scorer: alphabeta.NewMoveScorer(), Examples: make([]Example, queries),
		Position: vector.NewMatrix(padded(queries), PositionWidth),
		Context:  perExample(), Shift: perExample(), FirstHead: perExample(), LastHead: perExample(),
		Pooled: perExample(), pooledOut: perExample(),
		In: perCandidate(), Hidden: perCandidate(), Last: perCandidate(), residual: perCandidate(), product: perCandidate(),
		sums: memory.Aligned[int16](PositionWidth), noSums: memory.Aligned[int16](PositionWidth),
		units: memory.Aligned[float32](Width), zeros: memory.Aligned[float32](PositionWidth),
	}
}

// Run answers the queries in Examples.
func (p *Pass) Run(queries []Query) {
	p.Examples = p.Examples[:len(queries)]
	p.readPositions(queries)
	rows := 0
	for i := range p.Examples {
		p.rankMoves(i)
		p.Examples[i].FirstRow = rows
		p.readCandidates(i)
		rows += len(p.Examples[i].Candidates)
	}
	p.Rows = padded(rows)
	clear(p.residual.Values[rows*Width : p.Rows*Width])
	p.runBlock()
	vector.Rectify(p.Last.First(p.Rows).Values, p.residual.Values)
	for i := range p.Examples {
		e := &p.Examples[i]
		for j, c := range e.Candidates {
			e.Moves[c.Index].logit += vector.Dot(p.Last.Row(e.FirstRow+j), p.LastHead.Row(i))
		}
		softmax(e.Moves)
	}
}

func (l *Layer) apply(out, in vector.Matrix) {
	vector.MatMul(out, in, l.Weights)
	for row := range out.Rows {
		vector.AddScaled(out.Row(row), l.Biases, 1)
	}
}

// addRows sets dst to base plus some rows of a first layer.
func (p *Pass) addRows(dst, base []float32, table []int8, rows []vector.Row) {
	vector.UpdateRows(p.sums[:len(dst)], p.noSums, table, rows, nil)
	vector.WidenSums(dst, base, p.sums, 1.0/RowScale)
}

func (p *Pass) readPositions(queries []Query) {
	n := p.Network
	for i, query := range queries {
		e := &p.Examples[i]
		e.set(query)
		e.positionRows = e.positionRows[:0]
		e.appendPositionRows(&e.positionRows)
		p.addRows(p.Position.Row(i), p.zeros, n.PositionRows, e.positionRows)
	}
	vector.Rectify(p.Position.Values, p.Position.Values)
	n.Context.apply(p.Context, p.Position)
	vector.Rectify(p.Context.Values, p.Context.Values)
	n.Shift.apply(p.Shift, p.Context)
	n.FirstHead.apply(p.FirstHead, p.Context)
	n.LastHead.apply(p.LastHead, p.Context)
}

// MoveUnits returns what the first head sees of a move. It holds until the next call.
func (p *Pass) MoveUnits(example, index int) []float32 {
	p.addRows(p.units, p.Shift.Row(example), p.Network.MoveRows, p.Examples[example].MoveRows(index))
	vector.Rectify(p.units, p.units)
	return p.units
}

func (p *Pass) rankMoves(example int) {
	e := &p.Examples[example]
	if p.legal = appendSafeMoves(p.legal[:0], &e.now.Position); len(p.legal) == 0 {
		p.legal = e.now.AppendMoves(p.legal)
	}
	e.Moves, e.moveRows = e.Moves[:0], e.moveRows[:0]
	for i, move := range p.legal {
		start := len(e.moveRows)
		e.appendMoveRows(&e.moveRows, move)
		e.Moves = append(e.Moves, Move{Move: move, start: start, end: len(e.moveRows)})
		e.Moves[i].logit = vector.Dot(p.MoveUnits(example, i), p.FirstHead.Row(example))
	}
	softmax(e.Moves)
	for i := range e.Moves {
		e.Moves[i].First = e.Moves[i].Final
	}
}

func (p *Pass) readCandidates(example int) {
	e := &p.Examples[example]
	p.order = p.order[:0]
	for i := range e.Moves {
		p.order = append(p.order, i)
	}
	slices.SortFunc(p.order, func(a, b int) int { return cmp.Compare(e.Moves[b].First, e.Moves[a].First) })
	count, total := 0, float32(0)
	for ; count < min(len(p.order), maxCandidates); count++ {
		// There are two at least, so that the search can overturn even a clear favourite.
		chance := e.Moves[p.order[count]].First
		if count >= 2 && chance < candidateShare*e.Moves[p.order[0]].First {
			break
		}
		total += chance
	}
	e.Candidates = e.storage[:count]
	before := e.prospectOf(&e.now)
	for i, index := range p.order[:count] {
		c := &e.Candidates[i]
		c.Index, c.Share, c.move, c.rows = index, e.Moves[index].First/total, e.Moves[index].Move, c.rows[:0]
		e.appendCandidateRows(&c.rows, c.move, before)
	}
	e.appendScoreRows(p.Scorer, e.Candidates)
	for i, c := range e.Candidates {
		units := p.residual.Row(e.FirstRow + i)
		p.addRows(units, p.Shift.Row(example), p.Network.MoveRows, e.MoveRows(c.Index))
		p.addRows(units, units, p.Network.MoveRows, c.rows)
	}
}

func (p *Pass) runBlock() {
	in, hidden, product := p.In.First(p.Rows), p.Hidden.First(p.Rows), p.product.First(p.Rows)
	vector.Rectify(in.Values, p.residual.Values)
	clear(p.Pooled.Values)
	for i := range p.Examples {
		e := &p.Examples[i]
		for j, c := range e.Candidates {
			vector.AddScaled(p.Pooled.Row(i), in.Row(e.FirstRow+j), c.Share)
		}
	}
	p.Network.Pooled.apply(p.pooledOut, p.Pooled)
	p.Network.Own.apply(hidden, in)
	for i := range p.Examples {
		e := &p.Examples[i]
		for j := range e.Candidates {
			vector.AddScaled(hidden.Row(e.FirstRow+j), p.pooledOut.Row(i), 1)
		}
	}
	vector.Rectify(hidden.Values, hidden.Values)
	p.Network.Out.apply(product, hidden)
	vector.AddScaled(p.residual.Values[:len(product.Values)], product.Values, 1)
}

// softmax sets Final from the logits.
func softmax(moves []Move) {
	highest, total := float32(math.Inf(-1)), float32(0)
	for _, m := range moves {
		highest = max(highest, m.logit)
	}
	for i := range moves {
		// The floor keeps the floats normal, and every move possible.
		moves[i].Final = float32(math.Exp(float64(max(moves[i].logit-highest, -30))))
		total += moves[i].Final
	}
	for i := range moves {
		moves[i].Final /= total
	}
}
