package main

import (
	"fmt"
	"math/rand/v2"
	"os"

	"rookery/core/board"
	"rookery/core/cmd/internal/corpus"
	"rookery/core/cmd/internal/sample"
	"rookery/core/internal/eval"
	"rookery/core/record"
)

const (
	// bookPlies are left out: they are played from memory, and recur in game after game.
	bookPlies = 12
	// shufflePlies without a capture or a pawn move show a position that is going nowhere.
	shufflePlies = 24
	// Of every heldOutEvery runs of heldOutRun positions, one is held out to show overfitting.
	heldOutRun, heldOutEvery = 1000, 25
)

var pointsOfResult = map[record.Result]float64{record.WhiteWon: 1, record.Drawn: 0.5, record.BlackWon: 0}

// feature is a term that applies to a position, and how often.
type feature struct {
	term  uint16
	count int16
}

// example is a position reduced to its features, with the share of points to predict for White.
type example struct {
	// features are the plain terms up to dangerFrom[White], then each side's danger terms.
	features   []feature
	dangerFrom [2]uint16
	scales     [2]uint16
	phase      float32
	target     float32
}

type dataset struct {
	training, heldOut []example
	evaluator         *eval.Classical
	trace             eval.Trace
	block             []feature // examples are cut from large blocks, to ease garbage collection
	added             int
}

func newDataset() *dataset { return &dataset{evaluator: new(eval.Classical)} }

func (d *dataset) load(games string, selfPlay []string, trust float64, repeat int) error {
	if games != "" {
		if err := d.addGames(games); err != nil {
			return err
		}
	}
	for _, path := range selfPlay {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		err = sample.Read(file, func(s *sample.Sample) {
			d.add(&s.Position, trust*expectedPoints(float64(s.Score))+(1-trust)*s.Points, repeat)
		})
		_ = file.Close() // It was only read.
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

// addGames takes half of the quiet positions: neighbours differ too little to be worth their time.
func (d *dataset) addGames(path string) error {
	random := rand.New(rand.NewPCG(1, 1))
	return corpus.Read(path, func(game corpus.Game) error {
		points, finished := pointsOfResult[game.Result]
		position := game.Start
		for ply, m := range game.Moves {
			if finished && ply >= bookPlies && random.IntN(2) == 0 && sample.IsQuiet(&position, m) {
				d.add(&position, points, 1)
			}
			position.PlayUnchecked(m)
		}
		return nil
	})
}

func (d *dataset) add(p *board.Position, target float64, repeat int) {
	if p.HalfMoves() >= shufflePlies || !d.evaluator.Trace(p, &d.trace) {
		return
	}
	e := d.exampleOf(&d.trace)
	e.target = float32(target)
	set := &d.training
	d.added++
	if d.added/heldOutRun%heldOutEvery == heldOutEvery-1 {
		set = &d.heldOut
	}
	for range repeat {
		*set = append(*set, e)
	}
}

func (d *dataset) exampleOf(trace *eval.Trace) example {
	if cap(d.block) < 2*int(eval.TermCount) {
		d.block = make([]feature, 0, 1<<20)
	}
	e := example{features: d.block, phase: float32(trace.Phase) / eval.FullPhase}
	for t := range eval.FirstDanger {
		if count := trace.Counts[board.White][t] - trace.Counts[board.Black][t]; count != 0 {
			e.features = append(e.features, feature{uint16(t), count})
		}
	}
	for side := range trace.Counts {
		e.dangerFrom[side], e.scales[side] = uint16(len(e.features)), uint16(trace.Scales[side])
		for t := eval.FirstDanger; t < eval.FirstScale; t++ {
			if count := trace.Counts[side][t]; count != 0 {
				e.features = append(e.features, feature{uint16(t), count})
			}
		}
	}
	d.block = e.features[len(e.features):]
	return e
}
