package movemodel

import "rookery/core/board"

// prospect is what each side could do to the other's king if it were to move.
type prospect struct {
	safeChecks [2]int
	mates      [2]bool
}

func (s *situation) prospectOf(p *attackMap) (found prospect) {
	turn := oneIf(p.Turn() != s.us)
	found.safeChecks[turn], found.mates[turn] = p.checks()
	if !p.KingAttacked(p.Turn()) {
		passed := *p
		passed.PassUnchecked()
		found.safeChecks[1-turn], found.mates[1-turn] = passed.checks()
	}
	return found
}

func (s *situation) appendKingSafety(r *rows, after *attackMap, before prospect) {
	f, now := &candidateRows, s.prospectOf(after)
	for i, side := range [2]board.Color{s.us, s.them} {
		attacked := func(p *attackMap) int {
			zone := board.KingAttacks(p.King(side))
			return (zone & p.all[side.Other()&1]).Count() + (zone & p.twice[side.Other()&1]).Count()
		}
		flights := board.KingAttacks(after.King(side)) &^ after.Side(side) &^ after.all[side.Other()&1]
		r.add(f.kingZone, i, attacked(after), sign(attacked(after)-attacked(&s.now)), flights.Count())
		r.add(f.checks, i, now.safeChecks[i], sign(now.safeChecks[i]-before.safeChecks[i]))
		r.add(f.mates, i, oneIf(before.mates[i]), oneIf(now.mates[i]))
	}
	var buffer [board.MoveCapacity]board.Move
	r.add(f.replies, oneIf(after.KingAttacked(s.them)), len(appendSafeMoves(buffer[:0], &after.Position)))
}

// checks counts the side to move's checks that lose nothing, and reports whether any check mates.
func (a *attackMap) checks() (safe int, mate bool) {
	var buffer [board.MoveCapacity]board.Move
	king, occupied := a.King(a.Turn().Other()), a.Occupied()
	var from [8]board.Bitboard
	for kind := board.Pawn; kind < board.King; kind++ {
		from[kind] = board.NewPiece(a.Turn().Other(), kind).Attacks(king, occupied)
	}
	for _, m := range a.AppendMoves(buffer[:0]) {
		if !from[max(a.PieceAt(m.From()).Kind(), m.Promotion())&7].Has(m.To()) {
			continue
		}
		after := a.AfterUnchecked(m)
		safe, mate = safe+oneIf(a.gain(m) >= 0), mate || !hasSafeMove(&after)
	}
	return safe, mate
}

// appendSafeMoves appends the moves that leave the king unattacked. Only King capture has others.
func appendSafeMoves(list []board.Move, p *board.Position) []board.Move {
	first := len(list)
	list = p.AppendMoves(list)
	if p.Rules() != board.KingCapture {
		return list
	}
	safe := list[:first]
	for _, m := range list[first:] {
		after := p.AfterUnchecked(m)
		if !after.KingAttacked(p.Turn()) {
			safe = append(safe, m)
		}
	}
	return safe
}

func hasSafeMove(p *board.Position) bool {
	if p.Rules() != board.KingCapture {
		return p.HasMoves()
	}
	return len(appendSafeMoves(nil, p)) > 0
}
