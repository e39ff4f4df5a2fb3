package main

import (
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/cmd/internal/sample"
	"rookery/core/internal/eval"
)

func randomSamples(games int) (samples []sample.Sample) {
	random := rand.New(rand.NewPCG(3, 4))
	for range games {
		p := board.Start(board.Standard)
		for ply := 0; ply < 120 && p.HasMoves(); ply++ {
			moves := p.AppendMoves(nil)
			p.PlayUnchecked(moves[random.IntN(len(moves))])
			samples = append(samples, sample.Sample{Position: p, Points: 0.5})
		}
	}
	return samples
}

func TestTheModelIsTheEvaluation(t *testing.T) {
	weights, data := modelOf(eval.Fitted), newDataset()
	for _, s := range randomSamples(10) {
		if !data.evaluator.Trace(&s.Position, &data.trace) {
			continue
		}
		e := data.exampleOf(&data.trace)
		want := signs[s.Position.Turn()] * float64(data.evaluator.Evaluate(&s.Position))
		if got := weights.evaluate(&e).value; math.Abs(got-want) > 3 {
			t.Fatalf("%s: the model says %.1f, the evaluation %.0f", s.Position.FEN(), got, want)
		}
	}
}

func TestTheGradientIsTheSlopeOfTheError(t *testing.T) {
	weights, data := modelOf(eval.Prior), newDataset()
	for _, s := range randomSamples(1) {
		data.add(&s.Position, 1, 1)
	}
	var gradient model
	for i := range data.training {
		weights.addGradient(&data.training[i], &gradient)
	}
	const step = 1e-4
	base := weights.meanError(data.training)
	for _, term := range []eval.Term{0, 3, eval.FirstDanger + 1, eval.Term(data.training[0].scales[0])} {
		for part, slope := range map[*float64]float64{&weights[term].middle: gradient[term].middle, &weights[term].end: gradient[term].end} {
			*part += step
			measured := (weights.meanError(data.training) - base) / step * float64(len(data.training))
			*part -= step
			if math.Abs(measured-slope) > 1e-7+math.Abs(slope)/100 {
				t.Errorf("term %d: the gradient is %g, the slope %g", term, slope, measured)
			}
		}
	}
}

func TestFittingASelfPlayFileLowersTheError(t *testing.T) {
	var lines strings.Builder
	for _, s := range randomSamples(5) {
		lines.WriteString(s.String() + "\n")
	}
	path, data := filepath.Join(t.TempDir(), "samples"), newDataset()
	if err := os.WriteFile(path, []byte(lines.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := data.load("", []string{path}, 0.5, 1); err != nil {
		t.Fatal(err)
	}
	before, after := modelOf(eval.Prior).meanError(data.training), fit(data, 100, io.Discard).meanError(data.training)
	if after > before/2 {
		t.Errorf("the error went from %g to %g", before, after)
	}
}
