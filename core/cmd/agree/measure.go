package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"rookery/core/record"
	"rookery/core/review"
)

// share counts the cases in which something held.
type share struct{ held, of int }

func (s *share) add(held bool) {
	s.of++
	if held {
		s.held++
	}
}

func (s share) String() string {
	return fmt.Sprintf("%d of %d, %.1f%%", s.held, s.of, 100*float64(s.held)/float64(max(1, s.of)))
}

// tally is how two sets of marks agree.
type tally struct {
	plies                    record.Ply
	upheld, found, explained share
	kinds                    map[review.Kind]int
	marks                    map[review.Mark]int
}

func (t *tally) add(ours review.Verdict, theirs review.Mark) {
	t.plies++
	t.marks[ours.Mark]++
	if theirs == review.Blunder {
		t.found.add(ours.Mark >= review.Mistake)
	}
	if ours.Mark == review.Blunder {
		t.upheld.add(theirs >= review.Mistake)
		t.explained.add(ours.Reason.Kind != review.Unexplained)
		t.kinds[ours.Reason.Kind]++
	}
}

func measure(ctx context.Context, reviewer review.Reviewer, games []analysed, keep cache, out io.Writer) error {
	total, began := tally{kinds: map[review.Kind]int{}, marks: map[review.Mark]int{}}, time.Now()
	for _, one := range games {
		found, err := keep.review(ctx, reviewer, one)
		if err != nil {
			return err
		}
		for _, verdict := range found.Verdicts() {
			total.add(verdict, one.mark(verdict.Ply))
		}
	}
	const fortyMoves = 80
	fmt.Fprintf(out, "%d games, %d half-moves, %.1f s for 40 moves\n", len(games), total.plies,
		time.Since(began).Seconds()*fortyMoves/float64(max(1, total.plies)))
	total.print(out)
	return nil
}

func (t *tally) print(out io.Writer) {
	fmt.Fprintln(out, "our blunders that are a mistake or blunder to Lichess:", t.upheld)
	fmt.Fprintln(out, "Lichess's blunders that are a mistake or blunder to us:", t.found)
	fmt.Fprintf(out, "praise: %d known, %d best, %d only good moves, %d sacrifices\n",
		t.marks[review.Book], t.marks[review.Best], t.marks[review.OnlyMove], t.marks[review.Sacrifice])
	fmt.Fprintln(out, "our blunders with a specific reason:", t.explained)
	for _, kind := range review.Kinds() {
		fmt.Fprintf(out, "%6d  %s\n", t.kinds[kind], kind)
	}
}
