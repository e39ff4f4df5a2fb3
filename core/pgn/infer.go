package pgn

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
)

// maxTrials bounds the speculative lookaheads in one game, so that parsing stays linear.
const maxTrials = 16

func (p *Parser) useTrial() bool {
	p.trials++
	return p.trials <= maxTrials
}

// inferMove finds the one move that an ambiguous word, or a promotion with no
// piece, can mean, by the moves that follow and by its sign for check.
func (p *Parser) inferMove(cause error) (board.Move, bool) {
	position := &p.line().position
	word := p.reading.letters.translate(normaliseMove(p.lexer.token()))
	moves := candidateMoves(position, word, cause)
	if len(moves) == 0 || !p.useTrial() {
		return board.NoMove, false
	}
	ahead := p.lexer
	ahead.next()
	moves = slices.DeleteFunc(moves, func(move board.Move) bool {
		after := position.AfterUnchecked(move)
		return !canBePlayed(after, p.reading.letters, ahead)
	})
	if sign := word[len(word)-1:]; len(moves) > 1 && (sign == "+" || sign == "#") {
		moves = slices.DeleteFunc(moves, func(move board.Move) bool { return !strings.ContainsAny(position.SAN(move), sign+"#") })
	}
	if len(moves) != 1 {
		return board.NoMove, false
	}
	return moves[0], true
}

var pieceMove = regexp.MustCompile(`^([QRBN])([a-h1-8]?)[-x:]?([a-h][1-8])[+#]*$`)

// candidateMoves lists the legal moves that fit an ambiguous move, or a promotion with no piece.
func candidateMoves(position *board.Position, word string, cause error) []board.Move {
	promotion, promotes := errors.AsType[*board.PromotionMissingError](cause)
	parts := pieceMove.FindStringSubmatch(word)
	if !promotes && (parts == nil || !hasProblem(cause, board.Ambiguous)) {
		return nil
	}
	return slices.DeleteFunc(position.AppendMoves(nil), func(move board.Move) bool {
		if promotes {
			return move.From() != promotion.From || move.To() != promotion.To
		}
		return position.PieceAt(move.From()).Kind().Letter() != parts[1] ||
			!strings.Contains(move.From().String(), parts[2]) || move.To().String() != parts[3]
	})
}

// canBePlayed reports whether the line that a lexer stands on has no illegal
// move from a position, as far as it can be read without doubt.
func canBePlayed(position board.Position, letters *language, l lexer) bool {
	const maxTokens = 2000
	depth := 0
	for tokens := 0; tokens < maxTokens && depth >= 0 && l.kind != endToken; tokens++ {
		switch {
		case l.kind == openToken:
			depth++
		case l.kind == closeToken:
			depth--
		case l.kind == wordToken && depth == 0 && readSymbols(l.token()) == nil:
			move, err := readMove(&position, letters, l.token())
			if err != nil {
				return isUnreadable(err) || hasProblem(err, board.Ambiguous) || isPromotionMissing(err)
			}
			record.Advance(&position, move)
		}
		l.next()
	}
	return true
}
