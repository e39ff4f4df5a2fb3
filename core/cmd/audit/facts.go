package main

import (
	"regexp"
	"slices"
	"strings"

	"rookery/core/board"
)

// fact is a claim that the board alone decides. Its squares are those that its words name, in order.
type fact struct {
	claim string
	words *regexp.Regexp
	holds func(s scene, at []board.Square) bool
}

// phrase reads @ as a piece and its square, and # as a square.
func phrase(words string) *regexp.Regexp {
	return regexp.MustCompile(strings.NewReplacer("@", `the \w+ on ([a-h][1-8])`, "#", `([a-h][1-8])`).Replace(words))
}

var facts = []fact{
	{"attacks both", phrase(`attacks both @ and @`), func(s scene, at []board.Square) bool {
		return sees(&s.after, s.landing(), at[0]) && sees(&s.after, s.landing(), at[1])
	}},
	{"attacks", phrase(`(?:attacks|goes after|challenges|strikes at|undermines|offers a trade with) @`), func(s scene, at []board.Square) bool {
		return sees(&s.after, s.landing(), at[0])
	}},
	{"threatens", phrase(`threatens (?:both )?@(?: and @)?`), func(s scene, at []board.Square) bool {
		return !slices.ContainsFunc(at, func(target board.Square) bool { return bearingOn(&s.after, target, s.mover()) == 0 })
	}},
	{"threatens mate", phrase(`threatens checkmate on #`), threatensMate},
	{"lines up", phrase(`(?:pins @ to|attacks @, with) @`), func(s scene, at []board.Square) bool { return seesThrough(&s.after, s.landing(), at[0], at[1]) }},
	{"is pinned", phrase(`@(?:, which)? is pinned to @`), func(s scene, at []board.Square) bool {
		return slices.ContainsFunc(slices.Collect(s.after.Side(s.mover()).All()), func(from board.Square) bool { return seesThrough(&s.after, from, at[0], at[1]) })
	}},
	{"discovers", phrase(`opens the line from @ to @`), func(s scene, at []board.Square) bool {
		return sees(&s.after, at[0], at[1]) && !sees(&s.before, at[0], at[1])
	}},
	{"discovers", phrase(`uncovers (?:a check|another) from @`), func(s scene, at []board.Square) bool {
		return sees(&s.after, at[0], s.after.King(s.mover().Other())) && at[0] != s.landing()
	}},
	{"checks", phrase(`gives check|checks the king|run of checks|into the check`), func(s scene, _ []board.Square) bool { return s.after.KingAttacked(s.mover().Other()) }},
	{"takes", phrase(`(?:\d[+]?|which|This) (?:takes|trades off) @`), func(s scene, at []board.Square) bool {
		return s.before.Side(s.mover().Other()).Has(at[0]) && !s.after.Side(s.mover().Other()).Has(at[0])
	}},
	{"undefended", phrase(`nothing defends|undefended`), func(s scene, _ []board.Square) bool {
		return s.before.Captured(s.move) != board.NoPiece && bearingOn(&s.after, s.landing(), s.mover().Other()) == 0
	}},
	{"outnumbered", phrase(`more attackers than defenders`), func(s scene, _ []board.Square) bool {
		return bearingOn(&s.before, s.landing(), s.mover()) > bearingOn(&s.before, s.landing(), s.mover().Other())
	}},
	{"cheaper", phrase(`cheaper piece`), func(s scene, _ []board.Square) bool {
		return worth[s.before.PieceAt(s.move.From()).Kind()] < worth[s.before.Captured(s.move).Kind()]
	}},
	{"trapped", phrase(`leaves @ trapped`), isTrapped},
	{"is a guard", phrase(`draws @ away from (?:@|#)`), func(s scene, at []board.Square) bool { return guards(&s.after, at[0], at[1]) }},
	{"is a guard", phrase(`(?:takes @, which guards|cuts @ off from) (?:@|#)`), func(s scene, at []board.Square) bool { return sees(&s.before, at[0], at[1]) }},
	{"is no guard", phrase(`@ no longer guards #`), func(s scene, at []board.Square) bool {
		return s.landing() == at[1] && !sees(&s.before, at[0], at[1])
	}},
	{"defends", phrase(`which (?:defends @|guards #\.)`), func(s scene, at []board.Square) bool {
		return s.before.Captured(s.move) != board.NoPiece && sees(&s.before, s.landing(), at[0]) || sees(&s.after, s.landing(), at[0])
	}},
	{"out of danger", phrase(`moves @ out of danger`), func(s scene, at []board.Square) bool {
		return s.move.From() == at[0] && bearingOn(&s.before, at[0], s.mover().Other()) > 0
	}},
	{"outpost", phrase(`on #, where no pawn can`), func(s scene, at []board.Square) bool { return !s.hasPawnAhead(&s.after, at[0], 1) }},
	{"passed pawn", phrase(`advances the passed pawn`), func(s scene, _ []board.Square) bool { return !s.hasPawnAhead(&s.after, s.landing(), 0) }},
	{"passed pawn", phrase(`a passed pawn on #`), func(s scene, at []board.Square) bool {
		return s.soon(func(p *board.Position) bool {
			return p.Pieces(s.mover(), board.Pawn).Has(at[0]) && !s.hasPawnAhead(p, at[0], 0)
		})
	}},
	{"isolated pawn", phrase(`an isolated pawn on #`), func(s scene, at []board.Square) bool {
		return s.soon(func(p *board.Position) bool {
			return p.PieceAt(at[0]).Kind() == board.Pawn && len(pawnsAround(p, p.PieceAt(at[0]).Color(), at[0], 1, 1)) == 0
		})
	}},
	{"open file", phrase(`rook on the open`), func(s scene, _ []board.Square) bool {
		return s.after.OfKind(board.Pawn)&s.landing().File().Squares() == 0
	}},
}

// guards looks through a pawn that stands next to the square, since that may be about to promote there.
func guards(p *board.Position, from, to board.Square) bool {
	return p.PieceAt(from).Attacks(from, p.Occupied()&^(p.OfKind(board.Pawn)&board.KingAttacks(to))).Has(to) || sees(p, from, to)
}

func threatensMate(s scene, at []board.Square) bool {
	passed := s.after
	passed.PassUnchecked()
	return slices.ContainsFunc(passed.AppendMoves(nil), func(move board.Move) bool {
		return move.Landing() == at[0] && strings.HasSuffix(passed.SAN(move), "#")
	})
}

// isTrapped wants the piece attacked where it stands and wherever it goes, unless it takes its worth there.
func isTrapped(s scene, at []board.Square) bool {
	return bearingOn(&s.after, at[0], s.mover()) > 0 && !slices.ContainsFunc(s.after.AppendMoves(nil), func(move board.Move) bool {
		fled := s.after.AfterUnchecked(move)
		return move.From() == at[0] && (bearingOn(&fled, move.To(), s.mover()) == 0 || worth[s.after.Captured(move).Kind()] >= worth[s.after.PieceAt(at[0]).Kind()])
	})
}

// checkOnBoard checks each sentence's moves, pieces and facts. Where it skips a move, one way of getting there must make them all true.
func (r remark) checkOnBoard() (verdicts []verdict) {
	for at, sentence := range r.sentences {
		best := []verdict{{"legal moves", at, false}}
		for i, s := range r.scenes(sentence) {
			found := append(s.check(sentence, at), verdict{"pieces named", at, s.hasPieces(sentence) || sceneOf(r.before, r.played).hasPieces(sentence)})
			if i == 0 || failures(found) < failures(best) {
				best = found
			}
			if failures(best) == 0 {
				break
			}
		}
		verdicts = append(verdicts, best...)
	}
	return verdicts
}

func (s scene) check(sentence string, number int) (verdicts []verdict) {
	for _, f := range facts {
		match := f.words.FindStringSubmatch(sentence)
		if match == nil {
			continue
		}
		var squares []board.Square
		for _, name := range match[1:] {
			if name != "" {
				squares = append(squares, squareOf(name))
			}
		}
		verdicts = append(verdicts, verdict{f.claim, number, f.holds(s, squares)})
	}
	return verdicts
}

func failures(verdicts []verdict) int {
	return len(slices.DeleteFunc(slices.Clone(verdicts), func(v verdict) bool { return v.holds }))
}
