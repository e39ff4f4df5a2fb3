package corpus

import (
	"encoding/csv"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"rookery/core/board"
	"rookery/core/record"
)

// Theme is one of Lichess's names for what a puzzle is about, such as "fork".
type Theme string

// Puzzle is a row of Lichess's puzzle file.
type Puzzle struct {
	ID string
	// FEN is the position before the mistake, which is the first of the moves. They are in UCI notation.
	FEN    string
	Moves  []string
	Rating record.Rating
	Themes []Theme
}

// IsHeldOut reports whether the puzzle is in the half that is only for measuring.
func (p Puzzle) IsHeldOut() bool { return crc32.ChecksumIEEE([]byte(p.ID))%2 == 0 }

// Mistake returns the game that has only the puzzle's first move.
func (p Puzzle) Mistake() (record.Record, error) {
	start, err := board.ParseFEN(board.Standard, p.FEN)
	if err != nil {
		return record.Record{}, err
	}
	request, err := board.ParseRequest(p.Moves[0])
	if err != nil {
		return record.Record{}, err
	}
	return record.New(start).Play(request)
}

// ReadPuzzles calls each for the puzzles of a .csv.zst file.
func ReadPuzzles(path string, each func(Puzzle)) error {
	const id, fen, moves, rating, themes = 0, 1, 2, 3, 7
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // It was only read.
	text, err := zstd.NewReader(file)
	if err != nil {
		return err
	}
	defer text.Close()
	rows := csv.NewReader(text)
	if header, err := rows.Read(); err != nil || len(header) <= themes || header[themes] != "Themes" {
		return errors.Join(fmt.Errorf("%s does not begin as Lichess's puzzle file does", path), err)
	}
	for {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		number, err := strconv.Atoi(row[rating])
		if err != nil {
			return fmt.Errorf("puzzle %s: %w", row[id], err)
		}
		puzzle := Puzzle{ID: row[id], FEN: row[fen], Moves: strings.Split(row[moves], " "), Rating: record.Rating(number)}
		for theme := range strings.FieldsSeq(row[themes]) {
			puzzle.Themes = append(puzzle.Themes, Theme(theme))
		}
		each(puzzle)
	}
}
