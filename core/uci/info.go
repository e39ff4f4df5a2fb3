package uci

import (
	"slices"
	"strconv"

	"rookery/core/board"
	"rookery/core/search"
)

// findings gathers the info lines of one search into a report.
type findings struct {
	root   board.Position
	wanted int // lines
	report search.Report
}

// read takes the words after "info", and reports whether they changed a line.
func (f *findings) read(words []string) bool {
	line := search.Line{Score: search.Score{View: f.root.Turn()}}
	rank, scored, exact := 1, false, true
	for at := 0; at < len(words) && words[at] != "string"; at++ {
		keyword, rest := words[at], words[at+1:]
		switch keyword {
		case "pv":
			line.Moves = legalPrefix(f.root, rest)
		case "lowerbound", "upperbound":
			exact = false
		}
		if len(rest) == 0 {
			break
		}
		if keyword == "nodes" {
			if nodes, err := strconv.ParseUint(rest[0], 10, 64); err == nil {
				f.report.Nodes = search.Nodes(nodes)
			}
			continue
		}
		wide, err := strconv.ParseInt(rest[0], 10, 32)
		if err != nil {
			continue
		}
		switch number := int(wide); keyword {
		case "depth":
			line.Depth = search.Depth(max(0, number))
		case "seldepth":
			f.report.Deepest = max(f.report.Deepest, search.Depth(number))
		case "hashfull":
			f.report.TableFull = max(0, min(number, 1000))
		case "multipv":
			rank = max(1, number)
		case "cp":
			line.Score.Centipawns, scored = search.Centipawns(number), true
		case "mate":
			line.Score.MateIn, scored = number, number != 0
		}
	}
	if len(line.Moves) == 0 || rank > f.wanted {
		return false
	}
	if rank == 1 {
		f.report.Move = line.Moves[0]
	}
	if !scored || !exact {
		return false
	}
	f.place(rank-1, line)
	return true
}

// place keeps one line for each first move while a new depth replaces the last.
func (f *findings) place(at int, line search.Line) {
	lines := slices.Clone(f.report.Lines) // earlier reports keep theirs
	old := slices.IndexFunc(lines, func(l search.Line) bool { return l.Moves[0] == line.Moves[0] })
	if old >= 0 {
		lines = slices.Delete(lines, old, old+1)
	}
	lines = slices.Insert(lines, min(at, len(lines)), line)
	f.report.Lines = lines[:min(len(lines), f.wanted)]
	f.report.Deepest = max(f.report.Deepest, line.Depth)
	if f.report.Move == board.NoMove {
		f.report.Move = line.Moves[0]
	}
}

// legalPrefix cuts a variation short rather than refuse it: engines read theirs
// from a table in which entries collide.
func legalPrefix(position board.Position, words []string) []board.Move {
	var moves []board.Move
	for _, word := range words {
		move, err := position.ParseUCI(word)
		if err != nil {
			break
		}
		moves = append(moves, move)
		position.PlayUnchecked(move)
	}
	return moves
}
