package strategy

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
)

// reach counts the squares that a piece could go to without being taken by a pawn.
func reach(p *board.Position, square board.Square) int {
	side := p.PieceAt(square).Color()
	squares := p.AttacksFrom(square) &^ p.Side(side)
	for pawn := range p.Pieces(side.Other(), board.Pawn).All() {
		squares &^= board.PawnAttacks(side.Other(), pawn)
	}
	return squares.Count()
}

const perSquare = 6

func mobility(p *board.Position, side board.Color) (sum weight) {
	for piece := range (pieces(p, side) &^ p.OfKind(board.Queen)).All() {
		sum += perSquare * weight(reach(p, piece))
	}
	return sum
}

func isPiece(kind board.Kind) bool { return kind != board.Pawn && kind != board.King }

// activates is found where a piece goes to a square from which it reaches many more.
func (v view) activates(at int) Point {
	const many, most = 3, 45
	step := v.line[at]
	if !isPiece(kindOf(step)) || kindOf(step) == board.Queen || captures(step) || v.isTraded(at) {
		return Point{}
	}
	more := reach(step.After, step.Move.Landing()) - reach(step.Before, step.Move.From())
	if more < many || v.gain(mobility) < 0 {
		return Point{}
	}
	return pointOf(Activates, step, min(most, perSquare*weight(more)+v.gain(mobility)/2))
}

// shutIn is found where the move leaves one of its own side's pieces, or the one that it moves, with next to no squares.
func (c Contrast) shutIn() (best Point) {
	const few, lost, noticed = 2, 3, 25
	step, side := c.Played[0], c.mover()
	gain := c.missed().gain(mobility)
	if gain <= 0 {
		return Point{}
	}
	for piece := range pieces(step.After, side).All() {
		feature, from := ShutIn, piece
		if piece == step.Move.Landing() {
			feature, from = Offside, step.Move.From()
		}
		if step.Before.PieceAt(from) != step.After.PieceAt(piece) || feature == Offside && captures(step) {
			continue
		}
		if before, now := reach(step.Before, from), reach(step.After, piece); now <= few+int(step.After.PieceAt(piece).Kind()/board.Rook) && before-now >= lost {
			best = heaviest(best, pointOf(feature, step, noticed+perSquare*weight(before-now)/2+gain/2, piece))
		} else if feature == Offside && 2*now <= before && before-now > lost && tactics.RelativeRank(side, piece) < tactics.RelativeRank(side, from) {
			best = heaviest(best, pointOf(Retreats, step, noticed+perSquare*weight(before-now)/2, piece))
		}
	}
	return best
}

// undeveloped is a side's knights and bishops on its first rank, while the opening lasts.
func undeveloped(p *board.Position, side board.Color) (home board.Bitboard) {
	const openingMoves = 16
	for piece := range (p.Side(side) & (p.OfKind(board.Knight) | p.OfKind(board.Bishop))).All() {
		if tactics.RelativeRank(side, piece) == 0 && p.FullMove() <= openingMoves+horizons[1]/2 {
			home |= piece.Bit()
		}
	}
	return home
}

func developed(p *board.Position, side board.Color) weight {
	const each = 30
	return -each * weight(undeveloped(p, side).Count())
}

func isDeveloping(step tactics.Step) bool {
	return undeveloped(step.Before, step.Mover()).Has(step.Move.From()) && tactics.RelativeRank(step.Mover(), step.Move.To()) > 0
}

func (v view) develops(at int) Point {
	const noticed = 15
	step := v.line[at]
	switch gain := v.gain(developed); {
	case v.first > 0: // The other side would have developed in any case.
		return Point{}
	case leavesCentre(step):
		return pointOf(Castles, step, 2*noticed)
	case isDeveloping(step) && gain > 0 && !captures(step):
		return pointOf(Develops, step, gain+noticed/2)
	default:
		return Point{}
	}
}

// development is found where the best move brings a piece out, and the move played leaves several at home.
func (c Contrast) development() Point {
	const perPiece = 12
	step, gain := c.Played[0], c.missed().gain(developed)
	home := undeveloped(step.After, c.mover())
	if !isDeveloping(c.Best[0]) || isDeveloping(step) || step.Move.IsCastling() || home.Count() < 2 || gain <= 0 || step.Before.KingAttacked(c.mover()) {
		return Point{}
	}
	first := c.Best[0].Move.From()
	return pointOf(Undeveloped, step, gain+perPiece*weight(home.Count()), first, (home &^ first.Bit()).First())
}

func isOpen(p *board.Position, square board.Square) bool {
	return p.OfKind(board.Pawn)&square.File().Squares() == 0
}

// files counts the rooks on open files, and the rooks and queens behind the other side's pawns.
func files(p *board.Position, side board.Color) (sum weight) {
	const onOpenFile, behindPawns = 30, 45
	for piece := range (p.Pieces(side, board.Rook) | p.Pieces(side, board.Queen)).All() {
		if isOpen(p, piece) && p.PieceAt(piece).Kind() == board.Rook {
			sum += onOpenFile
		}
		if hasInvaded(p, side, piece) {
			sum += behindPawns
		}
	}
	return sum
}

func hasInvaded(p *board.Position, side board.Color, square board.Square) bool {
	const seventh, fewestPawns = 6, 2
	return tactics.RelativeRank(side, square) >= seventh && p.Pieces(side.Other(), board.Pawn).Count() >= fewestPawns
}

func (v view) file(at int) Point {
	const noticed, fewestPawns = 20, 6
	step, gain := v.line[at], v.gain(files)
	from, to, kind := step.Move.From(), step.Move.Landing(), kindOf(step)
	switch {
	case gain <= 0 || kind != board.Rook && kind != board.Queen || v.isTraded(at):
		return Point{}
	case hasInvaded(step.After, v.side, to) && !hasInvaded(step.Before, v.side, from):
		return pointOf(Invasion, step, gain+noticed)
	case kind == board.Rook && isOpen(step.After, to) && !isOpen(step.Before, from) && step.After.OfKind(board.Pawn).Count() >= fewestPawns:
		return pointOf(OpenFile, step, gain+noticed/2)
	default:
		return Point{}
	}
}

// leavesFile is found where the last rook leaves an open file, on which the other side then has one.
func (c Contrast) leavesFile() Point {
	const noticed = 25
	step, side := c.Played[0], c.mover()
	file, later := step.Move.From().File().Squares(), settled(c.Played, horizons[0])
	gain := c.allowed().gain(files) + c.missed().gain(files)
	if kindOf(step) != board.Rook || !isOpen(step.Before, step.Move.From()) || gain <= 0 ||
		(step.After.Pieces(side, board.Rook)|later.Pieces(side, board.Rook))&file != 0 || later.Pieces(side.Other(), board.Rook)&file == 0 {
		return Point{}
	}
	return pointOf(LeavesFile, step, gain/2+noticed).on(step.Move.From())
}
