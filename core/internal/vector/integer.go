package vector

import "math"

// Row numbers the rows of a table of weights.
type Row uint16

const (
	// RowMultiple divides the length of a row.
	RowMultiple = 256
	// MaxActivation is the highest input of Dense. With a higher one AVX2 would saturate.
	MaxActivation = 127
	// DenseOutputs is how many outputs Dense makes.
	DenseOutputs = 16
	// DenseMultiple divides its number of inputs.
	DenseMultiple = 32
)

// UpdateRows sets dst to src plus some rows of a table, minus others. A row is as long
// as dst. The rows must exist: the vector code does not check.
func UpdateRows(dst, src []int16, table []int8, added, removed []Row) {
	updateRows(dst, src[:len(dst)], table, added, removed)
}

// MultiplyHalves holds the sums within 0 and MaxActivation, multiplies their first half
// by their second, and divides by 128 with rounding. The sums are as long as a row.
func MultiplyHalves(dst []uint8, sums []int16) {
	half := len(sums) / 2
	multiplyHalves(dst[:half], sums[:half], sums[half:])
}

// Dense is a fully connected layer, with its weights in the order of DenseIndex.
func Dense(out, biases *[DenseOutputs]int32, in []uint8, weights []int8) {
	dense(out, biases, in, weights[:len(in)*DenseOutputs])
}

// DenseIndex says where a weight goes. Four inputs lie together, since one instruction multiplies and adds four.
func DenseIndex(input, output int) int { return input/4*4*DenseOutputs + output*4 + input%4 }

// Activate divides the sums by 128 with rounding, into signed bytes. It gives first those
// and then their squares over 128, each held within 0 and MaxActivation.
func Activate(dst *[2 * DenseOutputs]uint8, sums *[DenseOutputs]int32) { activate(dst, sums) }

// ClampedDot holds each sum within two bounds, divides it by 64 with rounding, and adds
// up the products with the weights. DenseOutputs divides their number.
func ClampedDot(sums, weights []int32, low, high int32) int32 {
	return clampedDot(sums, weights[:len(sums)], low, high)
}

func updateRowsPortable(dst, src []int16, table []int8, added, removed []Row) {
	copy(dst, src)
	row := func(r Row) []int8 { return table[int(r)*len(dst):][:len(dst)] }
	paired := min(len(added), len(removed))
	for n := range paired {
		plus, minus := row(added[n]), row(removed[n])
		for i := range dst {
			dst[i] += int16(plus[i]) - int16(minus[i])
		}
	}
	for _, r := range added[paired:] {
		for i, weight := range row(r) {
			dst[i] += int16(weight)
		}
	}
	for _, r := range removed[paired:] {
		for i, weight := range row(r) {
			dst[i] -= int16(weight)
		}
	}
}

func clampActivation(sum int16) int32 { return max(0, min(int32(sum), MaxActivation)) }

func multiplyHalvesPortable(dst []uint8, first, second []int16) {
	first, second = first[:len(dst)], second[:len(dst)]
	for i := range dst {
		dst[i] = uint8((clampActivation(first[i])*clampActivation(second[i]) + 64) >> 7)
	}
}

func densePortable(out, biases *[DenseOutputs]int32, in []uint8, weights []int8) {
	*out = *biases
	for i, input := range in {
		// Most inputs are zero.
		if input == 0 {
			continue
		}
		column := (*[4*DenseOutputs - 3]int8)(weights[DenseIndex(i, 0):])
		for o := range out {
			out[o] += int32(input) * int32(column[4*o])
		}
	}
}

func activatePortable(dst *[2 * DenseOutputs]uint8, sums *[DenseOutputs]int32) {
	for i, sum := range sums {
		value := max(math.MinInt8, min((sum+64)>>7, math.MaxInt8))
		dst[i], dst[DenseOutputs+i] = uint8(max(0, value)), uint8(min((value*value+64)>>7, MaxActivation))
	}
}

func clampedDotPortable(sums, weights []int32, low, high int32) (total int32) {
	for i, sum := range sums {
		total += (max(low, min(sum, high)) + 32) >> 6 * weights[i]
	}
	return total
}
