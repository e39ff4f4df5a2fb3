package main

import (
	"math"

	"rookery/core/board"
	"rookery/core/internal/eval"
)

// pair is a weight, or its gradient, for the middlegame and the endgame.
type pair struct{ middle, end float64 }

// model is the evaluation over real numbers, which gives it a gradient.
type model [eval.TermCount]pair

// sigmoidScale makes 400 points odds of ten to one, and so fixes the evaluation's unit.
const sigmoidScale = math.Ln10 / 400

func expectedPoints(value float64) float64 { return 1 / (1 + math.Exp(-sigmoidScale*value)) }

func modelOf(weight func(eval.Term) eval.Weight) *model {
	m := new(model)
	for t := range eval.TermCount {
		w := weight(t)
		m[t] = pair{float64(w[0]), float64(w[1])}
	}
	return m
}

func (e *example) plain() []feature { return e.features[:e.dangerFrom[board.White]] }

func (e *example) dangers() [2][]feature {
	return [2][]feature{e.features[e.dangerFrom[board.White]:e.dangerFrom[board.Black]], e.features[e.dangerFrom[board.Black]:]}
}

func (m *model) sum(features []feature) (total pair) {
	for _, f := range features {
		w := &m[f.term]
		total.middle += w.middle * float64(f.count)
		total.end += w.end * float64(f.count)
	}
	return total
}

func (m *model) accumulate(features []feature, by pair) {
	for _, f := range features {
		w := &m[f.term]
		w.middle += by.middle * float64(f.count)
		w.end += by.end * float64(f.count)
	}
}

// forwardPass is an evaluation for White, with the intermediate values that the gradient needs.
type forwardPass struct {
	value  float64
	total  pair
	danger [2]pair
	scale  uint16
}

var signs = [2]float64{board.White: 1, board.Black: -1}

func (m *model) evaluate(e *example) forwardPass {
	w := forwardPass{total: m.sum(e.plain()), scale: e.scales[board.White]}
	for side, features := range e.dangers() {
		d := m.sum(features)
		d = pair{max(0, d.middle), max(0, d.end)}
		w.danger[side] = d
		w.total.middle += signs[side] * d.middle * d.middle / eval.DangerDivisor
		w.total.end += signs[side] * d.end
	}
	if w.total.end < 0 {
		w.scale = e.scales[board.Black]
	}
	phase := float64(e.phase)
	w.value = w.total.middle*phase + w.total.end*(1-phase)*m[w.scale].end/eval.FullScale
	return w
}

// addGradient adds how the example's squared error changes with each weight.
func (m *model) addGradient(e *example, gradient *model) {
	w := m.evaluate(e)
	expected, phase := expectedPoints(w.value), float64(e.phase)
	slope := 2 * (expected - float64(e.target)) * expected * (1 - expected) * sigmoidScale
	by := pair{slope * phase, slope * (1 - phase) * m[w.scale].end / eval.FullScale}

	gradient.accumulate(e.plain(), by)
	gradient[w.scale].end += slope * (1 - phase) * w.total.end / eval.FullScale
	for side, features := range e.dangers() {
		d := w.danger[side]
		gradient.accumulate(features, pair{
			signs[side] * by.middle * 2 * d.middle / eval.DangerDivisor,
			signs[side] * by.end * math.Ceil(min(d.end, 1)),
		})
	}
}

func (m *model) meanError(examples []example) float64 {
	total := 0.0
	for i := range examples {
		miss := expectedPoints(m.evaluate(&examples[i]).value) - float64(examples[i].target)
		total += miss * miss
	}
	return total / float64(max(1, len(examples)))
}
