package today

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
	"rookery/core/train"
	"rookery/core/train/endings"
	"rookery/core/train/mistakes"
	"rookery/core/train/puzzles"
	"rookery/core/train/repertoire"
)

const (
	planTime = 10 * time.Minute
	// These are what one exercise of each kind is taken to last.
	mistakeTime, puzzleTime, lineTime, endingTime = 45 * time.Second, 40 * time.Second, 40 * time.Second, 100 * time.Second
	// Of what is due, a plan takes no more than this, so that every kind has room.
	mostMistakes, mostLines, mostPuzzlesAgain = 4, 3, 2
	positionsInLine                           = 3
)

// Plan is a day's practice: what is due, and then new puzzles on what the player gets wrong most.
type Plan struct {
	Mistakes []mistakes.Item
	// Lines counts those of the repertoire, and PuzzlesAgain the failed puzzles that have come back.
	Lines, PuzzlesAgain int
	// Themes has one for each new puzzle.
	Themes  []puzzles.Theme
	Endings []endings.Ending

	// Extra is set if today's plan is done already.
	Extra bool

	repertoires []*repertoire.Odds
	known       record.Rating
}

// Practised is about how long the player has practised today.
func (o *Overview) Practised() (spent time.Duration) {
	for _, attempt := range o.Log.Today() {
		kind, _, _ := strings.Cut(attempt.Exercise, " ")
		if _, err := board.ParseRules(kind); err == nil {
			spent += mistakeTime
		}
		spent += map[string]time.Duration{"puzzle": puzzleTime, "opening": lineTime / positionsInLine, "ending": endingTime}[kind]
	}
	return spent
}

// Plan returns what is left of today's plan or, once that is done, another. It is the same until something is tried.
func (o *Overview) Plan() Plan {
	p := Plan{repertoires: o.Repertoires[:], known: o.Known}
	left := planTime - o.Practised()
	if p.Extra = left < puzzleTime/2; p.Extra {
		left = planTime
	}
	// fitting cuts a number of exercises down to those that there is still time for.
	fitting := func(count int, each time.Duration) int {
		return max(0, min(count, int((left-p.Duration()+each/2)/each)))
	}
	hadEnding := slices.ContainsFunc(o.Log.Today(), func(a store.Attempt) bool { return strings.HasPrefix(a.Exercise, "ending ") })
	if due := slices.Concat(endings.Due(o.Log)); p.Extra || !hadEnding {
		p.Endings = due[:fitting(min(len(due), 1), endingTime)]
	}
	// Those that have come back go before new ones, and the commonest kind of mistake first.
	var due []mistakes.Item
	for _, kind := range o.Mistakes.Deck.ByKind() {
		due = append(due, kind.Due...)
	}
	slices.SortStableFunc(due, func(a, b mistakes.Item) int { return oneIf(a.Due.IsZero()) - oneIf(b.Due.IsZero()) })
	p.Mistakes = due[:fitting(min(len(due), mostMistakes), mistakeTime)]
	lines := 0
	for _, book := range o.Repertoires {
		lines += (book.Due(o.Log) + positionsInLine - 1) / positionsInLine
	}
	p.Lines = fitting(min(lines, mostLines), lineTime)
	p.PuzzlesAgain = fitting(min(o.Puzzles.Due(), mostPuzzlesAgain), puzzleTime)
	weak := o.weakThemes()
	for turn := 0; fitting(1, puzzleTime) > 0; turn++ {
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

// Duration is about how long the plan takes.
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
	for _, motif := range puzzles.Motifs() {
		edge, _ := o.Puzzles.Edge(motif)
		weakness[motif] -= int(edge)
	}
	weak := slices.DeleteFunc(puzzles.Motifs(), func(theme puzzles.Theme) bool { return weakness[theme] < least })
	slices.SortStableFunc(weak, func(a, b puzzles.Theme) int { return cmp.Compare(weakness[b], weakness[a]) })
	return weak[:min(len(weak), most)]
}

// Source hands out the plan's exercises. It begins with a puzzle to warm up, and ends with the ending.
func (p *Plan) Source(from *library.Library, random *rand.Rand) train.Source {
	fresh := &puzzles.Source{Library: from, Random: random, Known: p.known, OnlyNew: true}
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
