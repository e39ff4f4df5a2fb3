package engine_test

import (
	"testing"

	"rookery/core/engine"
	"rookery/core/search"
)

func TestBenchIsRepeatable(t *testing.T) {
	first, err := engine.Bench(t.Context(), 6, nil)
	if err != nil {
		t.Fatal(err)
	}
	second, err := engine.Bench(t.Context(), 6, nil)
	if err != nil || first != second || first == 0 {
		t.Errorf("%d nodes, then %d (%v)", first, second, err)
	}
}

func BenchmarkSearch(b *testing.B) {
	var total search.Nodes
	for b.Loop() {
		nodes, err := engine.Bench(b.Context(), engine.BenchDepth, nil)
		if err != nil {
			b.Fatal(err)
		}
		total += nodes
	}
	b.ReportMetric(float64(total)/b.Elapsed().Seconds(), "nodes/s")
	b.ReportMetric(float64(total)/float64(b.N), "nodes/op")
}
