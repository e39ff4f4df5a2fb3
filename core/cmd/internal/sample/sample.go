// Package sample is the file in which self-play hands positions to the tuner.
package sample

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/internal/alphabeta"
	"rookery/core/search"
)

// Sample is a position with its search score and the game's result, both for White.
type Sample struct {
	Position board.Position
	Score    search.Centipawns
	// Points is 1, 0.5 or 0.
	Points float64
}

// String returns the sample's line: FEN;score;points.
func (s *Sample) String() string {
	return fmt.Sprintf("%s;%d;%g", s.Position.FEN(), s.Score, s.Points)
}

// Read calls each for every line.
func Read(in io.Reader, each func(*Sample)) error {
	lines := bufio.NewScanner(in)
	for number := 1; lines.Scan(); number++ {
		s, err := parse(lines.Text())
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		each(&s)
	}
	return lines.Err()
}

func parse(line string) (s Sample, err error) {
	fields := strings.Split(line, ";")
	if len(fields) != 3 {
		return s, fmt.Errorf("%q is not FEN;score;points", line)
	}
	s.Position, err = board.ParseFEN(board.Standard, fields[0])
	if err != nil {
		return s, err
	}
	score, err := strconv.Atoi(fields[1])
	if err != nil {
		return s, err
	}
	s.Score = search.Centipawns(score)
	s.Points, err = strconv.ParseFloat(fields[2], 64)
	return s, err
}

// IsQuiet reports whether a position, in which a move was chosen, suits a static evaluation.
func IsQuiet(p *board.Position, chosen board.Move) bool {
	if p.IsTactical(chosen) || p.KingAttacked(p.Turn()) {
		return false
	}
	var buffer [board.MoveCapacity]board.Move
	for _, m := range p.AppendTacticalMoves(buffer[:0]) {
		// A hanging pawn is seldom really free, but a hanging piece means a combination.
		if alphabeta.SEEAtLeast(p, m, 200) {
			return false
		}
	}
	return true
}
