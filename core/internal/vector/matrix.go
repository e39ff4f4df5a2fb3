package vector

import "rookery/core/internal/memory"

// Matrix is a view of floats as rows and columns.
type Matrix struct {
	Values        []float32
	Rows, Columns int
	transposed    bool
}

// RowsMultiple divides the number of rows that MatMul makes.
const RowsMultiple = 8

// NewMatrix returns zeros, stored row after row.
func NewMatrix(rows, columns int) Matrix {
	return Matrix{Values: memory.Aligned[float32](rows * columns), Rows: rows, Columns: columns}
}

// Row returns one row of a matrix that is not transposed.
func (m Matrix) Row(i int) []float32 { return m.Values[i*m.Columns:][:m.Columns] }

// First returns a view of the first rows of a matrix that is not transposed.
func (m Matrix) First(rows int) Matrix {
	return Matrix{Values: m.Values[:rows*m.Columns], Rows: rows, Columns: m.Columns}
}

// Transposed returns a view of the same values, which only MatMul's first factor can be.
func (m Matrix) Transposed() Matrix {
	return Matrix{Values: m.Values, Rows: m.Columns, Columns: m.Rows, transposed: !m.transposed}
}

func (m Matrix) strides() (row, column int) {
	if m.transposed {
		return 1, m.Rows
	}
	return m.Columns, 1
}

// MatMul sets c to the product of a and b.
func MatMul(c, a, b Matrix) {
	if c.Rows != a.Rows || c.Columns != b.Columns || a.Columns != b.Rows || c.transposed || b.transposed ||
		c.Rows%RowsMultiple != 0 || c.Columns%FloatMultiple != 0 {
		panic("vector: the matrices do not fit")
	}
	for _, m := range [...]Matrix{c, a, b} {
		_ = m.Values[m.Rows*m.Columns-1]
	}
	matMul(c, a, b)
}

func matMulPortable(c, a, b Matrix) {
	rowStride, columnStride := a.strides()
	for i := range c.Rows {
		clear(c.Row(i))
		for k := range a.Columns {
			addScaledPortable(c.Row(i), b.Row(k), a.Values[i*rowStride+k*columnStride])
		}
	}
}
