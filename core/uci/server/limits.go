package server

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"rookery/core/board"
	"rookery/core/search"
)

// goParams are the arguments of a go command.
type goParams struct {
	limits           search.Limits
	infinite, ponder bool
}

// parseGo returns usable parameters even with errors, since a GUI waits for ever for its bestmove.
func parseGo(position *board.Position, words []string) (p goParams, errs []error) {
	listingMoves := false
	for at := 0; at < len(words); at++ {
		word := words[at]
		set := p.setter(word)
		switch {
		case set != nil:
			number, err := numberAt(words, at+1)
			if err != nil {
				errs = append(errs, fmt.Errorf("go %s needs a whole number", word))
			} else {
				at++
			}
			set(number)
		case word == "infinite":
			p.infinite = true
		case word == "ponder":
			p.ponder = true
		case word == "searchmoves":
			listingMoves = true
		case !listingMoves:
			errs = append(errs, fmt.Errorf("go does not know %.80q", word))
		default:
			if move, err := position.ParseUCI(word); err != nil {
				errs = append(errs, fmt.Errorf("searchmoves %.80q: %w", word, err))
			} else if !slices.Contains(p.limits.SearchMoves, move) {
				p.limits.SearchMoves = append(p.limits.SearchMoves, move)
			}
		}
	}
	l := &p.limits
	if p.infinite {
		l.MoveTime, l.Left = 0, [2]time.Duration{}
	}
	if l.Depth == 0 && l.Nodes == 0 && l.MateIn == 0 && l.MoveTime == 0 && l.Left[position.Turn()] == 0 {
		p.infinite = true
	}
	return p, errs
}

// numberAt clamps a number that is out of range.
func numberAt(words []string, at int) (int64, error) {
	if at >= len(words) {
		return 0, strconv.ErrSyntax
	}
	number, err := strconv.ParseInt(words[at], 10, 64)
	if errors.Is(err, strconv.ErrRange) {
		return number, nil
	}
	return number, err
}

// setter returns nil for a word that takes no number. A limit is at least one,
// since zero would mean none, and GUIs do send a clock that has run out.
func (p *goParams) setter(keyword string) func(int64) {
	count := func(n int64) int { return int(max(1, min(n, math.MaxInt16))) }
	duration := func(least, n int64) time.Duration {
		return time.Duration(max(least, min(n, math.MaxInt32))) * time.Millisecond
	}
	switch l := &p.limits; keyword {
	case "wtime":
		return func(n int64) { l.Left[board.White] = duration(1, n) }
	case "btime":
		return func(n int64) { l.Left[board.Black] = duration(1, n) }
	case "winc":
		return func(n int64) { l.Increment[board.White] = duration(0, n) }
	case "binc":
		return func(n int64) { l.Increment[board.Black] = duration(0, n) }
	case "movetime":
		return func(n int64) { l.MoveTime = duration(1, n) }
	case "movestogo":
		return func(n int64) { l.MovesToGo = int(max(0, min(n, math.MaxInt16))) }
	case "depth":
		return func(n int64) { l.Depth = search.Depth(count(n)) }
	case "mate":
		return func(n int64) { l.MateIn = count(n) }
	case "nodes":
		return func(n int64) { l.Nodes = search.Nodes(max(1, n)) }
	default:
		return nil
	}
}
