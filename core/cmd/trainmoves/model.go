package main

import (
	"math"
	"math/rand/v2"

	"rookery/core/cmd/internal/learn"
	"rookery/core/internal/movemodel"
	"rookery/core/internal/vector"
)

// denseLimit only keeps a run that diverges from overflowing.
const denseLimit = 100

// layer is a fully connected layer whose weights are the network's own.
type layer struct {
	weights, biases   *learn.Parameter
	matrix, transpose vector.Matrix
}

// firstLayer is a table of rows. The network has it rounded, so training makes up for the rounding.
type firstLayer struct {
	*learn.Parameter
	rounded []int8
}

// model is the network with what its training needs.
type model struct {
	network         *movemodel.Network
	position, moves firstLayer
	layers          map[*movemodel.Layer]*layer
	threads         int
}

func newModel(threads int, seed uint64) *model {
	random, n := rand.New(rand.NewPCG(seed, 0)), movemodel.NewNetwork()
	first := func(rounded []int8) firstLayer {
		return firstLayer{learn.NewParameter(len(rounded), threads, 1, 0.03, random), rounded}
	}
	m := &model{threads: threads, network: n, position: first(n.PositionRows), moves: first(n.MoveRows), layers: map[*movemodel.Layer]*layer{}}
	for _, l := range n.Layers() {
		deviation, biasDeviation := 1/math.Sqrt(float64(l.Weights.Rows)), 0.0
		if l == &n.FirstHead || l == &n.LastHead {
			// The heads start as the same weights for every position.
			deviation, biasDeviation = deviation/10, 0.1
		}
		own := &layer{
			weights: learn.NewParameter(len(l.Weights.Values), threads, denseLimit, deviation, random),
			biases:  learn.NewParameter(len(l.Biases), threads, denseLimit, biasDeviation, random),
		}
		l.Weights.Values, l.Biases = own.weights.Values, own.biases.Values
		own.matrix, own.transpose = l.Weights, vector.NewMatrix(l.Weights.Columns, l.Weights.Rows)
		m.layers[l] = own
	}
	return m
}

func (m *model) parameters() []*learn.Parameter {
	all := []*learn.Parameter{m.position.Parameter, m.moves.Parameter}
	for _, l := range m.network.Layers() {
		all = append(all, m.layers[l].weights, m.layers[l].biases)
	}
	return all
}

// update applies the gradients.
func (m *model) update(rows, dense vector.AdamStep) {
	threads := m.threads
	_ = learn.OnEachThread(threads, func(thread int) error {
		m.position.Update(thread, threads, rows)
		m.moves.Update(thread, threads, rows)
		for _, l := range m.layers {
			l.weights.Update(thread, threads, dense)
			l.biases.Update(thread, threads, dense)
		}
		return nil
	})
	m.export()
}

// export brings the rounded rows and the transposes up to date.
func (m *model) export() {
	threads := m.threads
	_ = learn.OnEachThread(threads, func(thread int) error {
		var zeros [movemodel.Width]float32
		for _, l := range []firstLayer{m.position, m.moves} {
			rows := len(l.rounded) / len(zeros)
			for row := thread * rows / threads; row < (thread+1)*rows/threads; row++ {
				vector.Quantise(l.rounded[row*len(zeros):][:len(zeros)], l.Values[row*len(zeros):], zeros[:], movemodel.RowScale)
			}
		}
		for i, l := range m.network.Layers() {
			if i%threads == thread {
				m.layers[l].updateTranspose()
			}
		}
		return nil
	})
}

func (l *layer) updateTranspose() {
	// A few rows at a time fill whole cache lines of the transpose.
	const band = vector.FloatMultiple
	rows, columns := l.matrix.Rows, l.matrix.Columns
	for first := 0; first < rows; first += band {
		for column := range columns {
			to := l.transpose.Values[column*rows+first:][:band]
			for i := range to {
				to[i] = l.matrix.Values[(first+i)*columns+column]
			}
		}
	}
}
