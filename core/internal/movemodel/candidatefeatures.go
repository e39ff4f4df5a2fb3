package movemodel

import (
	"slices"

	"rookery/core/board"
)

// candidateFeatures are those that only the likelier moves get. They compare the positions before and after the move.
type candidateFeatures struct {
	aroundTo, aroundFrom, nearTo, fromTheirKing                           *feature
	hangs, saved, threatens, worstLoss, pins, pressure, opens, abandons   *feature
	attacksSquare, mobility, prospects, files, kicked, battery, structure *feature
	kingZone, replies, checks, mates, repeats                             *feature
	scoreFeatures
}

func newCandidateFeatures(t *table) (f candidateFeatures) {
	losses := lossSteps.classes()
	f.aroundTo, f.aroundFrom = t.feature(marks, surroundings+lines), t.feature(marks, surroundings+lines)
	f.nearTo, f.fromTheirKing = t.feature(kinds, 2*kinds, near, near), t.feature(kinds, 8, 8)
	f.hangs, f.saved, f.threatens = t.feature(kinds, 3, kindsOrNone), t.feature(kinds, 2, 2), t.feature(kinds, losses, 3)
	f.worstLoss, f.pins, f.pressure = t.feature(2, losses, losses), t.feature(2*kinds, 2, 2), t.feature(2*kinds, 3, 3)
	f.opens, f.abandons = t.feature(2*kinds, 2, 3), t.feature(kinds, kinds, 3)
	f.attacksSquare, f.mobility, f.prospects = t.feature(squares), t.feature(kinds, 2, 8), t.feature(kinds, 2, 2, 3)
	f.files, f.kicked, f.battery, f.structure = t.feature(kinds, 2, 2, 2), t.feature(kinds, 3), t.feature(3, 3, 2), t.feature(2, 3, 3, 3)
	f.kingZone, f.replies = t.feature(2, 6, 3, 3), t.feature(2, 5)
	f.checks, f.mates, f.repeats = t.feature(2, 4, 3), t.feature(2, 2, 2), t.feature(2)
	f.scoreFeatures = newScoreFeatures(t)
	return f
}

func (s *situation) appendCandidateRows(r *rows, move board.Move, before prospect) {
	m, position := s.factsOf(move), s.now.Position
	position.PlayUnchecked(move)
	var after attackMap
	after.set(&position)
	s.appendSurroundings(r, &m)
	s.appendThreats(r, &m, &after)
	s.appendActivity(r, &m, &after)
	if !after.KingAttacked(s.us) {
		s.appendKingSafety(r, &after, before)
	}
	r.add(candidateRows.repeats, oneIf(slices.Contains(s.hashes[:], after.Hash())))
}

func (s *situation) appendThreats(r *rows, m *moveFacts, after *attackMap) {
	f, before := &candidateRows, &s.now
	ours, theirs := after.Side(s.us), after.Side(s.them)
	for square := range (after.hanging & ours).All() {
		r.add(f.hangs, kindIndex(after.PieceAt(square).Kind()), oneIf(before.hanging.Has(square))+2*oneIf(square == m.to), int(after.leastAttacker(square, s.them)))
	}
	for square := range (before.hanging & before.Side(s.us) &^ after.hanging).All() {
		r.add(f.saved, kindIndex(before.PieceAt(square).Kind()), oneIf(square == m.from), oneIf(s.plies > 0 && s.earlier[0].hanging.Has(square)))
	}
	for square := range (after.hanging & theirs).All() {
		cause := 2
		if !before.hanging.Has(square) {
			cause = oneIf(m.attacks.Has(square))
		}
		r.add(f.threatens, kindIndex(after.PieceAt(square).Kind()), lossSteps.class(int(after.loss[square&63])), cause)
	}
	for i, side := range [2]board.Color{s.us, s.them} {
		r.add(f.worstLoss, i, lossSteps.class(before.worstLoss(before.Side(side))), lossSteps.class(after.worstLoss(after.Side(side))))
	}
	toKing, toQueen := bothSidesPins(&after.Position)
	for i, pair := range [2][2]board.Bitboard{{s.pinnedToKing, toKing}, {s.pinnedToQueen, toQueen}} {
		for square := range ((pair[0] ^ pair[1]) & after.Occupied()).All() {
			r.add(f.pins, s.piece(after.PieceAt(square)), i, oneIf(pair[1].Has(square)))
		}
	}
	for square := range (m.attacks &^ m.attacked & theirs).All() {
		r.add(f.attacksSquare, s.square(square))
		r.add(f.pressure, s.piece(after.PieceAt(square)), after.attackCount(square, s.us)-1+oneIf((toKing|toQueen).Has(square)), after.attackCount(square, s.them))
	}
	for square := range (m.attacked &^ m.attacks & ours &^ m.to.Bit()).All() {
		if after.all[s.them&1].Has(square) || !after.all[s.us&1].Has(square) {
			r.add(f.abandons, kindIndex(m.kind), kindIndex(after.PieceAt(square).Kind()), oneIf(after.all[s.them&1].Has(square))+oneIf(after.hanging.Has(square)))
		}
	}
}

func (s *situation) appendActivity(r *rows, m *moveFacts, after *attackMap) {
	f, before, kind := &candidateRows, &s.now, kindIndex(m.kind)
	occupied, ours, theirs := after.Occupied(), after.Side(s.us), after.Side(s.them)
	unsafe := after.byKind[s.them&1][board.Pawn] | after.all[s.them&1]&^after.twice[s.us&1]
	r.add(f.mobility, kind, 0, (m.attacked &^ ours &^ unsafe).Count())
	r.add(f.mobility, kind, 1, (m.attacks &^ ours &^ unsafe).Count())

	// What the piece could attack with its next move.
	piece, king := after.PieceAt(m.to), after.Pieces(s.them, board.King)
	targets := theirs & (after.OfKind(board.Queen) | after.OfKind(board.Rook) | ^after.all[s.them&1])
	var reached board.Bitboard
	most := 0
	if m.kind != board.Pawn {
		for square := range (m.attacks &^ ours &^ unsafe).All() {
			next := piece.Attacks(square, occupied&^m.to.Bit())
			reached, most = reached|next, max(most, (next&(targets|king)).Count())
		}
	}
	r.add(f.prospects, kind, oneIf(reached&king != 0), oneIf(reached&after.Pieces(s.them, board.Queen) != 0), most)

	// The lines that the move opens and closes, and those on which it joins another slider.
	for square := range (occupied &^ m.to.Bit() & (after.OfKind(board.Bishop) | after.OfKind(board.Rook) | after.OfKind(board.Queen))).All() {
		slider := after.PieceAt(square)
		was, is := slider.Attacks(square, before.Occupied()), slider.Attacks(square, occupied)
		if change := is.Count() - was.Count(); change != 0 {
			r.add(f.opens, s.piece(slider), oneIf(change > 0), max(change, -change)/2)
		}
		if slider.Color() == s.us && is.Has(m.to) && m.attacks.Has(square) && m.kind >= board.Bishop && m.kind <= board.Queen {
			r.add(f.battery, int(m.kind-board.Bishop), int(slider.Kind()-board.Bishop), oneIf(square.Rank() == m.to.Rank()))
		}
	}

	ownPawns, theirPawns := before.Pieces(s.us, board.Pawn)&^m.from.Bit(), after.Pieces(s.them, board.Pawn)
	for i, square := range [2]board.Square{m.from, m.to} {
		r.add(f.files, kind, i, (ownPawns & square.File().Squares()).Count(), (theirPawns & square.File().Squares()).Count())
	}
	kickers := theirPawns & m.to.File().Neighbours() & m.to.RanksAhead(s.us)
	soon := false
	for square := range kickers.All() {
		soon = soon || board.Distance(square, m.to) == 2 || board.Distance(square, m.to) == 3 && s.square(square)>>3 == 6
	}
	r.add(f.kicked, kind, oneIf(kickers != 0)+oneIf(soon))
	if m.kind == board.Pawn || m.victim == board.Pawn {
		for i, side := range [2]board.Color{s.us, s.them} {
			was, is := pawnCounts(&before.Position, side), pawnCounts(&after.Position, side)
			r.add(f.structure, i, sign(is.doubled-was.doubled), sign(is.isolated-was.isolated), sign(is.passed-was.passed))
		}
	}
}
