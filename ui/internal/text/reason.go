package text

import (
	"cmp"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
)

// MistakeKind is a short heading for one kind of bad move.
func MistakeKind(kind review.Kind) string { return Get("mistake-kind." + Key(kind)) }

// Refutation says what is wrong with a move without giving the better one away.
func Refutation(reason review.Reason) string {
	reason.Kind = cmp.Or(reason.Kind, review.Unexplained)
	if tellsBetterMove(reason.Kind) {
		return Format("why-hidden."+Key(reason.Kind), reasonArgs(reason))
	}
	return Format(reasonKey(reason), reasonArgs(reason))
}

func explainBadMove(reason review.Reason) string {
	switch {
	case reason.Better == "":
		return Refutation(reason)
	case tellsBetterMove(reason.Kind):
		return Format(reasonKey(reason), reasonArgs(reason))
	default:
		return Refutation(reason) + " " + Format("why.better", reasonArgs(reason))
	}
}

func tellsBetterMove(kind review.Kind) bool { return kind == review.Unexplained || kind.IsMiss() }

// maxListedMoves is the most moves that a sentence spells out. The rest are for playing through.
const maxListedMoves = 5

func reasonKey(reason review.Reason) Key {
	key := "why." + Key(reason.Kind)
	switch {
	case reason.MateIn == 1 && (reason.Kind == review.AllowsMate || reason.Kind == review.MissesMate):
		return key + ".at-once"
	case len(reason.Moves) > maxListedMoves && slices.Contains([]review.Kind{review.LosesMaterial, review.MissesMaterial, review.BadTrade, review.AllowsTrap}, reason.Kind):
		return key + ".long"
	case reason.Discoverer.Piece != board.NoPiece && len(reason.Targets) > 1:
		return key + ".double"
	case reason.Kind == review.AllowsDraw && reason.Draw == record.Repetition && len(reason.Moves) == 0:
		return key + ".third-time"
	case reason.Kind == review.AllowsDraw && reason.Draw != "":
		return key + "." + Key(reason.Draw)
	default:
		return key
	}
}

func reasonArgs(reason review.Reason) Args {
	moves, net := numberedMoves(reason), Key("why.net")
	if reason.Kind.IsMiss() {
		net = "why.net.won"
	}
	args := Args{
		"Better": moveNumber(reason.MoveNumber, reason.Mover) + reason.Better, "Opponent": Side(reason.Mover.Other()), "Moves": strings.Join(moves, " "),
		"Count": Number(reason.MateIn), "Won": material(reason.Won),
	}
	if len(moves) > 0 {
		args["First"] = moves[0]
	}
	args["Net"] = args["Won"]
	if len(reason.Lost) > 0 {
		args["Net"] = Format(net, Args{"Won": args["Won"], "Lost": material(reason.Lost)})
	}
	if reason.Attacker.Piece != board.NoPiece {
		args["Actor"], args["Kind"], args["Square"] = pieceOn(reason.Attacker), Kind(reason.Attacker.Piece.Kind()), reason.Attacker.Square.String()
	}
	if reason.Discoverer.Piece != board.NoPiece {
		args["Unmasker"] = Kind(reason.Discoverer.Piece.Kind())
	}
	for at, name := range []string{"Target", "Second"} {
		if at < len(reason.Targets) {
			args[name] = pieceOn(reason.Targets[at])
		}
	}
	return args
}

// numberedMoves numbers a reason's moves, which begin with the reply unless they are what was missed.
func numberedMoves(reason review.Reason) []string {
	if reason.Kind.IsMiss() {
		return NumberedLine(reason.MoveNumber, reason.Mover, reason.Moves)
	}
	number, side := nextTurn(reason.MoveNumber, reason.Mover)
	return NumberedLine(number, side, reason.Moves)
}

func pieceOn(piece board.Placed) string { return Format("why.piece", Current().placedArgs(piece)) }

// material lists pieces, as in "a rook and 2 pawns". Equal ones must be next to each other.
func material(pieces []board.Kind) string {
	var list string
	kinds := slices.Compact(slices.Clone(pieces))
	for at, kind := range kinds {
		count := slices.IndexFunc(pieces, func(other board.Kind) bool { return other != kind })
		if count < 0 {
			count = len(pieces)
		}
		pieces = pieces[count:]
		named := Format("why.one", Args{"Kind": Kind(kind)})
		if count > 1 {
			named = Format("why.several", Args{"Kind": Kind(kind), "Count": Number(count)})
		}
		switch at {
		case 0:
			list = named
		case len(kinds) - 1:
			list = Format("why.and", Args{"First": list, "Last": named})
		default:
			list += ", " + named
		}
	}
	return list
}
