package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/cmd/internal/sample"
	"rookery/core/search"
)

// label has the teacher search each move to depth 1. Such a line ends in a quiet
// position, and its score is the teacher's opinion of that position.
//
// All commands go at once and the answers go to a file. Waiting for each answer, as
// the UCI client does, would take longer than the searches.
func label(ctx context.Context, teacher string, requests []request) ([]sample.Group, error) {
	answers, err := os.CreateTemp("", "datagen")
	if err != nil {
		return nil, err
	}
	defer func() { _, _ = answers.Close(), os.Remove(answers.Name()) }() // It is only scratch space.

	process := exec.CommandContext(ctx, teacher)
	process.Stdin, process.Stdout = commands(requests), answers
	if err := process.Run(); err != nil {
		return nil, fmt.Errorf("running %s: %w", teacher, err)
	}
	if _, err := answers.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	return readAnswers(answers, requests)
}

func commands(requests []request) io.Reader {
	var text bytes.Buffer
	fmt.Fprintf(&text, "setoption name Hash value 1\nsetoption name UCI_Chess960 value true\nsetoption name MultiPV value %d\n", movesPerPosition)
	for i := range requests {
		// The engine allows for the half-move clock by itself, so the scores must not.
		setup := requests[i].position.Setup()
		setup.HalfMoves = 0
		text.WriteString("position fen " + setup.FEN() + "\ngo depth 1 searchmoves")
		for _, m := range requests[i].moves {
			text.WriteString(" " + m.Request().String())
		}
		text.WriteByte('\n')
	}
	// This waits for the last search, which the end of the input would stop.
	text.WriteString("ucinewgame\n")
	return &text
}

func readAnswers(answers io.Reader, requests []request) ([]sample.Group, error) {
	groups := make([]sample.Group, 0, len(requests))
	var lines []sample.Line
	scanner := bufio.NewScanner(answers)
	for len(groups) < len(requests) && scanner.Scan() {
		text, root := scanner.Text(), requests[len(groups)].position
		if strings.HasPrefix(text, "bestmove") {
			groups, lines = append(groups, sample.Group{Root: root, Lines: lines}), nil
		} else if _, scored, found := strings.Cut(text, " score cp "); found {
			end := root
			line, err := parseLine(&end, scored)
			if err != nil {
				return nil, fmt.Errorf("the answer %q in %s: %w", text, root.FEN(), err)
			}
			if isQuiet(&end) {
				lines = append(lines, line)
			}
		}
	}
	if len(groups) < len(requests) {
		return nil, errors.Join(scanner.Err(), fmt.Errorf("the teacher answered %d searches of %d", len(groups), len(requests)))
	}
	return groups, nil
}

// parseLine reads an info line from its score on, and plays its moves.
func parseLine(position *board.Position, text string) (line sample.Line, err error) {
	number, _, _ := strings.Cut(text, " ")
	score, err := strconv.ParseInt(number, 10, 16)
	if err != nil {
		return line, err
	}
	line.Score = search.Centipawns(score)
	_, moves, _ := strings.Cut(text, " pv ")
	for word := range strings.FieldsSeq(moves) {
		m, err := position.ParseUCI(word)
		if err != nil {
			return line, err
		}
		position.PlayUnchecked(m)
		line.Moves, line.Score = append(line.Moves, m), -line.Score
	}
	return line, nil
}
