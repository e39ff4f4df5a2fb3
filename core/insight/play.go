package insight

import (
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// Phase is a part of the game.
type Phase uint8

// The phases, in order. A game never goes back to an earlier one.
const (
	OpeningPhase Phase = iota
	Middlegame
	Endgame
	phases
)

func phaseOf(position *board.Position) Phase {
	const openingMoves, middlegamePieces, endgamePieces = 12, 10, 6
	switch pieces := position.MinorsAndMajors().Count(); {
	case pieces <= endgamePieces:
		return Endgame
	case pieces <= middlegamePieces || position.FullMove() > openingMoves:
		return Middlegame
	default:
		return OpeningPhase
	}
}

const (
	// winningChance is a lead of about three pawns.
	winningChance search.WinChance = 75
	// Beyond decidedChance nearly any move is accurate, which would flatter the late phases and the last seconds.
	decidedChance search.WinChance = 90
)

// tally adds up some moves.
type tally struct {
	moves    int
	accuracy review.Accuracy
	lost     search.WinChance
}

func (t *tally) add(other tally) {
	t.moves, t.accuracy, t.lost = t.moves+other.moves, t.accuracy+other.accuracy, t.lost+other.lost
}

func (t tally) meanAccuracy() review.Accuracy { return t.accuracy / review.Accuracy(max(1, t.moves)) }

// sidePlay is how one side played in one game. It leaves out the moves in decided positions.
type sidePlay struct {
	moves [phases][timeBands]tally
	// unhurried is what the moves cost while neither side was short of time.
	unhurried [phases]search.WinChance
	// wasWinning is set if the side had a winning position after a move of its own. A chance missed at once does not count.
	wasWinning bool
}

// moveFilter picks moves by when they were played.
type moveFilter func(Phase, TimeLeft) bool

func (s *sidePlay) sum(picks moveFilter) (sum tally) {
	for phase := range phases {
		for left := range timeBands {
			if picks(phase, left) {
				sum.add(s.moves[phase][left])
			}
		}
	}
	return sum
}

// fault is one of the player's mistakes or blunders.
type fault struct {
	review.Fault
	phase        Phase
	left         TimeLeft
	drop         search.WinChance
	whileWinning bool
	decided      bool
}

// play is what the evaluations say of one game.
type play struct {
	supplied      bool
	accuracy      review.Accuracy
	lastChance    search.WinChance
	own, opponent sidePlay
	faults        []fault
}

// playOf returns nil if the player made no move.
func playOf(tree *record.Tree, summary *review.Summary, side board.Color, speed Speed) *play {
	accuracy, moved := summary.Accuracy(side)
	if !moved {
		return nil
	}
	p := &play{supplied: summary.Supplied, accuracy: accuracy, lastChance: summary.Chance(summary.Plies(), side)}
	var clocks [2]clockReadings
	position, phase, faults, node := tree.Position(record.Root), OpeningPhase, summary.Faults, record.Root
	for ply := record.Ply(1); ply <= summary.Plies(); ply++ {
		node, phase = tree.Next(node), max(phase, phaseOf(position))
		mover, drop := summary.Mover(ply), summary.Drop(ply)
		by, left := &p.opponent, clocks[mover].band()
		if mover == side {
			by = &p.own
		}
		before := summary.Chance(ply-1, mover)
		decided := max(before, 100-before) > decidedChance
		by.wasWinning = by.wasWinning || summary.Chance(ply, mover) >= winningChance
		if !decided {
			by.moves[phase][left].add(tally{1, summary.MoveAccuracy(ply), drop})
			if left != UnderTenth && clocks[mover.Other()].band() != UnderTenth {
				by.unhurried[phase] += drop
			}
		}
		if len(faults) > 0 && faults[0].Ply == ply {
			if mover == side && faults[0].Mark >= review.Mistake {
				p.faults = append(p.faults, fault{faults[0], phase, left, drop, before >= winningChance, decided})
			}
			faults = faults[1:]
		}
		if speed != Untimed {
			clocks[mover].read(tree.Notes(node).After)
		}
		position.PlayUnchecked(tree.Move(node))
	}
	return p
}
