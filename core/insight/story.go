package insight

import (
	"cmp"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// Story is how one game went for one side.
type Story struct {
	Side board.Color
	// OpeningEnd is the last ply of the opening, or zero if the game had none. OpeningChance is the side's chance there.
	OpeningEnd    record.Ply
	OpeningChance search.WinChance
	// EndedInOpening is set for a game that got no further.
	EndedInOpening bool
	// Accuracy has the phases in which the side moved, unless it had lost before them.
	Accuracy []PhaseAccuracy
	// Moments are the costliest mistakes of either side, in the order played.
	Moments []review.MoveReview
	Clock   ClockStory
	// Practice has the side's moves with the kind of mistake that cost it most, the costliest first.
	Practice []review.MoveReview
}

// PhaseAccuracy is a side's accuracy in one phase. It is reckoned as the game's is, since the two are shown together.
type PhaseAccuracy struct {
	Phase    Phase
	Accuracy review.Accuracy
}

// ClockPart says what the clock had to do with a game.
type ClockPart uint8

// The parts, of which the last that applies is told.
const (
	NoClock ClockPart = iota
	NoPart
	// Rushed is a mistake made at once, with plenty of time left.
	Rushed
	// TimeTrouble is a mistake made with under a tenth of the time left.
	TimeTrouble
	DrawnOnTime
	WonOnTime
	LostOnTime
)

// ClockStory is the clock's part, and the mistakes that show it.
type ClockStory struct {
	Part ClockPart
	// Side is the one that it is about, which is the opponent if only they were hurried.
	Side board.Color
	// Hurried counts those made in time trouble, among all that side's Mistakes.
	Hurried, Mistakes int
	// Rushed is the costliest that was made at once.
	Rushed review.MoveReview
}

// StoryOf tells a game whose marks are final. The tree's main line must be the one reviewed. It returns nil if the side made no move.
func StoryOf(tree *record.Tree, found *review.Review, moves []review.MoveReview, side board.Color) *Story {
	summary := found.SummaryOf(moves)
	if !summary.Covers(tree) {
		return nil
	}
	played := playOf(tree, summary, side, speedOf(tree.Tags, side))
	if played == nil {
		return nil
	}
	s := &Story{Side: side, Moments: momentsOf(summary, moves), Clock: clockStory(tree, played, moves, side), Practice: practiceOf(moves, side)}
	if s.Clock.Part == NoPart {
		other := side.Other()
		if theirs := playOf(tree, summary, other, speedOf(tree.Tags, other)); theirs != nil {
			if clock := clockStory(tree, theirs, moves, other); clock.Part > NoPart {
				s.Clock = clock
			}
		}
	}
	var end record.Ply
	for phase := range phases {
		start := end
		for end < found.Game.Len() && phaseOf(found.Game.Position(end)) <= phase {
			end++
		}
		if phase == OpeningPhase {
			s.OpeningEnd = end
		}
		// In a game that is already lost no move can lose much, so the phase would look perfect.
		lost := start > 0 && summary.Chance(start, side) < 100-decidedChance
		if accuracy, moved := summary.AccuracyBetween(side, start, end); moved && !lost {
			s.Accuracy = append(s.Accuracy, PhaseAccuracy{phase, accuracy})
		}
	}
	s.OpeningChance, s.EndedInOpening = summary.Chance(s.OpeningEnd, side), s.OpeningEnd == found.Game.Len()
	return s
}

func costliestFirst(a, b review.MoveReview) int { return cmp.Compare(b.Drop, a.Drop) }

// momentsOf leaves out the mistakes that changed nothing, since the game was decided before and after them.
func momentsOf(summary *review.Summary, moves []review.MoveReview) []review.MoveReview {
	const most = 3
	moments := slices.DeleteFunc(slices.Clone(moves), func(m review.MoveReview) bool {
		return m.Mark < review.Mistake || summary.Chance(m.Ply, m.Mover) > decidedChance || summary.Chance(m.Ply-1, m.Mover) < 100-decidedChance
	})
	slices.SortStableFunc(moments, costliestFirst)
	moments = moments[:min(most, len(moments))]
	slices.SortFunc(moments, func(a, b review.MoveReview) int { return cmp.Compare(a.Ply, b.Ply) })
	return moments
}

// practiceOf prefers any kind with a name, and passes over what hardly anyone would have seen.
func practiceOf(moves []review.MoveReview, side board.Color) (practice []review.MoveReview) {
	byKind, cost := map[explain.Kind][]review.MoveReview{}, map[explain.Kind]search.WinChance{}
	for _, m := range moves {
		if m.Mover == side && m.CanBePractised() && !m.Fit.Obscure {
			byKind[m.Reason.Kind], cost[m.Reason.Kind] = append(byKind[m.Reason.Kind], m), cost[m.Reason.Kind]+m.Drop
		}
	}
	var most search.WinChance
	for _, kind := range explain.Kinds() {
		if len(byKind[kind]) > 0 && (practice == nil || cost[kind] > most && kind != explain.Unexplained) {
			practice, most = byKind[kind], cost[kind]
		}
	}
	slices.SortStableFunc(practice, costliestFirst)
	return practice
}

func clockStory(tree *record.Tree, played *play, moves []review.MoveReview, side board.Color) (s ClockStory) {
	s.Side = side
	if played.own.sum(func(_ Phase, left TimeLeft) bool { return left != UnknownTime }).moves > 0 {
		s.Part = NoPart
	}
	for _, f := range played.faults {
		if f.decided {
			continue
		}
		s.Mistakes++
		switch move := moves[f.Ply-1]; {
		case f.left == UnderTenth:
			s.Part, s.Hurried = TimeTrouble, s.Hurried+1
		case f.left == OverHalf && move.Drop > s.Rushed.Drop && wasPlayedAtOnce(tree, f.Ply, side):
			s.Part, s.Rushed = max(s.Part, Rushed), move
		}
	}
	switch result := tree.Tags.Result(); {
	case !endedOnTime(tree.Tags):
	case result == record.WonBy(side):
		s.Part = WonOnTime
	case result == record.WonBy(side.Other()):
		s.Part = LostOnTime
	case result == record.Drawn:
		s.Part = DrawnOnTime
	}
	return s
}

// wasPlayedAtOnce reports whether a move took under a fifth of the time that each of forty moves could have had.
func wasPlayedAtOnce(tree *record.Tree, ply record.Ply, side board.Color) bool {
	nodes := slices.Collect(tree.Line(record.Root))
	base, increment, timed := timeControlOf(tree.Tags, side)
	if !timed || ply < 3 {
		return false
	}
	before, knownBefore := tree.Notes(nodes[ply-3]).After.Clock()
	after, knownAfter := tree.Notes(nodes[ply-1]).After.Clock()
	return knownBefore && knownAfter && before+increment-after < max(time.Second, (base/usualMoves+increment)/5)
}
