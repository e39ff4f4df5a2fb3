package text

import (
	"cmp"
	"slices"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/record"
)

// MistakeKind is a short heading for one kind of bad move.
func MistakeKind(kind explain.Kind) string { return Get("mistake-kind." + Key(kind)) }

// Refutation says what is wrong with a move without giving the better one away.
func Refutation(reason explain.Reason) string {
	reason.Kind = cmp.Or(reason.Kind, explain.Unexplained)
	switch {
	case !tellsBetterMove(reason.Kind):
		return sentences(ideaSentence(reason), outcome(reason))
	case reason.Idea != "":
		return heading(reason) + "."
	default:
		return Format("why-hidden."+Key(reason.Kind), reasonArgs(reason))
	}
}

// explainBadMove gives the idea, what comes of it, and the better move unless the idea is that.
func explainBadMove(reason explain.Reason) string {
	switch {
	case reason.Better.SAN == "":
		return Refutation(reason)
	case reason.Kind == explain.Unexplained:
		return betterMove(reason)
	case reason.Kind.IsMiss():
		return sentences(ideaSentence(reason), outcome(reason))
	default:
		return sentences(Refutation(reason), betterMove(reason))
	}
}

func tellsBetterMove(kind explain.Kind) bool { return kind == explain.Unexplained || kind.IsMiss() }

func betterMove(reason explain.Reason) string {
	args := Args{"Better": lineMove(reason.Better)}
	if reason.Purpose.Idea == "" {
		return Format("why.better", args)
	}
	args["Clause"] = clause(reason, reason.Purpose, Get("why.which"))
	return Format("why.better-for", args)
}

// outcome says that material is won only where that holds against every defence.
func outcome(reason explain.Reason) string {
	toldAlready := reason.Idea == "" && slices.Contains([]explain.Kind{explain.LosesMaterial, explain.MissesMaterial, explain.IgnoresThreat}, reason.Kind)
	if len(reason.Won) == 0 || toldAlready {
		return ""
	}
	winner, wins, winsSome := reason.Mover.Other(), Key("why.wins"), Key("why.wins-some")
	if reason.Kind.IsMiss() {
		winner, wins, winsSome = reason.Mover, "why.wins.missed", "why.wins-some.missed"
	}
	args := Args{"Winner": Side(winner), "Net": netGain(reason)}
	switch reason.Proof {
	case explain.AllForced:
		return Format(wins, args)
	case explain.SomeForced:
		return Format(winsSome, args)
	default:
		return Format("why.gains", args)
	}
}

func netGain(reason explain.Reason) string {
	if len(reason.Lost) == 0 {
		return material(reason.Won)
	}
	return Format("why.net", Args{"Won": material(reason.Won), "Lost": material(reason.Lost)})
}

// plainKey is for a reason that has no idea to name.
func plainKey(reason explain.Reason) Key {
	key := "why." + Key(reason.Kind)
	switch {
	case reason.MateIn == 1 && (reason.Kind == explain.AllowsMate || reason.Kind == explain.MissesMate):
		return key + ".at-once"
	case reason.Kind == explain.AllowsDraw && reason.Draw == record.Repetition && reason.First.SAN == "":
		return key + ".third-time"
	case reason.Kind == explain.AllowsDraw && reason.Draw != "":
		return key + "." + Key(reason.Draw)
	default:
		return key
	}
}

func reasonArgs(reason explain.Reason) Args {
	return effectArgs(reason, reason.Effect, lineMove(cmp.Or(reason.Key, reason.First)))
}

// effectArgs has all that any sentence about a move's effect may use.
func effectArgs(reason explain.Reason, effect explain.Effect, move string) Args {
	loser, finish := reason.Mover, Key("why.finish")
	if reason.Kind.IsMiss() {
		loser = loser.Other()
	}
	if reason.Rules == board.KingCapture {
		finish = "why.finish.king-capture"
	}
	args := Args{
		"Move": move, "First": lineMove(reason.First), "Better": lineMove(reason.Better),
		"Opponent": Side(reason.Mover.Other()), "Loser": Side(loser), "Count": Number(reason.MateIn), "Finish": Get(finish),
		"Square": effect.Square.String(), "File": effect.Square.File().String(),
	}
	if effect.Attacker.Piece != board.NoPiece {
		args["Actor"], args["Kind"], args["From"] = pieceOn(effect.Attacker), Kind(effect.Attacker.Piece.Kind()), effect.Attacker.Square.String()
	}
	for at, name := range []string{"Target", "Second", "Third"} {
		if at < len(effect.Targets) {
			args[name] = pieceOn(effect.Targets[at])
		}
	}
	args["Guarded"] = cmp.Or(args["Second"], args["Square"])
	return args
}

func lineMove(move explain.Move) string {
	return record.Turn{Number: move.Number, Side: move.Side}.String() + move.SAN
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
