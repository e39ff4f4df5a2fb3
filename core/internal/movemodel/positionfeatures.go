package movemodel

import (
	"rookery/core/board"
	"rookery/core/internal/alphabeta"
	"rookery/core/record"
)

// A rating has a row for each step between it and middleRating, so the rare ones at the
// ends build on those that have many games.
const (
	middleRating record.Rating = 1500
	ratingStep   record.Rating = 100
	stepsBelow                 = 8
	stepsAbove                 = 13
)

var (
	moveNumberSteps = steps{2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 17, 20, 25, 30, 40, 50}
	leadSteps       = steps{-12, -8, -5, -3, -2, -1, 0, 1, 2, 3, 4, 6, 9, 13}
	lossSteps       = steps{1, 2, 3, 5}
	clockSteps      = steps{1, 2, 4, 8, 16, 40}
)

// positionFeatures describe the board and the player. Their order is part of the file's format.
type positionFeatures struct {
	table
	rating, hurried, colour, moveNumber, lead, material, quietPlies, inCheck *feature
	placed, hanging, worstLoss, passed, pinned                               *feature
	lastTo, lastFrom, lastCapture, ownLastTo, ownLastKind, earlierKinds      *feature
}

var positionRows = func() (f positionFeatures) {
	f.rating, f.hurried, f.colour = f.feature(stepsBelow+1+stepsAbove), f.feature(2), f.feature(2)
	f.moveNumber, f.lead = f.feature(moveNumberSteps.classes()), f.feature(leadSteps.classes())
	f.material, f.quietPlies, f.inCheck = f.feature(2, 8, 2), f.feature(clockSteps.classes()), f.feature(2)
	f.placed, f.hanging = f.feature(2*kinds, squares), f.feature(2*kinds, 2)
	f.worstLoss, f.passed, f.pinned = f.feature(lossSteps.classes(), lossSteps.classes()), f.feature(2, 8), f.feature(2*kinds)
	f.lastTo, f.lastFrom, f.lastCapture = f.feature(kinds, squares), f.feature(squares), f.feature(kindsOrNone, kindsOrNone)
	f.ownLastTo, f.ownLastKind, f.earlierKinds = f.feature(squares), f.feature(kinds), f.feature(2, kindsOrNone, 2)
	return f
}()

func (s *situation) appendPositionRows(r *rows) {
	f, p := &positionRows, &s.now
	step := max(0, min(int((s.Rating+ratingStep/2)/ratingStep-middleRating/ratingStep)+stepsBelow, stepsBelow+stepsAbove))
	for i := min(step, stepsBelow); i <= max(step, stepsBelow); i++ {
		r.add(f.rating, i)
	}
	r.add(f.hurried, oneIf(s.Hurried))
	r.add(f.colour, int(s.us))
	r.add(f.moveNumber, moveNumberSteps.class(p.FullMove()))
	r.add(f.lead, leadSteps.class(alphabeta.MaterialLead(&p.Position)))
	r.add(f.quietPlies, clockSteps.class(p.HalfMoves()))
	r.add(f.inCheck, oneIf(p.KingAttacked(s.us)))
	for i, side := range [2]board.Color{s.us, s.them} {
		r.add(f.material, i, (p.Side(side)&^p.OfKind(board.Pawn)).Count()-1, p.Pieces(side, board.Queen).Count())
	}
	r.add(f.worstLoss, lossSteps.class(p.worstLoss(p.Side(s.us))), lossSteps.class(p.worstLoss(p.Side(s.them))))

	for square := range p.Occupied().All() {
		piece := p.PieceAt(square)
		r.add(f.placed, s.piece(piece), s.square(square))
		if p.hanging.Has(square) {
			r.add(f.hanging, s.piece(piece), oneIf(s.plies > 0 && s.earlier[0].hanging.Has(square)))
		}
		if (s.pinnedToKing | s.pinnedToQueen).Has(square) {
			r.add(f.pinned, s.piece(piece))
		}
		if piece.Kind() == board.Pawn && p.WouldBePassed(piece.Color(), square) {
			r.add(f.passed, oneIf(piece.Color() != s.us), s.square(square)>>3)
		}
	}

	last, own := s.past[0], s.past[1]
	r.add(f.lastCapture, int(last.captured), int(own.captured))
	if s.plies > 0 {
		r.add(f.lastTo, kindIndex(last.kind), s.square(last.to))
		r.add(f.lastFrom, s.square(last.from))
	}
	if s.plies > 1 {
		r.add(f.ownLastTo, s.square(own.to))
		r.add(f.ownLastKind, kindIndex(own.kind))
	}
	for i, earlier := range s.past[2:4] {
		r.add(f.earlierKinds, i, int(earlier.kind), oneIf(earlier.captured != board.NoKind))
	}
}
