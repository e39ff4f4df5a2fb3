package tactics

import "rookery/core/board"

// xray returns the enemy piece that an attacker would reach if the one in front were
// gone, or NoSquare.
func xray(p *board.Position, attacker, front board.Square) board.Square {
	piece := p.PieceAt(attacker)
	through := piece.Attacks(attacker, p.Occupied()&^front.Bit())
	return (through &^ p.AttacksFrom(attacker) & p.Side(piece.Color().Other())).First()
}

// threatens reports whether taking a target would pay: it is undefended, more valuable,
// or equal and outnumbered.
func threatens(p *board.Position, attacker, target board.Square) bool {
	side := p.PieceAt(attacker).Color()
	defended := p.Attackers(target, side.Other(), p.Occupied()&^attacker.Bit()&^board.Between(attacker, target)) != 0
	outnumbered := countAttackers(p, target, side) > countAttackers(p, target, side.Other())
	return !defended || valueAt(p, target) > valueAt(p, attacker) || outnumbered && valueAt(p, target) == valueAt(p, attacker)
}

// countAttackers counts a side's attackers of a square, including those in a battery.
func countAttackers(p *board.Position, square board.Square, side board.Color) int {
	count, occupied := 0, p.Occupied()
	for {
		ours := p.Attackers(square, side, occupied)
		if ours == 0 {
			return count
		}
		count += ours.Count()
		occupied &^= ours
	}
}

func isPinnedToKing(p *board.Position, square board.Square) bool {
	side := p.PieceAt(square).Color()
	king := p.King(side)
	return king != board.NoSquare && p.Attackers(king, side.Other(), p.Occupied()&^square.Bit()) != p.Attackers(king, side.Other(), p.Occupied())
}

// IsTrapped reports whether a piece of the side to move is lost where it stands and
// wherever it goes. A check or a pin does not count as a trap.
func IsTrapped(p *board.Position, square board.Square) bool {
	passed, canPass := NullMove(p)
	if !canPass || SEEOn(&passed, square) == 0 || isPinnedToKing(p, square) {
		return false
	}
	for _, move := range p.AppendMoves(nil) {
		if move.From() == square && SEE(p, move) >= 0 {
			return false
		}
	}
	return true
}

// RelativeRank counts a square's rank from a side's own edge of the board, from 0.
func RelativeRank(side board.Color, square board.Square) int {
	const lastRank = 7
	if side == board.White {
		return int(square.Rank())
	}
	return lastRank - int(square.Rank())
}
