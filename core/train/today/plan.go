package today

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"rookery/core/library"
	"rookery/core/train"
	"rookery/core/train/endings"
	"rookery/core/train/mistakes"
	"rookery/core/train/puzzles"
	"rookery/core/train/repertoire"
)

const (
	sitting = 10 * time.Minute
	// These are what one exercise of each kind is taken to last.
	mistakeTime, puzzleTime, lineTime, endingTime = 45 * time.Second, 40 * time.Second, 40 * time.Second, 100 * time.Second
	// Of what is due, a sitting takes no more than this, so that every kind has room.
	mostMistakes, mostLines, mostPuzzlesAgain = 4, 3, 2
)

// Plan is one sitting: what is due, and then new puzzles on what the player gets wrong most.
type Plan struct {
	Mistakes []mistakes.Item
	// Lines counts those of the repertoire, and PuzzlesAgain the failed puzzles that have come back.
	Lines, PuzzlesAgain int
	// Themes has one for each new puzzle.
	Themes  []puzzles.Theme
	Endings []endings.Ending

	repertoires []*repertoire.Odds
}

// Plan returns the next sitting. It is the same until something is tried.
func (o *Overview) Plan() Plan {
	const positionsInLine = 3
	p := Plan{PuzzlesAgain: min(o.Puzzles.Due(), mostPuzzlesAgain), repertoires: o.Repertoires[:]}
	// The commonest kind of mistake goes first.
	for _, kind := range o.Mistakes.Deck.ByKind() {
		p.Mistakes = append(p.Mistakes, kind.Due...)
	}
	slices.SortStableFunc(p.Mistakes, func(a, b mistakes.Item) int { return oneIf(a.Due.IsZero()) - oneIf(b.Due.IsZero()) })
	p.Mistakes = p.Mistakes[:min(len(p.Mistakes), mostMistakes)]
	for _, book := range o.Repertoires {
		p.Lines = min(p.Lines+(book.Due(o.Log)+positionsInLine-1)/positionsInLine, mostLines)
	}
	if due := slices.Concat(endings.Due(o.Log)); len(due) > 0 {
		p.Endings = due[:1]
	}
	weak := o.weakThemes()
	for turn := 0; p.Duration()+puzzleTime/2 <= sitting; turn++ {
		// Every third is on any theme, since a game does not say what to look for.
		theme := puzzles.AnyTheme
		if len(weak) > 0 && turn%3 != 2 {
			theme = weak[(turn-turn/3)%len(weak)]
		}
		p.Themes = append(p.Themes, theme)
	}
	return p
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// Duration is about how long the sitting takes.
func (p *Plan) Duration() time.Duration {
	return time.Duration(len(p.Mistakes))*mistakeTime + time.Duration(p.PuzzlesAgain+len(p.Themes))*puzzleTime +
		time.Duration(p.Lines)*lineTime + time.Duration(len(p.Endings))*endingTime
}

// Len counts the exercises.
func (p *Plan) Len() int {
	return len(p.Mistakes) + p.Lines + p.PuzzlesAgain + len(p.Themes) + len(p.Endings)
}

// weakThemes returns up to three motifs, by the mistakes in the player's games that are not learned yet
// and by how far the motif's rating lags behind the overall one.
func (o *Overview) weakThemes() []puzzles.Theme {
	const pointsForAMistake, least, most = 40, 60, 3
	weakness := map[puzzles.Theme]int{}
	for _, item := range slices.Concat(o.Mistakes.Deck.Due, o.Mistakes.Deck.Later) {
		weakness[puzzles.ThemeFor(item.Played.Reason)] += pointsForAMistake
	}
	for theme, estimate := range o.Puzzles.Motifs {
		weakness[theme] += int(o.Puzzles.Rating.Rating() - estimate.Rating())
	}
	weak := slices.DeleteFunc(puzzles.Motifs(), func(theme puzzles.Theme) bool { return weakness[theme] < least })
	slices.SortStableFunc(weak, func(a, b puzzles.Theme) int { return cmp.Compare(weakness[b], weakness[a]) })
	return weak[:min(len(weak), most)]
}

// Source hands out the plan's exercises. It begins with a puzzle to warm up, and ends with the ending.
func (p *Plan) Source(from *library.Library, random *rand.Rand) train.Source {
	fresh := &puzzles.Source{Library: from, Random: random, OnlyNew: true}
	var due, all steps
	for _, theme := range p.Themes {
		all = append(all, themed{fresh, theme})
	}
	due = append(due, slices.Repeat(steps{train.ListOf(p.Mistakes)}, len(p.Mistakes))...)
	due = append(due, slices.Repeat(steps{&repertoire.Source{Books: p.repertoires, Random: random}}, p.Lines)...)
	due = append(due, slices.Repeat(steps{&puzzles.Source{Library: from, Random: random, OnlyDue: true}}, p.PuzzlesAgain)...)
	all = slices.Insert(all, min(len(all), 1), due...)
	return new(append(all, new(endings.Source(p.Endings))))
}

// steps takes one exercise from each of its sources in turn, and passes over any that has none.
type steps []train.Source

func (s *steps) Next(ctx context.Context, log *train.Log) (next train.Exercise, err error) {
	for ; len(*s) > 0 && next == nil && err == nil; *s = (*s)[1:] {
		next, err = (*s)[0].Next(ctx, log)
	}
	return next, err
}

// themed takes a puzzle on a theme, or on any once those have run out.
type themed struct {
	source *puzzles.Source
	theme  puzzles.Theme
}

func (t themed) Next(ctx context.Context, log *train.Log) (next train.Exercise, err error) {
	for _, t.source.Theme = range []puzzles.Theme{t.theme, puzzles.AnyTheme} {
		if next, err = t.source.Next(ctx, log); next != nil || err != nil {
			break
		}
	}
	return next, err
}
