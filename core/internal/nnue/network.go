// Package nnue is the evaluation: an efficiently updatable neural network with integer
// weights. docs/network.md describes its layers and how it is trained.
package nnue

import (
	"encoding/binary"
	"fmt"

	"rookery/core/board"
	"rookery/core/internal/memory"
	"rookery/core/internal/vector"
)

// The widths of the layers. Width is that of each side's accumulator, and of the two together once their halves are multiplied.
const (
	Width  = 512
	Second = vector.DenseOutputs
	Third  = 2 * vector.DenseOutputs
	// Phases is how many output layers there are, each for a range of piece counts.
	Phases = 8
)

// These are the integers that stand for 1.
const (
	ActivationScale = 128
	SecondScale     = 128
	ThirdScale      = 64
	// OutputScale is for weights in centipawns.
	OutputScale = 16
)

// Network holds the weights. Its file is these fields in order, little-endian.
type Network struct {
	Inputs [Rows * Width]int8
	Head
}

// Head is the layers after the accumulators.
type Head struct {
	SecondWeights [Width * Second]int8
	SecondBiases  [Second]int32
	// The third layer takes each output of the second twice, as it is and squared.
	ThirdWeights [Third / vector.DenseOutputs][2 * Second * vector.DenseOutputs]int8
	ThirdBiases  [Third / vector.DenseOutputs][vector.DenseOutputs]int32
	Outputs      [Phases]Output
}

// Output is a last layer. It also sees the second layer's sums unclamped, which lets it count a large lead.
type Output struct {
	Second [Second]int32
	Third  [Third]int32
	Bias   int32
}

// NewNetwork returns a network of zeros.
func NewNetwork() *Network { return &memory.Aligned[Network](1)[0] }

// Phase says which output layer judges a position.
func Phase(p *board.Position) int { return min((p.Occupied().Count()-1)/4, Phases-1) }

// Encode returns the network's file.
func (n *Network) Encode() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, n) }

// Decode reads a network's file.
func Decode(file []byte) (*Network, error) {
	n := NewNetwork()
	if len(file) != len(n.Inputs)+binary.Size(&n.Head) {
		return nil, fmt.Errorf("a network takes %d bytes, and this file has %d", binary.Size(n), len(file))
	}
	// As a slice it is copied without reflection.
	read, err := binary.Decode(file[:len(n.Inputs)], binary.LittleEndian, n.Inputs[:])
	if err == nil {
		_, err = binary.Decode(file[read:], binary.LittleEndian, &n.Head)
	}
	return n, err
}
