package uci

import (
	"slices"
	"strconv"

	"rookery/core/board"
	"rookery/core/search"
)

// infoParser gathers the info lines of one search into a report.
type infoParser struct {
	root    board.Position
	multiPV int
	report  search.Report
}

// read takes the words after "info", and reports whether they changed a line.
func (p *infoParser) read(words []string) bool {
	line := search.Line{Score: search.Score{View: p.root.Turn()}}
	rank, scored, exact := 1, false, true
	for at := 0; at < len(words) && words[at] != "string"; at++ {
		keyword, rest := words[at], words[at+1:]
		switch keyword {
		case "pv":
			line.Moves = legalPrefix(p.root, rest)
		case "lowerbound", "upperbound":
			exact = false
		}
		if len(rest) == 0 {
			break
		}
		if keyword == "nodes" {
			if nodes, err := strconv.ParseUint(rest[0], 10, 64); err == nil {
				p.report.Nodes = search.Nodes(nodes)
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
			p.report.SelDepth = max(p.report.SelDepth, search.Depth(number))
		case "hashfull":
			p.report.HashFull = max(0, min(number, 1000))
		case "multipv":
			rank = max(1, number)
		case "cp":
			line.Score.Centipawns, scored = search.Centipawns(number), true
		case "mate":
			line.Score.MateIn, scored = number, number != 0
		}
	}
	if len(line.Moves) == 0 || rank > p.multiPV {
		return false
	}
	if rank == 1 {
		p.report.Move = line.Moves[0]
	}
	if !scored || !exact {
		return false
	}
	p.insertLine(rank-1, line)
	return true
}

// insertLine keeps one line for each first move while a new depth replaces the last.
func (p *infoParser) insertLine(at int, line search.Line) {
	lines := slices.Clone(p.report.Lines) // earlier reports keep theirs
	old := slices.IndexFunc(lines, func(l search.Line) bool { return l.Moves[0] == line.Moves[0] })
	if old >= 0 {
		lines = slices.Delete(lines, old, old+1)
	}
	lines = slices.Insert(lines, min(at, len(lines)), line)
	p.report.Lines = lines[:min(len(lines), p.multiPV)]
	p.report.SelDepth = max(p.report.SelDepth, line.Depth)
	if p.report.Move == board.NoMove {
		p.report.Move = line.Moves[0]
	}
}

// legalPrefix truncates a PV at an illegal move instead of refusing it: engines read
// their PV from a hash table, in which entries collide.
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
