package puzzles

import (
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
)

// row is a puzzle's stored form: its ID, rating, themes, FEN, mistake, solution and alternatives, with tabs between them.
// Blocks and the keys of attempts have it, so a failed puzzle comes back even when its file has been removed.
type row string

const rowFields = 7

func (p *Puzzle) row() row {
	moves, mistake := p.movesText(), ""
	if p.Mistake != board.NoMove {
		mistake, moves, _ = strings.Cut(moves, " ")
	}
	alternatives := make([]string, len(p.Alternatives))
	for i, move := range p.Alternatives {
		alternatives[i] = p.Setup().Current().UCI(move)
	}
	return row(strings.Join([]string{string(p.ID), strconv.Itoa(int(p.Rating)), p.themesText(), p.Start.FEN(), mistake, moves, strings.Join(alternatives, " ")}, "\t"))
}

// Identity tells puzzles apart. An ID alone does not, since people number their own files alike.
type Identity struct {
	id  ID
	fen string
}

func (p *Puzzle) identity() Identity { return Identity{p.ID, p.Start.FEN()} }

// summary reads the ID, rating and themes alone, which is far quicker.
func (r row) summary() (Puzzle, Identity) {
	id, rest, _ := strings.Cut(string(r), "\t")
	rating, rest, _ := strings.Cut(rest, "\t")
	themes, rest, _ := strings.Cut(rest, "\t")
	fen, _, _ := strings.Cut(rest, "\t")
	number, _ := strconv.Atoi(rating) // A row has a checksum, so it is as it was written.
	return Puzzle{ID: ID(id), Rating: record.Rating(number), Themes: themesIn(themes)}, Identity{ID(id), fen}
}

func (r row) puzzle() (Puzzle, error) {
	fields := strings.Split(string(r), "\t")
	if len(fields) != rowFields {
		return Puzzle{}, ErrColumns
	}
	fen, mistake, solution, alternatives := fields[3], fields[4], fields[5], fields[6]
	puzzle, err := parse(fen, mistake+" "+solution, mistake != "")
	if err != nil {
		return Puzzle{}, err
	}
	summary, _ := r.summary()
	puzzle.ID, puzzle.Rating, puzzle.Themes = summary.ID, summary.Rating, summary.Themes
	for text := range strings.FieldsSeq(alternatives) {
		move, err := puzzle.Setup().Current().ParseUCI(text)
		if err != nil {
			return Puzzle{}, err
		}
		puzzle.Alternatives = append(puzzle.Alternatives, move)
	}
	return puzzle, nil
}

func themesIn(text string) (themes []Theme) {
	for theme := range strings.FieldsSeq(text) {
		themes = append(themes, Theme(theme))
	}
	return themes
}
