// Package movemodel predicts which move a person of some rating plays. docs/opponent.md
// describes its layers and how it is trained.
package movemodel

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"rookery/core/internal/memory"
	"rookery/core/internal/vector"
)

const (
	// Width is that of most layers.
	Width = vector.RowMultiple
	// PositionWidth is that of the position's first layer.
	PositionWidth = 2 * Width
	// RowScale is the integer that stands for 1 in the first layers.
	RowScale = 128
)

// Layer is a fully connected layer with Width outputs.
type Layer struct {
	Weights vector.Matrix
	Biases  []float32
}

// Network holds the weights.
type Network struct {
	// PositionRows and MoveRows are the first layers, with a row for each feature.
	PositionRows, MoveRows []int8
	// Context sums the position up. From that, Shift makes what is added to every move's first
	// layer, and the two heads make the weights that turn a move's units into its logit.
	Context, Shift, FirstHead, LastHead Layer
	// The candidates go through a residual block. Its hidden units see one candidate through
	// Own and the mean of them all through Pooled, and Out leads back.
	Own, Pooled, Out Layer
}

// NewNetwork returns a network of zeros.
func NewNetwork() *Network {
	n := &Network{
		PositionRows: memory.Aligned[int8](positionRows.rows * PositionWidth),
		MoveRows:     memory.Aligned[int8](moveTable.rows * Width),
	}
	for _, l := range n.Layers() {
		inputs := Width
		if l == &n.Context {
			inputs = PositionWidth
		}
		l.Weights, l.Biases = vector.NewMatrix(inputs, Width), memory.Aligned[float32](Width)
	}
	return n
}

// Layers lists the fully connected layers.
func (n *Network) Layers() []*Layer {
	return []*Layer{&n.Context, &n.Shift, &n.FirstHead, &n.LastHead, &n.Own, &n.Pooled, &n.Out}
}

// storedRow is a row of a layer in the file, which has the first layers and then each other
// layer's weights and biases, little-endian.
type storedRow struct {
	Scale  float32
	Values [Width]int8
}

func (n *Network) floatRows() (all [][]float32) {
	for _, l := range n.Layers() {
		for i := range l.Weights.Rows {
			all = append(all, l.Weights.Row(i))
		}
		all = append(all, l.Biases)
	}
	return all
}

// Encode returns the network's file, in which every weight is rounded to a byte.
func (n *Network) Encode() ([]byte, error) {
	var stored []storedRow
	zeros := make([]float32, Width)
	for _, values := range n.floatRows() {
		row := storedRow{Scale: 1e-9}
		for _, value := range values {
			row.Scale = max(row.Scale, max(value, -value)/math.MaxInt8)
		}
		vector.Quantise(row.Values[:], values, zeros, 1/row.Scale)
		stored = append(stored, row)
	}
	file, err := binary.Append(nil, binary.LittleEndian, slices.Concat(n.PositionRows, n.MoveRows))
	if err != nil {
		return nil, err
	}
	return binary.Append(file, binary.LittleEndian, stored)
}

// Decode reads a network's file.
func Decode(file []byte) (*Network, error) {
	n := NewNetwork()
	rows := n.floatRows()
	stored := make([]storedRow, len(rows))
	if size := len(n.PositionRows) + len(n.MoveRows) + binary.Size(stored); len(file) != size {
		return nil, fmt.Errorf("a move model takes %d bytes, and this file has %d", size, len(file))
	}
	for _, first := range [][]int8{n.PositionRows, n.MoveRows} {
		read, err := binary.Decode(file[:len(first)], binary.LittleEndian, first)
		if err != nil {
			return nil, err
		}
		file = file[read:]
	}
	if _, err := binary.Decode(file, binary.LittleEndian, stored); err != nil {
		return nil, err
	}
	for i, row := range stored {
		for j, value := range row.Values {
			rows[i][j] = float32(value) * row.Scale
		}
	}
	return n, nil
}
