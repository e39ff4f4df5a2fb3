package main

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"time"

	"rookery/core/cmd/internal/reviews"
	"rookery/core/record"
	"rookery/core/review"
)

// ratio counts the cases in which a condition held.
type ratio struct{ hits, total int }

func (r *ratio) add(hit bool) {
	r.total++
	if hit {
		r.hits++
	}
}

func (r ratio) String() string {
	return fmt.Sprintf("%d of %d, %.1f%%", r.hits, r.total, 100*float64(r.hits)/float64(max(1, r.total)))
}

// agreement counts how well our marks agree with Lichess's.
type agreement struct {
	plies                       record.Ply
	precision, recall, sameMark ratio
	marks                       map[review.Mark]int
}

func (t *agreement) add(ours review.MoveReview, theirs review.Mark) {
	t.plies++
	t.marks[ours.Mark]++
	if theirs == review.Blunder {
		t.recall.add(ours.Mark >= review.Mistake)
		t.sameMark.add(ours.Mark == review.Blunder)
	}
	if ours.Mark == review.Blunder {
		t.precision.add(theirs >= review.Mistake)
	}
}

func measure(ctx context.Context, reviewer review.Reviewer, games []lichessGame, keep reviews.Folder, out io.Writer) error {
	total, began := agreement{marks: map[review.Mark]int{}}, time.Now()
	for _, g := range games {
		found, err := keep.Review(ctx, reviewer, strconv.Itoa(g.number), g.game)
		if err != nil {
			return err
		}
		for _, move := range found.Moves() {
			total.add(move, g.mark(move.Ply))
		}
	}
	const fortyMoves = 80
	fmt.Fprintf(out, "%d games, %d half-moves, %.1f s for 40 moves\n", len(games), total.plies,
		time.Since(began).Seconds()*fortyMoves/float64(max(1, total.plies)))
	total.print(out)
	return nil
}

func (t *agreement) print(out io.Writer) {
	fmt.Fprintln(out, "our blunders that are a mistake or blunder to Lichess:", t.precision)
	fmt.Fprintln(out, "Lichess's blunders that are a mistake or blunder to us:", t.recall)
	fmt.Fprintln(out, "Lichess's blunders that are a blunder to us:", t.sameMark)
	fmt.Fprintf(out, "praise: %d known, %d best, %d only good moves, %d sacrifices\n",
		t.marks[review.Book], t.marks[review.Best], t.marks[review.OnlyMove], t.marks[review.Sacrifice])
}

// compareMarks checks the rules of marking alone, by applying them to Lichess's own evaluations.
func compareMarks(games []lichessGame, out io.Writer) {
	var same [review.Blunder + 1]ratio
	for _, g := range games {
		for ply := record.Ply(2); ply <= g.game.Len(); ply++ {
			before, knownBefore := g.score(ply - 1)
			after, knownAfter := g.score(ply)
			if theirs := g.mark(ply); knownBefore && knownAfter {
				same[theirs].add(review.MarkOf(before, after, g.game.Position(ply-1).Turn()) == theirs)
			}
		}
	}
	fmt.Fprintln(out, "Lichess's blunders that get the same mark:", same[review.Blunder])
	fmt.Fprintln(out, "its mistakes:", same[review.Mistake])
	fmt.Fprintln(out, "its inaccuracies:", same[review.Inaccuracy])
	fmt.Fprintln(out, "its unmarked moves:", same[review.Unmarked])
}
