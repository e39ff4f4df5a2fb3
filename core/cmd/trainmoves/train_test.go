package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"rookery/core/board"
	"rookery/core/internal/movemodel"
	"rookery/core/search"
)

// newRun has games by people who move a knight whenever they can.
func newRun(t *testing.T, steps int) config {
	t.Helper()
	var games strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		games.WriteString("[WhiteElo \"1500\"]\n[BlackElo \"1500\"]\n\n")
		for p := board.Start(board.Standard); p.HasMoves() && p.FullMove() < 12; {
			moves := p.AppendMoves(nil)
			if knights := slices.DeleteFunc(slices.Clone(moves), func(m board.Move) bool { return p.PieceAt(m.From()).Kind() != board.Knight }); len(knights) > 0 {
				moves = knights
			}
			move := moves[random.IntN(len(moves))]
			fmt.Fprint(&games, p.SAN(move), " ")
			p.PlayUnchecked(move)
		}
		games.WriteString("*\n\n")
	}
	folder := t.TempDir()
	packer, err := zstd.NewWriter(nil)
	err = errors.Join(err, os.Mkdir(filepath.Join(folder, "human"), 0o755))
	for _, name := range []string{"human/train.pgn.zst", "human/bullet.pgn.zst", "masters.pgn.zst"} {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), packer.EncodeAll([]byte(games.String()), nil), 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
	return config{
		plan:   plan{Steps: steps, Batch: 2 * chunk, Rate: 0.1, DenseRate: 0.02, Decay: 0.05, Seed: 1},
		folder: folder, checkpoint: filepath.Join(folder, "checkpoint"), model: filepath.Join(folder, "model"), threads: 2, reports: 2, validation: 10,
	}
}

func trained(t *testing.T, c config) []byte {
	t.Helper()
	if err := run(c, io.Discard); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(c.model)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// interrupter fails at the first report.
type interrupter struct{}

func (interrupter) Write(text []byte) (int, error) {
	if bytes.HasPrefix(text, []byte("step")) {
		return 0, io.ErrClosedPipe
	}
	return len(text), nil
}

func TestAHabitIsLearntAndAResumedRunGivesTheSameModel(t *testing.T) {
	file, resumed := trained(t, newRun(t, 12)), newRun(t, 12)
	if err := run(resumed, interrupter{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Fatal(err)
	}
	if !bytes.Equal(trained(t, resumed), file) {
		t.Error("the models differ")
	}
	network, err := movemodel.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	pass, start, knights := movemodel.NewPass(network, 1), board.Start(board.Standard), float32(0)
	pass.Run([]movemodel.Query{{Game: search.Game{Start: start}, Rating: 1500}})
	for _, m := range pass.Examples[0].Moves {
		if start.PieceAt(m.From()).Kind() == board.Knight {
			knights += m.Final
		}
	}
	if knights < 0.8 {
		t.Errorf("the knights' moves have %.2f", knights)
	}
}

// The layers after the first head have exact gradients: none is sampled, and none changes the candidates.
func TestGradientsMatchTheSlopeOfTheLoss(t *testing.T) {
	data, err := readDataset(newRun(t, 1).folder, 30)
	if err != nil {
		t.Fatal(err)
	}
	trainer := newTrainer(1, 1)
	trainer.export()
	const step, nudge = 0, 0.01
	trainer.run(data.validation, step)
	n := trainer.network
	for i, l := range []*movemodel.Layer{&n.LastHead, &n.Out, &n.Own, &n.Pooled} {
		weights := trainer.layers[l].weights
		gradient := weights.Gradients[0]
		at := slices.Index(gradient, slices.Max(gradient))
		want := float64(gradient[at])
		weights.Values[at] += nudge
		above := trainer.run(data.validation, step).loss
		weights.Values[at] -= 2 * nudge
		slope := (above - trainer.run(data.validation, step).loss) / (2 * nudge)
		weights.Values[at] += nudge
		if math.Abs(slope-want) > 0.1*want {
			t.Errorf("layer %d: the gradient is %v and the slope %v", i, want, slope)
		}
		for _, p := range trainer.parameters() {
			clear(p.Gradients[0])
		}
		trainer.run(data.validation, step)
	}
}
