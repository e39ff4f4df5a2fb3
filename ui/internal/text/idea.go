package text

import (
	"cmp"
	"slices"

	"rookery/core/board"
	"rookery/core/explain"
)

// plainCaptures have sentences of their own when a move allows them.
var plainCaptures = []explain.Theme{"hanging", "cheaper", "outnumbered"}

var namedMates = []explain.Theme{"back-rank-mate", "smothered-mate"}

// ideaSentence is the first sentence about a bad move. It has two moves in it at most.
func ideaSentence(reason explain.Reason) string {
	args := reasonArgs(reason)
	switch theme := reason.Idea.Theme(); {
	case reason.Unguarded:
		args["Mate"] = tacticName(reason)
		return Format("why.allows-mate.unguarded", args)
	case theme == "":
		return Format(plainKey(reason), args)
	case reason.SelfInflicted:
		if reason.Reply.Idea != "" {
			args["Reply"] = clause(reason, reason.Reply, args["Move"])
		}
		return Format("harm."+Key(reason.Idea), args)
	case reason.Kind == explain.BadTrade:
		return Format("why.bad-trade.hanging", args)
	case reason.Kind == explain.IgnoresThreat:
		return Format("why.ignores-capture", args)
	case slices.Contains(plainCaptures, theme) && reason.MateIn == 0 && !reason.Kind.IsMiss() && reason.Key == reason.First:
		if reason.Ignored {
			return Format("why.leaves."+Key(reason.Idea)+".ignored", args)
		}
		return Format("why.leaves."+Key(reason.Idea), args)
	}
	return Format("why.idea", Args{"Heading": heading(reason), "Clause": leadingClause(reason, args)})
}

// leadingClause says what the key move does, after the first move if that is another.
func leadingClause(reason explain.Reason, args Args) string {
	args["Clause"] = clause(reason, reason.Effect, args["Move"])
	switch reason.Key.Number - reason.First.Number {
	case 0:
		return args["Clause"]
	case 1:
		return Format("why.then", args)
	default:
		return Format("why.later", args)
	}
}

// clause says what a move does.
func clause(reason explain.Reason, effect explain.Effect, move string) string {
	return Format("does."+Key(effect.Idea), effectArgs(reason, effect, move))
}

// heading names a reason's idea, with no move in it.
func heading(reason explain.Reason) string {
	args := Args{}
	if reason.Idea.Theme().IsQuiet() {
		return Get("heading." + Key(reason.Kind))
	}
	args["Name"] = tacticName(reason)
	switch {
	case reason.Kind == explain.FacesMate:
		return Format("why.faces", args)
	case reason.Kind.IsMiss():
		return Format("why.misses", args)
	case reason.Ignored:
		return Format("why.ignores", args)
	default:
		return Format("why.allows", args)
	}
}

// tacticName names a tactic, and the mate that it leads to.
func tacticName(reason explain.Reason) string {
	args := Args{"Count": Number(reason.MateIn)}
	theme := reason.Idea.Theme()
	if theme != "" {
		args["Name"] = Get("tactic." + Key(reason.Idea))
	}
	named := slices.Contains(namedMates, theme)
	switch {
	case reason.MateIn == 0, named && reason.MateIn == 1:
		return args["Name"]
	case reason.Rules == board.KingCapture:
		args["Mate"] = Format("why.mate.king-capture", args)
	case named:
		return Format("why.mate.named", args)
	case reason.MateIn == 1:
		args["Mate"] = Get("why.mate.at-once")
	default:
		args["Mate"] = Format("why.mate", args)
	}
	switch theme {
	case "":
		return args["Mate"]
	case "hanging":
		return Format("why.mate.hanging", args)
	case "pin":
		args["Name"] = Get("tactic.pin")
	}
	return Format("why.mate.by", args)
}

// gist says in a few words what is wrong with a move, with no move in them. It is empty if there is no reason.
func gist(reason explain.Reason) string {
	switch {
	case reason.Kind == "", reason.Kind == explain.Unexplained:
		return ""
	case reason.Idea == "" && reason.MateIn == 0, slices.Contains([]explain.Kind{explain.IgnoresThreat, explain.BadTrade, explain.AllowsPerpetual}, reason.Kind):
		return Get("gist." + Key(reason.Kind))
	case slices.Contains(plainCaptures, reason.Idea.Theme()) && reason.MateIn == 0 && !reason.Kind.IsMiss():
		return Get("gist." + Key(reason.Kind))
	default:
		return heading(reason)
	}
}

// Warning tells a player what their last move overlooked, and where to look. It gives away neither the reply nor a better move.
func Warning(reason explain.Reason, now *board.Position) string {
	warning := cmp.Or(gist(reason), Get("gist.unexplained")) + "."
	for _, target := range slices.Concat(reason.Reply.Targets, reason.Targets) {
		if !reason.Kind.IsMiss() && target.Piece.Color() == reason.Mover && now.PieceAt(target.Square) == target.Piece {
			return sentences(warning, Format("coach.look-at", Args{"Target": pieceOn(target)}))
		}
	}
	return warning
}
