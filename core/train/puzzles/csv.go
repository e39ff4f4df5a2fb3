package puzzles

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// header names the columns of Lichess's file.
var header = []string{"PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays", "Themes", "GameUrl", "OpeningTags"}

// RowError is a line of a file that holds no puzzle. The rest of the file can still be read.
type RowError struct {
	Line int
	Err  error
}

func (e *RowError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *RowError) Unwrap() error { return e.Err }

// The faults of a row, apart from those of a FEN or a move.
var (
	ErrColumns    = errors.New("columns are missing")
	ErrNoSolution = errors.New("there is no solution")
	ErrRating     = errors.New("the rating is not a number from 1 to 4000")
)

var (
	notLetters = regexp.MustCompile(`\PL`)
	// thousands is a rating as a spreadsheet may write it. No rating is as low as 1.234.
	thousands = regexp.MustCompile(`^(\d)\D(\d{3})$`)
)

// columns says where a file has each value, or -1.
type columns struct{ id, fen, moves, rating, themes int }

func columnsOf(row []string) columns {
	at := func(name string) int {
		return slices.IndexFunc(row, func(cell string) bool { return strings.EqualFold(notLetters.ReplaceAllString(cell, ""), name) })
	}
	return columns{at("PuzzleId"), at("FEN"), at("Moves"), at("Rating"), at("Themes")}
}

// ReadCSV yields the puzzles of a text in Lichess's form, and a *RowError for each row that is none. Any other error ends it.
// The header may be missing, or have the columns in another order. A puzzle with no ID or rating is left without.
func ReadCSV(text io.Reader, separator rune) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		rows, layout := csv.NewReader(text), columnsOf(header)
		rows.Comma, rows.FieldsPerRecord, rows.ReuseRecord = separator, -1, true
		for {
			row, err := rows.Read()
			var puzzle Puzzle
			switch broken, isBroken := errors.AsType[*csv.ParseError](err); {
			case errors.Is(err, io.EOF):
				return
			case isBroken:
				err = &RowError{broken.StartLine, broken.Err}
			case err != nil:
				yield(Puzzle{}, err)
				return
			case !slices.ContainsFunc(row, func(cell string) bool { return strings.TrimSpace(cell) != "" }):
				continue
			default:
				if puzzle, err = layout.parse(row); err == nil {
					break
				}
				if named := columnsOf(row); named.fen >= 0 && named.moves >= 0 {
					layout = named
					continue
				}
				line, _ := rows.FieldPos(0)
				err = &RowError{line, err}
			}
			if !yield(puzzle, err) {
				return
			}
		}
	}
}

func (c columns) parse(row []string) (Puzzle, error) {
	if len(row) <= max(c.fen, c.moves) {
		return Puzzle{}, ErrColumns
	}
	cell := func(at int) string {
		if at < 0 || at >= len(row) {
			return ""
		}
		return strings.TrimSpace(row[at])
	}
	puzzle, err := parse(cell(c.fen), cell(c.moves), true)
	if err != nil {
		return Puzzle{}, err
	}
	puzzle.ID, puzzle.Themes = ID(strings.Join(strings.Fields(cell(c.id)), " ")), themesIn(cell(c.themes))
	if text := cell(c.rating); text != "" {
		rating, err := strconv.ParseFloat(thousands.ReplaceAllString(text, "$1$2"), 64)
		if err != nil || !(rating >= 1 && rating <= float64(MaxRating)) {
			return Puzzle{}, ErrRating
		}
		puzzle.Rating = record.Rating(rating)
	}
	return puzzle, nil
}

// parse reads a puzzle whose moves are in coordinates, and may begin with the mistake.
func parse(fen, moves string, hasMistake bool) (Puzzle, error) {
	start, err := board.ParseFEN(board.Standard, fen)
	if err != nil {
		return Puzzle{}, err
	}
	puzzle, position := Puzzle{Start: start}, start
	for text := range strings.FieldsSeq(moves) {
		move, err := position.ParseUCI(text)
		if err != nil {
			return Puzzle{}, &MoveError{text, err}
		}
		position.PlayUnchecked(move)
		puzzle.Solution = append(puzzle.Solution, move)
	}
	if hasMistake && len(puzzle.Solution) > 0 {
		puzzle.Mistake, puzzle.Solution = puzzle.Solution[0], puzzle.Solution[1:]
	}
	if puzzle.Solution = endingWithSolver(puzzle.Solution); len(puzzle.Solution) == 0 {
		return Puzzle{}, ErrNoSolution
	}
	return puzzle, nil
}

// MoveError is a move of a solution that cannot be played.
type MoveError struct {
	Move string
	Err  error
}

func (e *MoveError) Error() string { return fmt.Sprintf("%s: %v", e.Move, e.Err) }

func (e *MoveError) Unwrap() error { return e.Err }

// endingWithSolver drops a last reply, which nobody would have to find.
func endingWithSolver(line []board.Move) []board.Move {
	return line[:max(0, len(line)-1+len(line)%2)]
}

func (p *Puzzle) movesText() string {
	return strings.Join(search.Game{Start: p.Start, Moves: slices.Concat(p.Setup().Moves, p.Solution)}.UCIMoves(), " ")
}

func (p *Puzzle) themesText() string {
	var text strings.Builder
	for _, theme := range p.Themes {
		text.WriteString(" " + string(theme))
	}
	return strings.TrimPrefix(text.String(), " ")
}

// WriteCSV writes a header and puzzles in Lichess's form. Each must begin with a Mistake.
func WriteCSV(out io.Writer, puzzles []Puzzle) error {
	// A predicted rating is out by about this much. Nobody's votes or plays are counted.
	const deviation, popularity, plays = "300", "0", "0"
	rows := [][]string{header}
	for _, p := range puzzles {
		rows = append(rows, []string{string(p.ID), p.Start.FEN(), p.movesText(), strconv.Itoa(int(p.Rating)), deviation, popularity, plays, p.themesText(), "", ""})
	}
	return csv.NewWriter(out).WriteAll(rows)
}
