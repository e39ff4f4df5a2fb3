package main

import (
	"bytes"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/cmd/internal/learn"
	"rookery/core/cmd/internal/sample"
	"rookery/core/internal/nnue"
	"rookery/core/search"
)

// material is a teacher that is quick to learn from.
func material(p *board.Position) (score search.Centipawns) {
	for kind, worth := range []int{board.Pawn: 30, board.Knight: 90, board.Bishop: 90, board.Rook: 150, board.Queen: 270} {
		score += search.Centipawns(worth * (p.Pieces(p.Turn(), board.Kind(kind)).Count() - p.Pieces(p.Turn().Other(), board.Kind(kind)).Count()))
	}
	return score
}

func end(g sample.Group, line sample.Line) *board.Position {
	for _, m := range line.Moves {
		g.Root.PlayUnchecked(m)
	}
	return &g.Root
}

func randomGroups(seed uint64, games int) (groups []sample.Group) {
	random := rand.New(rand.NewPCG(seed, 0))
	for range games {
		p := board.Start(board.Standard)
		for ply := 0; ply < 150 && p.HasMoves(); ply++ {
			moves, g := p.AppendMoves(nil), sample.Group{Root: p}
			for range 3 {
				line := sample.Line{Moves: []board.Move{moves[random.IntN(len(moves))]}}
				line.Score = material(end(g, line))
				g.Lines = append(g.Lines, line)
			}
			if p = *end(g, g.Lines[0]); ply%10 == 9 {
				groups = append(groups, g)
			}
		}
	}
	return groups
}

func newRun(t *testing.T, steps int) config {
	t.Helper()
	folder := t.TempDir()
	for shard, games := range []int{10, 400} {
		var data []byte
		for _, g := range randomGroups(uint64(shard), games) {
			data = g.Append(data)
		}
		if err := os.WriteFile(sample.Shard(shard).Path(folder), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return config{
		folder: folder, checkpoint: filepath.Join(folder, "checkpoint"), network: filepath.Join(folder, "network"),
		shards: 9, steps: steps, batch: 64, threads: 2, reports: 2, rate: 0.01, decay: 0.02, seed: 1,
	}
}

func planOf(t *testing.T, c config) plan {
	t.Helper()
	training, err := readShards(c.folder, sample.Validation+1, sample.Shard(c.shards-1))
	if err != nil {
		t.Fatal(err)
	}
	return c.plan(training)
}

func trained(t *testing.T, c config) []byte {
	t.Helper()
	if err := run(c, io.Discard); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(c.network)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestTheEngineGetsWhatWasLearnt(t *testing.T) {
	c := newRun(t, 200)
	network, err := nnue.Decode(trained(t, c))
	if err != nil {
		t.Fatal(err)
	}
	floats := newTrainer(1, 0)
	if _, err := learn.Restore(c.checkpoint, planOf(t, c), floats.parameters()); err != nil {
		t.Fatal(err)
	}
	floats.update(learn.NoStep)

	var misses, sizes, differences, count float64
	evaluator := nnue.NewEvaluator(network)
	for _, g := range randomGroups(99, 20) {
		if err := floats.run([][]byte{g.Append(nil)}, false, new(loss)); err != nil {
			t.Fatal(err)
		}
		for i, line := range g.Lines {
			got := float64(evaluator.Evaluate(end(g, line), &g.Root, 1))
			misses, sizes = misses+math.Abs(got-float64(line.Score)), sizes+math.Abs(float64(line.Score))
			differences, count = differences+math.Abs(got-float64(floats.passes[0].leaves[i].output*outputUnit)), count+1
		}
	}
	if misses > sizes/2 || differences/count > 2 {
		t.Errorf("scores of %.0f cp are missed by %.0f, and the integers differ from the floats by %.1f", sizes/count, misses/count, differences/count)
	}
}

// interrupter fails at the first report.
type interrupter struct{}

func (interrupter) Write(text []byte) (int, error) {
	if bytes.HasPrefix(text, []byte("step")) {
		return 0, io.ErrClosedPipe
	}
	return len(text), nil
}

func TestAResumedRunGivesTheSameNetwork(t *testing.T) {
	want, c := trained(t, newRun(t, 10)), newRun(t, 10)
	if err := run(c, interrupter{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Fatal(err)
	}
	if step, err := learn.Restore(c.checkpoint, planOf(t, c), newModel(1, 0).parameters()); err != nil || step != 5 {
		t.Fatalf("stopped after %d steps (%v)", step, err)
	}
	if !bytes.Equal(trained(t, c), want) {
		t.Error("the networks differ")
	}
}

func TestAnotherRunsCheckpointIsRefused(t *testing.T) {
	c := newRun(t, 2)
	trained(t, c)
	reseeded := c
	reseeded.seed++
	if err := run(reseeded, io.Discard); err == nil || !strings.Contains(err.Error(), c.checkpoint) {
		t.Errorf("with another seed: %v", err)
	}
	// The new shard comes after a gap, which must not hide it.
	if err := os.Link(sample.Shard(1).Path(c.folder), sample.Shard(c.shards-1).Path(c.folder)); err != nil {
		t.Fatal(err)
	}
	if err := run(c, io.Discard); err == nil || !strings.Contains(err.Error(), c.checkpoint) {
		t.Errorf("with more data: %v", err)
	}
}

func TestADamagedFileIsNamed(t *testing.T) {
	c := newRun(t, 1)
	for _, path := range []string{c.checkpoint, sample.Shard(1).Path(c.folder)} {
		if err := os.WriteFile(path, []byte("something else"), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := run(c, io.Discard); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s gives %v", path, err)
		}
	}
}
