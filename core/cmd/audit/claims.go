package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/search"
)

// claim is something that takes an engine to check.
type claim struct {
	claim string
	words *regexp.Regexp
	holds func(j *judge, sentence string, match []string) bool
}

var claims = []claim{
	{"the better move is better", regexp.MustCompile(`^(?:Better was|This (?:misses|leaves (?:a piece passive|the king idle)))|would have`), (*judge).isBetter},
	{"the reply punishes", regexp.MustCompile(`^This (?:allows|ignores|lets|leaves the \w+ on|loses|runs|gives|opens|weakens|exposes|takes with)`), (*judge).punishes},
	{"mate", regexp.MustCompile(`mate in (\d+) moves|mate (at once)`), (*judge).mates},
	{"wins against every defence", regexp.MustCompile(`^(?:White|Black|That) wins ([^:.]+)`), (*judge).winsAlways},
	{"wins against the best defence", regexp.MustCompile(`line (?:White|Black) gets ([^.]+)`), (*judge).winsAtBest},
	{"zugzwang", regexp.MustCompile(`zugzwang`), (*judge).isZugzwang},
	{"draw", regexp.MustCompile(`force a draw|allows a draw|(?:to|with) a draw`), (*judge).draws},
}

// noise is how far two searches of one position may differ, in winning chances.
const noise search.WinChance = 1

// isBetter fails if the move is worse than the one played. A sentence without a move has nothing to fail.
func (j *judge) isBetter(sentence string, _ []string) bool {
	quotes, side := quotesIn(sentence), j.before.Turn()
	if len(quotes) == 0 {
		return true
	}
	better, legal := j.upTo(quotes[0])
	return legal && search.ChanceOf(j.score(better, side)) > search.ChanceOf(j.score(j.then(j.played), side))-noise
}

// punishes fails if the reply is a mistake, and leaves the player better off than the best move would have.
func (j *judge) punishes(sentence string, _ []string) bool {
	const mistake search.WinChance = 10
	quotes, side := quotesIn(sentence), j.before.Turn()
	if len(quotes) == 0 {
		return true
	}
	replied, legal := j.upTo(quotes[0])
	if !legal {
		return true // It comes later in the line.
	}
	chance := search.ChanceOf(j.score(replied, side))
	return chance < search.ChanceOf(j.score(j.then(j.played), side))+mistake || chance < search.ChanceOf(j.score(j.game, side))
}

func (j *judge) mates(sentence string, match []string) bool {
	moves, _ := strconv.Atoi(match[1]) // At once leaves none after the first.
	first := quotesIn(sentence)[0]
	game, legal := j.upTo(first)
	if !legal || moves <= 1 {
		return legal && strings.HasSuffix(first.san, "#")
	}
	return slices.ContainsFunc(j.lines(game, 1), func(line search.Line) bool {
		left := line.Score.For(first.side).MateIn
		return left > 0 && left < moves
	})
}

var amounts = regexp.MustCompile(`(a|\d+) (pawn|knight|bishop|rook|queen)`)

// netOf reads "a rook and 2 pawns for a knight", or "material", in pawns.
func netOf(words string) (net int) {
	won, lost, _ := strings.Cut(words, " for ")
	for i, part := range []string{won, lost} {
		for _, match := range amounts.FindAllStringSubmatch(part, -1) {
			count, _ := strconv.Atoi(match[1]) // "a" gives 0.
			net += (1 - 2*i) * max(1, count) * worth[kinds[match[2]]]
		}
	}
	return max(1, net)
}

func (j *judge) winsAlways(_ string, match []string) bool {
	return j.wins(netOf(match[1]), board.MoveCapacity)
}

func (j *judge) winsAtBest(_ string, match []string) bool { return j.wins(netOf(match[1]), 1) }

// wins tries the best few defences to the remark's first move. Each must lose the material in the engine's
// line, to within a pawn of a piece, or be worse than the alternative by as much as that is worth.
func (j *judge) wins(net, defences int) bool {
	const pawn = 100
	quotes := quotesIn(j.sentences[0])
	winner, alternative := j.before.Turn().Other(), j.game
	game := j.then(j.played)
	if len(quotes) > 0 {
		if quotes[0].side != winner {
			winner, alternative = quotes[0].side, game
		}
		if replied, legal := j.upTo(quotes[0]); legal {
			game = replied
		}
	}
	if game.Current().Turn() == winner { // The sentence leaves the reply to the reader.
		defences = 1
	}
	wanted, otherwise := lead(&j.before, winner)+max(1, net-1), j.score(alternative, winner)
	return !slices.ContainsFunc(j.lines(game, min(defences, len(game.Current().AppendMoves(nil)))), func(line search.Line) bool {
		return !reaches(*game.Current(), line.Moves, winner, wanted) && valueOf(line.Score, winner)-otherwise < search.Centipawns(net*pawn)
	})
}

func lead(p *board.Position, side board.Color) (pawns int) {
	for kind, value := range worth {
		pawns += value * (p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count())
	}
	return pawns
}

// reaches reports whether a side has a lead in material at some point of a line where it is to move, and so has kept it.
func reaches(p board.Position, line []board.Move, side board.Color, wanted int) bool {
	for _, move := range line {
		if p.PlayUnchecked(move); p.Turn() == side && lead(&p, side) >= wanted {
			return true
		}
	}
	return false
}

// isZugzwang wants some way to the position in which passing is far better than any move.
func (j *judge) isZugzwang(sentence string, _ []string) bool {
	const farBetter search.WinChance = 10
	const mostTried = 40
	scenes := j.scenes(sentence)
	return len(scenes) == 0 || slices.ContainsFunc(scenes[:min(len(scenes), mostTried)], func(s scene) bool {
		passed, err := search.AfterPass(&s.after)
		defender := s.after.Turn()
		return err == nil && search.ChanceOf(j.score(passed, defender))-search.ChanceOf(j.score(search.Game{Start: s.after}, defender)) >= farBetter
	})
}

// draws fails if the side that is said to draw is lost.
func (j *judge) draws(sentence string, _ []string) bool {
	const lost = -100
	game, side := j.then(j.played), j.before.Turn().Other()
	if quotes := quotesIn(sentence); len(quotes) > 0 {
		game, _ = j.upTo(quotes[0]) // The board has checked that it is legal.
		side = quotes[0].side
	}
	return j.score(game, side) > lost
}
