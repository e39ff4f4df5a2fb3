package puzzles

import (
	"bufio"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/search"
)

var (
	// epdPosition allows the move counters, which many files have.
	epdPosition = regexp.MustCompile(`^(\S+\s+\S+\s+\S+\s+[^\s;]+(?:\s+\d+\s+\d+)?)(.*)$`)
	epdQuoted   = regexp.MustCompile(`"[^"]*"`)
	moveNumber  = regexp.MustCompile(`^\d+\.+`)
)

// readEPD yields the positions that have a best move (bm) or a line (pv), and a *RowError for each that has neither.
func readEPD(text io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		lines := bufio.NewScanner(text)
		for number := 1; lines.Scan(); number++ {
			line := strings.TrimSpace(lines.Text())
			if line == "" || isRemark(line) {
				continue
			}
			puzzle, err := parseEPD(line)
			if err != nil {
				err = &RowError{number, err}
			}
			if !yield(puzzle, err) {
				return
			}
		}
		if lines.Err() != nil {
			yield(Puzzle{}, lines.Err())
		}
	}
}

func isRemark(line string) bool { return strings.ContainsAny(line[:1], "#%;") }

func parseEPD(line string) (Puzzle, error) {
	fen, operations := line, ""
	if parts := epdPosition.FindStringSubmatch(line); parts != nil {
		fen, operations = parts[1], epdQuoted.ReplaceAllString(parts[2], "")
	}
	start, err := board.ParseFEN(board.Standard, fen)
	if err != nil {
		return Puzzle{}, err
	}
	var best []board.Move
	variation := search.Game{Start: start}
	for operation := range strings.SplitSeq(operations, ";") {
		words := strings.Fields(strings.ReplaceAll(operation, ",", " "))
		if len(words) == 0 || words[0] != "bm" && words[0] != "pv" {
			continue
		}
		for _, word := range words[1:] {
			if word = moveNumber.ReplaceAllString(word, ""); word == "" {
				continue
			}
			position, list := &start, &best
			if words[0] == "pv" {
				position, list = variation.Current(), &variation.Moves
			}
			move, err := position.ParseSAN(word)
			if err != nil {
				return Puzzle{}, &MoveError{word, err}
			}
			*list = append(*list, move)
		}
	}
	puzzle := Puzzle{Start: start, Solution: endingWithSolver(variation.Moves)}
	if len(best) > 0 && (len(puzzle.Solution) == 0 || !slices.Contains(best, puzzle.Solution[0])) {
		puzzle.Solution = []board.Move{best[0]}
	}
	if len(puzzle.Solution) == 0 {
		return Puzzle{}, ErrNoSolution
	}
	puzzle.Alternatives = slices.DeleteFunc(best, func(move board.Move) bool { return move == puzzle.Solution[0] })
	return puzzle, nil
}
