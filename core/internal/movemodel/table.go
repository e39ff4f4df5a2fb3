package movemodel

import "rookery/core/internal/vector"

// table counts the rows of a first layer as its features are declared.
type table struct{ rows int }

// feature is a block of rows, one for each combination of up to four small numbers.
type feature struct {
	first int
	sizes [4]int
}

func (t *table) feature(sizes ...int) *feature {
	f, count := &feature{first: t.rows}, 1
	for i, size := range sizes {
		f.sizes[i], count = size, count*size
	}
	t.rows += count
	return f
}

// rows lists the features that hold.
type rows []vector.Row

// add appends a feature's row. A number out of range counts as the nearest that is in it.
func (r *rows) add(f *feature, numbers ...int) {
	index := 0
	for i, number := range numbers {
		size := f.sizes[i&3]
		index = index*size + max(0, min(number, size-1))
	}
	*r = append(*r, vector.Row(f.first+index))
}

// steps are the rising bounds that sort a quantity into classes.
type steps []int

func (s steps) classes() int { return len(s) + 1 }

// class counts the bounds that a value reaches.
func (s steps) class(value int) (reached int) {
	for reached < len(s) && value >= s[reached] {
		reached++
	}
	return reached
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// sign is 0, 1 or 2 for a value below, at or above zero.
func sign(value int) int { return 1 + max(-1, min(value, 1)) }
