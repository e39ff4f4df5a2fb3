package main

import (
	"regexp"
	"slices"

	"rookery/core/board"
)

// scene is a move that a sentence is about, with the positions on either side of it.
type scene struct {
	before, after board.Position
	move          board.Move
}

func sceneOf(p board.Position, move board.Move) scene { return scene{p, p.AfterUnchecked(move), move} }

// scenes returns each way in which a sentence's last move can come about. With no move it is about the one played.
func (r remark) scenes(sentence string) []scene {
	quotes := quotesIn(sentence)
	if len(quotes) == 0 {
		return []scene{sceneOf(r.before, r.played)}
	}
	start := r.start(quotes[0])
	first, legal := quotes[0].in(&start)
	switch {
	case len(quotes) == 1 && legal:
		return []scene{sceneOf(start, first)}
	case len(quotes) == 1: // It comes later in a line.
		return reach(start, quotes[0])
	case legal:
		return reach(start.AfterUnchecked(first), quotes[len(quotes)-1])
	default:
		return nil
	}
}

// reach tries all moves that lead up to a quoted one, if it is no more than two moves away.
func reach(p board.Position, q quote) (scenes []scene) {
	const furthest = 2
	if move, legal := q.in(&p); legal {
		return []scene{sceneOf(p, move)}
	}
	if p.FullMove() > q.number || p.FullMove() == q.number && p.Turn() >= q.side || q.number > p.FullMove()+furthest {
		return nil
	}
	for _, move := range p.AppendMoves(nil) {
		scenes = append(scenes, reach(p.AfterUnchecked(move), q)...)
	}
	return scenes
}

var (
	kinds    = map[string]board.Kind{"pawn": board.Pawn, "knight": board.Knight, "bishop": board.Bishop, "rook": board.Rook, "queen": board.Queen, "king": board.King}
	worth    = map[board.Kind]int{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9, board.King: 100}
	mentions = regexp.MustCompile(`the (pawn|knight|bishop|rook|queen|king) on ([a-h][1-8])`)
)

func squareOf(name string) board.Square {
	return board.At(board.File(name[0]-'a'), board.Rank(name[1]-'1'))
}

// hasPieces reports whether every piece that a sentence names stands where it says, before the move or after it.
func (s scene) hasPieces(sentence string) bool {
	return !slices.ContainsFunc(mentions.FindAllStringSubmatch(sentence, -1), func(match []string) bool {
		kind, square := kinds[match[1]], squareOf(match[2])
		return s.before.PieceAt(square).Kind() != kind && s.after.PieceAt(square).Kind() != kind
	})
}

func (s scene) mover() board.Color { return s.before.Turn() }

func (s scene) landing() board.Square { return s.move.Landing() }

func sees(p *board.Position, from, to board.Square) bool {
	return p.AttacksFrom(from).Has(to)
}

// seesThrough reports whether a piece attacks one square, and would attack another if the first were empty.
func seesThrough(p *board.Position, from, front, rear board.Square) bool {
	return sees(p, from, front) && !sees(p, from, rear) && p.PieceAt(from).Attacks(from, p.Occupied()&^front.Bit()).Has(rear)
}

// bearingOn counts a side's pieces that attack a square, with those that line up behind them.
func bearingOn(p *board.Position, square board.Square, side board.Color) (count int) {
	for occupied := p.Occupied(); p.Attackers(square, side, occupied) != 0; count++ {
		occupied &^= p.Attackers(square, side, occupied).First().Bit()
	}
	return count
}

// pawnsAround lists a side's pawns whose file is from least to most files away from a square's.
func pawnsAround(p *board.Position, side board.Color, square board.Square, least, most int) (pawns []board.Square) {
	for pawn := range p.Pieces(side, board.Pawn).All() {
		if away := int(pawn.File()) - int(square.File()); max(away, -away) >= least && max(away, -away) <= most {
			pawns = append(pawns, pawn)
		}
	}
	return pawns
}

// hasPawnAhead reports whether the other side has such a pawn in front of a square, as the mover sees it.
func (s scene) hasPawnAhead(p *board.Position, square board.Square, least int) bool {
	return slices.ContainsFunc(pawnsAround(p, s.mover().Other(), square, least, 1), func(pawn board.Square) bool {
		return pawn.Rank() != square.Rank() && pawn.Rank() > square.Rank() == (s.mover() == board.White)
	})
}

// soon reports whether something holds after the move, or after the captures that may follow on its square.
func (s scene) soon(holds func(*board.Position) bool) bool {
	return holds(&s.after) || slices.ContainsFunc(s.after.AppendMoves(nil), func(move board.Move) bool {
		return move.To() == s.landing() && sceneOf(s.after, move).soon(holds)
	})
}
