package core

import "rookery/core/board"

// PremoveTargets returns where a piece might be able to go once the other side
// has moved. Any piece in the way may be gone by then, so none counts.
func PremoveTargets(position *board.Position, from board.Square) (targets board.Bitboard) {
	piece := position.PieceAt(from)
	for to := range board.NoSquare {
		if to != from && (reaches(piece, from, to) || mightCastle(position, from, to)) {
			targets |= to.Bit()
		}
	}
	return targets
}

// Premove returns the legal move that a request made in advance has become, and
// false if there is none. A pawn becomes a queen unless the request says otherwise.
func Premove(position *board.Position, request board.Request) (board.Request, bool) {
	if _, err := position.Resolve(request); err == nil {
		return request, true
	}
	request.Promotion = board.Queen
	_, err := position.Resolve(request)
	return request, err == nil
}

func reaches(piece board.Piece, from, to board.Square) bool {
	across := max(int(to.File())-int(from.File()), int(from.File())-int(to.File()))
	ahead := ranksFromHome(piece.Color(), to) - ranksFromHome(piece.Color(), from)
	along := max(ahead, -ahead)
	switch piece.Kind() {
	case board.Pawn:
		return ahead == 1 && across <= 1 || ahead == 2 && across == 0 && ranksFromHome(piece.Color(), from) == 1
	case board.Knight:
		return across*along == 2
	case board.Bishop:
		return across == along
	case board.Rook:
		return across*along == 0
	case board.Queen:
		return across == along || across*along == 0
	case board.King:
		return max(across, along) == 1
	default:
		return false
	}
}

func ranksFromHome(side board.Color, square board.Square) int {
	if side == board.Black {
		return 7 - int(square.Rank())
	}
	return int(square.Rank())
}

func mightCastle(position *board.Position, from, to board.Square) bool {
	king := position.PieceAt(from)
	if king.Kind() != board.King || from.Rank() != to.Rank() {
		return false
	}
	setup := position.Setup()
	twoSteps := position.Rules() == board.Standard && max(from, to)-min(from, to) == 2
	return setup.MayCastle(king.Color(), to > from) && (twoSteps || position.Pieces(king.Color(), board.Rook).Has(to))
}
