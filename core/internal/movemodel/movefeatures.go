package movemodel

import "rookery/core/board"

// gainSteps sort what an exchange wins, in pawns.
var gainSteps = steps{-5, -2, -1, 0, 1, 2, 3, 5}

// moveTable holds the rows of moveRows, and after them those of candidateRows.
var moveTable table

// moveFeatures are those that every legal move gets. They need no search, and do not play the move.
type moveFeatures struct {
	to, from, direction, special, victim, gain, victimGain       *feature
	target, origin, check, attacks, defends, urgency, pawn, pins *feature
	theirKing, ownKing                                           *feature
	recapture, nearLast, lastAttacks, nearOwnLast, age, declined *feature
}

func newMoveFeatures(t *table) (f moveFeatures) {
	gains, losses := gainSteps.classes(), lossSteps.classes()
	f.to, f.from, f.direction = t.feature(kinds, squares), t.feature(kinds, squares), t.feature(kinds, 3, 3, 4)
	f.special, f.victim = t.feature(2+kinds), t.feature(kinds, kindsOrNone)
	f.gain, f.victimGain = t.feature(kinds, gains), t.feature(kindsOrNone, gains)
	f.target, f.origin = t.feature(kinds, kindsOrNone, 2, 2), t.feature(kinds, kindsOrNone, 2, 2)
	f.check, f.attacks, f.defends = t.feature(kinds, 3), t.feature(kinds, kinds, 2, 3), t.feature(kinds, kinds, 3)
	f.urgency, f.pawn, f.pins = t.feature(losses, losses, losses), t.feature(2, 8), t.feature(kinds, 2)
	f.theirKing, f.ownKing = t.feature(kinds, 6, 3), t.feature(kinds, 4, 3)
	f.recapture, f.nearLast, f.lastAttacks = t.feature(2, 3, 3), t.feature(6, 6), t.feature(kinds, 2, 2)
	f.nearOwnLast, f.age, f.declined = t.feature(6, 6, 2), t.feature(kinds, remembered/2+1, 2), t.feature(2, 2, 3, 5)
	return f
}

var moveRows, candidateRows = newMoveFeatures(&moveTable), newCandidateFeatures(&moveTable)

// moveFacts are what several features need to know of a move.
type moveFacts struct {
	move         board.Move
	from, to     board.Square
	kind, victim board.Kind
	gain         int
	// attacked and attacks are what the piece covers before and after the move.
	attacked, attacks board.Bitboard
}

func (s *situation) factsOf(m board.Move) moveFacts {
	p := &s.now
	piece := p.PieceAt(m.From())
	return moveFacts{
		move: m, from: m.From(), to: m.Landing(), kind: piece.Kind(), victim: p.Captured(m).Kind(), gain: p.gain(m),
		attacked: piece.Attacks(m.From(), p.Occupied()),
		attacks:  board.NewPiece(s.us, max(piece.Kind(), m.Promotion())).Attacks(m.Landing(), m.OccupiedAfter(p.Occupied())),
	}
}

func (s *situation) appendMoveRows(r *rows, move board.Move) {
	m := s.factsOf(move)
	s.appendGeometry(r, &m)
	s.appendContacts(r, &m)
	s.appendHistory(r, &m)
}

func (s *situation) appendGeometry(r *rows, m *moveFacts) {
	f, p, kind := &moveRows, &s.now, kindIndex(m.kind)
	r.add(f.to, kind, s.square(m.to))
	r.add(f.from, kind, s.square(m.from))
	inwards, forwards := s.offset(m.from, m.to)
	length := board.Distance(m.from, m.to) - 1
	if m.kind == board.Knight {
		length = max(forwards, -forwards)
	}
	r.add(f.direction, kind, sign(inwards), sign(forwards), length)
	switch {
	case m.move.IsCastling():
		r.add(f.special, 0)
	case m.move.IsEnPassant():
		r.add(f.special, 1)
	case m.move.Promotion() != board.NoKind:
		r.add(f.special, int(m.move.Promotion()))
	}
	if m.kind == board.Pawn {
		r.add(f.pawn, oneIf(p.WouldBePassed(s.us, m.to)), s.square(m.to)>>3)
	}
	theirs, ours := p.King(s.them), p.King(s.us)
	r.add(f.theirKing, kind, board.Distance(m.to, theirs)-1, sign(board.Distance(m.to, theirs)-board.Distance(m.from, theirs)))
	r.add(f.ownKing, kind, board.Distance(m.to, ours)-1, sign(board.Distance(m.to, ours)-board.Distance(m.from, ours)))
}

func (s *situation) appendContacts(r *rows, m *moveFacts) {
	f, p, kind, gain := &moveRows, &s.now, kindIndex(m.kind), gainSteps.class(m.gain)
	r.add(f.gain, kind, gain)
	if m.victim != board.NoKind {
		r.add(f.victim, kind, int(m.victim))
		r.add(f.victimGain, int(m.victim), gain)
	}
	supporters := p.attackCount(m.to, s.us) - oneIf(m.attacked.Has(m.to))
	r.add(f.target, kind, int(p.leastAttacker(m.to, s.them)), supporters, p.attackCount(m.to, s.them)-1)
	r.add(f.origin, kind, int(p.leastAttacker(m.from, s.them)), p.attackCount(m.from, s.us), oneIf(p.hanging.Has(m.from)))
	r.add(f.urgency, lossSteps.class(p.worstLoss(p.Side(s.us)&^m.from.Bit())), lossSteps.class(int(p.loss[m.from&63])), lossSteps.class(m.gain))
	if (s.pinnedToKing | s.pinnedToQueen).Has(m.from) {
		r.add(f.pins, kind, oneIf(s.pinnedToKing.Has(m.from)))
	}
	for square := range (m.attacks & p.Side(s.them)).All() {
		if victim := p.PieceAt(square).Kind(); victim == board.King {
			r.add(f.check, kind, sign(m.gain))
		} else {
			r.add(f.attacks, kind, kindIndex(victim), p.attackCount(square, s.them), oneIf(p.all[s.us&1].Has(square))+oneIf(m.attacked.Has(square)))
		}
	}
	for square := range (m.attacks &^ m.attacked & p.Side(s.us) &^ m.from.Bit()).All() {
		r.add(f.defends, kind, kindIndex(p.PieceAt(square).Kind()), oneIf(p.all[s.them&1].Has(square))+oneIf(p.hanging.Has(square)))
	}
}

func (s *situation) appendHistory(r *rows, m *moveFacts) {
	f, p, kind, last, own := &moveRows, &s.now, kindIndex(m.kind), s.past[0], s.past[1]
	if s.plies > 0 {
		if m.to == last.to {
			r.add(f.recapture, oneIf(last.captured != board.NoKind), sign(m.gain), sign(worth[m.victim&7]-worth[last.captured&7]))
		}
		r.add(f.nearLast, board.Distance(m.from, last.to)-1, board.Distance(m.to, last.to))
		if covered := p.AttacksFrom(last.to); covered.Has(m.from) || m.attacks.Has(last.to) {
			r.add(f.lastAttacks, kind, oneIf(covered.Has(m.from)), oneIf(m.attacks.Has(last.to)))
		}
	}
	if s.plies > 1 {
		r.add(f.nearOwnLast, board.Distance(m.from, own.to), board.Distance(m.to, own.to), oneIf(m.to == own.from))
	}
	age := 0
	for age < remembered/2 && s.past[2*age+1].to != m.from {
		age++
	}
	r.add(f.age, kind, age, oneIf(age < remembered/2 && s.past[2*age+1].from == m.to))

	// A move that was there on the last turns, and was not played, is less likely now.
	for turn := 0; turn < 2 && s.plies > 2*turn+1; turn++ {
		r.add(f.declined, turn, oneIf(m.victim != board.NoKind), sign(m.gain), s.change(&s.earlier[2*turn+1], m))
	}
}

// change is 0 for a move that an earlier position did not have, 1 if it had another victim,
// and otherwise from 2 to 4 as it gained less, the same or more.
func (s *situation) change(then *attackMap, m *moveFacts) int {
	switch {
	case then.PieceAt(m.from) != s.now.PieceAt(m.from) || !then.Allows(m.move):
		return 0
	case then.PieceAt(m.to) != s.now.PieceAt(m.to):
		return 1
	default:
		return 2 + sign(then.gain(m.move)-m.gain)
	}
}
