package difficulty

import (
	_ "embed" // For the weights.
	"encoding/binary"
	"math"
	"sync"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// Hidden is the width of the model's one hidden layer.
const Hidden = 64

// Model is a small network from features to a rating. Its file is its numbers in order, little-endian.
type Model struct {
	Weights [Hidden]Features
	Biases  [Hidden]float32
	Out     [Hidden]float32
	Base    float32
}

//go:embed rookery.difficulty
var embedded []byte

// Embedded returns the model that ships with the program.
var Embedded = sync.OnceValue(func() *Model {
	model := new(Model)
	if read, err := binary.Decode(embedded, binary.LittleEndian, model); err != nil || read != len(embedded) {
		panic("difficulty: rookery.difficulty does not fit this build")
	}
	return model
})

// Encode returns the model's file.
func (m *Model) Encode() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, m) }

// Predict returns the rating of a puzzle with some features.
func (m *Model) Predict(features *Features) record.Rating {
	rating := m.Base
	for unit := range m.Weights {
		sum := m.Biases[unit]
		for i, weight := range &m.Weights[unit] {
			sum += weight * features[i]
		}
		rating += m.Out[unit] * max(0, sum)
	}
	return record.Rating(math.Round(float64(rating)))
}

// Rate predicts the rating of a solution, as Features takes it.
func (r *Rater) Rate(game search.Game, solution []board.Move) record.Rating {
	const lowest, highest = 400, 3000
	features := r.Features(game, solution)
	return min(max(Embedded().Predict(&features), lowest), highest)
}
