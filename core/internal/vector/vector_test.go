package vector

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/core/internal/memory"
)

// onEachPath runs a test or a benchmark once for every path that the processor has.
func onEachPath[T interface{ Run(string, func(T)) bool }](runner T, each func(T)) {
	defer func(chosen Path) { path = chosen }(path)
	for _, path = range supportedPaths() {
		runner.Run(path.String(), each)
	}
}

func randomValues[T int8 | uint8 | int16 | int32 | float32](random *rand.Rand, length int, lowest, highest float64) []T {
	values := memory.Aligned[T](length)
	for i := range values {
		values[i] = T(lowest + random.Float64()*(highest-lowest))
	}
	return values
}

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func TestUpdateRowsAddsAndRemovesRows(t *testing.T) {
	onEachPath(t, func(t *testing.T) {
		random := newRandom()
		for _, width := range []int{256, 512, 768, 1024} {
			table, src := randomValues[int8](random, 300*width, -128.9, 127.9), randomValues[int16](random, width, -32768, 32767)
			for _, rows := range [][2][]Row{{nil, nil}, {{299}, nil}, {nil, {0}}, {{1, 2, 257}, {7}}, {{5}, {6, 5, 280}}} {
				want := slices.Clone(src)
				for i := range want {
					for side, sign := range []int16{1, -1} {
						for _, row := range rows[side] {
							want[i] += sign * int16(table[int(row)*width+i])
						}
					}
				}
				got := make([]int16, width+1)
				UpdateRows(got[:width], src, table, rows[0], rows[1])
				if !slices.Equal(got, append(want, 0)) {
					t.Errorf("width %d, rows %v: wrong sums, or a write beyond them", width, rows)
				}
			}
		}
	})
}

func TestMultiplyHalvesOfEveryPair(t *testing.T) {
	values := []int16{math.MinInt16, -300, -129, -1, 255, 256, 300, math.MaxInt16}
	for v := range int16(248) {
		values = append(values, v)
	}
	onEachPath(t, func(t *testing.T) {
		for _, other := range values {
			got := make([]uint8, len(values))
			MultiplyHalves(got, append(slices.Clone(values), slices.Repeat([]int16{other}, len(values))...))
			for i, v := range values {
				if want := math.Round(float64(max(0, min(v, 127))) * float64(max(0, min(other, 127))) / 128); float64(got[i]) != want {
					t.Fatalf("%d times %d gives %d, want %v", v, other, got[i], want)
				}
			}
		}
	})
}

func TestDenseMultipliesWithoutSaturating(t *testing.T) {
	onEachPath(t, func(t *testing.T) {
		random := newRandom()
		for _, c := range []struct {
			in      []uint8
			weights []int8
		}{
			{randomValues[uint8](random, 32, 0, 127.9), randomValues[int8](random, 32*DenseOutputs, -128.9, 127.9)},
			{randomValues[uint8](random, 768, 0, 127.9), randomValues[int8](random, 768*DenseOutputs, -128.9, 127.9)},
			{slices.Repeat([]uint8{MaxActivation}, 512), slices.Repeat([]int8{-128}, 512*DenseOutputs)},
			{slices.Repeat([]uint8{MaxActivation}, 512), slices.Repeat([]int8{127}, 512*DenseOutputs)},
		} {
			biases := [DenseOutputs]int32(randomValues[int32](random, DenseOutputs, -1e6, 1e6))
			want := biases
			for i, input := range c.in {
				for o := range want {
					want[o] += int32(input) * int32(c.weights[DenseIndex(i, o)])
				}
			}
			var got [DenseOutputs]int32
			if Dense(&got, &biases, c.in, c.weights); got != want {
				t.Errorf("%d inputs give %v, want %v", len(c.in), got, want)
			}
		}
	})
}

func TestActivateOfEverySum(t *testing.T) {
	onEachPath(t, func(t *testing.T) {
		for first := int32(-20000); first < 20000; first += DenseOutputs - 2 {
			sums := [DenseOutputs]int32{-1 << 24, 1 << 24}
			for i := range sums[2:] {
				sums[2+i] = first + int32(i)
			}
			var got [2 * DenseOutputs]uint8
			Activate(&got, &sums)
			for i, sum := range sums {
				value := max(-128, min(math.Floor(float64(sum)/128+0.5), 127))
				if float64(got[i]) != max(0, value) || float64(got[DenseOutputs+i]) != min(math.Round(value*value/128), 127) {
					t.Fatalf("%d gives %d, and squared %d", sum, got[i], got[DenseOutputs+i])
				}
			}
		}
	})
}

func TestClampedDot(t *testing.T) {
	onEachPath(t, func(t *testing.T) {
		random := newRandom()
		for range 100 {
			sums, weights := randomValues[int32](random, 32, -20000, 20000), randomValues[int32](random, 32, -32000, 32000)
			var want float64
			for i, sum := range sums {
				want += math.Floor(float64(max(-5000, min(sum, 8128)))/64+0.5) * float64(weights[i])
			}
			if got := ClampedDot(sums, weights, -5000, 8128); float64(got) != want {
				t.Fatalf("%d, want %v", got, want)
			}
		}
	})
}

func checkClose(t *testing.T, name string, got []float32, want func(i int) float64) {
	t.Helper()
	for i, value := range got {
		if !(math.Abs(float64(value)-want(i)) <= 1e-5*max(1, math.Abs(want(i)))) {
			t.Fatalf("%s: element %d is %v, want %v", name, i, value, want(i))
		}
	}
}

func TestElementwiseFloatKernels(t *testing.T) {
	const n = 256
	onEachPath(t, func(t *testing.T) {
		random, got := newRandom(), make([]float32, n)
		a, b := randomValues[float32](random, n, -1, 1), randomValues[float32](random, n, -1, 1)
		bytes, sums := randomValues[uint8](random, n, 0, 255), randomValues[int16](random, n, -30, 160)
		sums[0], sums[1], sums[2], sums[3] = 0, 1, 126, 127

		Widen(got, bytes, 0.25)
		checkClose(t, "Widen", got, func(i int) float64 { return float64(bytes[i]) / 4 })

		copy(got, a)
		AddScaled(got, b, -3)
		checkClose(t, "AddScaled", got, func(i int) float64 { return float64(a[i] - 3*b[i]) })

		WidenSums(got, a, sums, 0.5)
		checkClose(t, "WidenSums", got, func(i int) float64 { return float64(a[i]) + float64(sums[i])/2 })

		Rectify(got, a)
		checkClose(t, "Rectify", got, func(i int) float64 { return float64(max(0, a[i])) })

		mask := slices.Concat(got[:n/2], a[n/2:])
		copy(got, a)
		AddWherePositive(got, b, mask, 2)
		checkClose(t, "AddWherePositive", got, func(i int) float64 {
			if a[i] > 0 {
				return float64(a[i] + 2*b[i])
			}
			return float64(a[i])
		})

		checkClose(t, "Dot", []float32{Dot(a, b)}, func(int) (sum float64) {
			for i := range a {
				sum += float64(a[i] * b[i])
			}
			return sum
		})

		table := slices.Repeat(a, 6)
		AddToRows(table, []Row{2, 0, 2}, slices.Repeat(b, 2), 0.5)
		checkClose(t, "AddToRows", table, func(i int) float64 { return float64(a[i%n] + []float32{0.5, 0, 1}[i/(2*n)]*b[i%n]) })

		HalvesGradient(got, a[:n/2], sums)
		checkClose(t, "HalvesGradient", got, func(i int) float64 {
			if sums[i] <= 0 || sums[i] >= 127 {
				return 0
			}
			return float64(a[i%(n/2)]) * float64(max(0, min(sums[(i+n/2)%n], 127)))
		})

		rounded := make([]int8, n)
		Quantise(rounded, a, b, 128)
		for i, value := range rounded {
			got[i] = float32(value)
		}
		checkClose(t, "Quantise", got, func(i int) float64 { return max(-128, min(math.Round(float64(a[i]+b[i])*128), 127)) })
	})
}

func TestAdamFollowsItsFormula(t *testing.T) {
	onEachPath(t, func(t *testing.T) {
		random := newRandom()
		w, m, g := randomValues[float32](random, 64, -1, 1), randomValues[float32](random, 64, -1, 1), randomValues[float32](random, 64, -1, 1)
		s := randomValues[float32](random, 64, 0.1, 1)
		weights, means, squares := slices.Clone(w), slices.Clone(m), slices.Clone(s)
		Adam(weights, means, squares, g, AdamStep{Rate: 0.1, Keep: 0.99, Limit: 0.8, MeanRate: 0.1, SquareRate: 0.01})
		checkClose(t, "means", means, func(i int) float64 { return float64(0.9*m[i] + 0.1*g[i]) })
		checkClose(t, "squares", squares, func(i int) float64 { return float64(0.99*s[i] + 0.01*g[i]*g[i]) })
		checkClose(t, "weights", weights, func(i int) float64 {
			return max(-0.8, min(0.99*float64(w[i])-0.1*float64(means[i])/math.Sqrt(float64(squares[i])), 0.8))
		})
	})
}

func TestAdamLeavesAWeightWithoutAGradient(t *testing.T) {
	onEachPath(t, func(t *testing.T) {
		weights, zeros := slices.Repeat([]float32{0.5}, FloatMultiple), func() []float32 { return make([]float32, FloatMultiple) }
		for _, share := range []float32{0, 1} {
			Adam(weights, zeros(), zeros(), zeros(), AdamStep{Rate: 0.1, Keep: 1, Limit: 1, MeanRate: share, SquareRate: share})
			checkClose(t, "weights", weights, func(int) float64 { return 0.5 })
		}
	})
}

func randomMatrix(random *rand.Rand, rows, columns int) Matrix {
	return Matrix{Values: randomValues[float32](random, rows*columns, -1, 1), Rows: rows, Columns: columns}
}

func TestMatMul(t *testing.T) {
	for _, columns := range []int{48, 128} {
		checkMatMul(t, 24, 13, columns)
	}
}

func checkMatMul(t *testing.T, rows, depth, columns int) {
	t.Helper()
	onEachPath(t, func(t *testing.T) {
		random := newRandom()
		a, turned, b := randomMatrix(random, rows, depth), NewMatrix(depth, rows), randomMatrix(random, depth, columns)
		for i, value := range a.Values {
			turned.Row(i % depth)[i/depth] = value
		}
		for name, first := range map[string]Matrix{"plain": a, "transposed": turned.Transposed()} {
			c := randomMatrix(random, rows, columns)
			MatMul(c, first, b)
			checkClose(t, name, c.Values, func(i int) (sum float64) {
				for k := range depth {
					sum += float64(a.Row(i / columns)[k] * b.Row(k)[i%columns])
				}
				return sum
			})
		}
	})
}

func BenchmarkKernels(b *testing.B) {
	const width = 512
	random := newRandom()
	table, sums := randomValues[int8](random, 8*width, -20, 20), randomValues[int16](random, width, -127, 127)
	bytes, weights := memory.Aligned[uint8](width), randomValues[int8](random, width*DenseOutputs, -127, 127)
	MultiplyHalves(bytes, sums)
	MultiplyHalves(bytes[width/2:], sums)
	floats, product, layer := randomMatrix(random, 48, width), NewMatrix(48, 16), randomMatrix(random, width, 16)
	next, rounded, squares := memory.Aligned[int16](width), memory.Aligned[int8](width), memory.Aligned[float32](width)
	var out, biases [DenseOutputs]int32
	activations := make([]uint8, 2*DenseOutputs)
	for _, kernel := range []struct {
		name string
		run  func()
	}{
		{"UpdateRows", func() { UpdateRows(next, sums, table, []Row{0, 1}, []Row{2, 3}) }},
		{"MultiplyHalves", func() { MultiplyHalves(bytes, sums) }},
		{"Dense", func() { Dense(&out, &biases, bytes, weights) }},
		{"Activate", func() { Activate((*[2 * DenseOutputs]uint8)(activations), &out) }},
		{"ClampedDot", func() { ClampedDot(out[:], biases[:], 0, 8128) }},
		{"Widen", func() { Widen(floats.Row(0), bytes, 1) }},
		{"Quantise", func() { Quantise(rounded, floats.Row(1), floats.Row(2), 100) }},
		{"AddScaled", func() { AddScaled(floats.Row(3), floats.Row(4), 1) }},
		{"AddToRows", func() { AddToRows(floats.Values, []Row{10, 11, 12, 13}, floats.Row(4), 1) }},
		{"HalvesGradient", func() { HalvesGradient(floats.Row(5), floats.Row(6), sums) }},
		{"Adam", func() { Adam(floats.Row(7), floats.Row(8), squares, floats.Row(9), AdamStep{0.01, 1, 1, 0.1, 0.01}) }},
		{"MatMul", func() { MatMul(product, floats, layer) }},
	} {
		b.Run(kernel.name, func(b *testing.B) {
			onEachPath(b, func(b *testing.B) {
				for b.Loop() {
					kernel.run()
				}
			})
		})
	}
}
