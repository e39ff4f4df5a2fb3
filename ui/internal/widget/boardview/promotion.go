package boardview

import "rookery/core/board"

var promotionChoices = [4]board.Kind{board.Queen, board.Knight, board.Rook, board.Bishop}

// choiceSquare returns where a choice is drawn: down the file from the pawn,
// with the queen under the pointer.
func choiceSquare(promotion board.Square, choice int) board.Square {
	if promotion.Rank() == 0 {
		return promotion + board.Square(8*choice)
	}
	return promotion - board.Square(8*choice)
}

// AskPromotion lets the player choose on the board what a pawn becomes. The
// request is then made again, with the choice.
func (b *Board) AskPromotion(request board.Request) {
	b.promoting, b.gesture = &request, noGesture()
	b.showPlacement()
}

// Promoting reports whether the four choices are on the board.
func (b *Board) Promoting() bool { return b.promoting != nil }

// Promote makes the choice.
func (b *Board) Promote(kind board.Kind) {
	if b.promoting == nil {
		return
	}
	request := *b.promoting
	request.Promotion, b.promoting = kind, nil
	b.OnMove(request)
	b.showPlacement()
}

func (b *Board) pressDuringPromotion(square board.Square) {
	for i, kind := range promotionChoices {
		if choiceSquare(b.promoting.To, i) == square {
			b.Promote(kind)
			return
		}
	}
	b.Cancel()
}
