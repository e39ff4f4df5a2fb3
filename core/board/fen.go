package board

import (
	"fmt"
	"strconv"
	"strings"
)

// FENField names a part of a FEN.
type FENField string

// The parts of a FEN that can be malformed.
const (
	FENFields    FENField = "number of fields"
	FENPlacement FENField = "piece placement"
	FENTurn      FENField = "side to move"
	FENCastling  FENField = "castling rights"
	FENEnPassant FENField = "en passant square"
	FENCounter   FENField = "move counter"
)

// FENError reports a FEN that cannot be read, and the text at fault.
type FENError struct {
	Field FENField
	Text  string
}

func (e *FENError) Error() string { return fmt.Sprintf("FEN: bad %s in %q", e.Field, e.Text) }

// ParseFEN reads and validates a position.
func ParseFEN(rules Rules, fen string) (Position, error) {
	setup, err := ParseSetup(rules, fen)
	if err != nil {
		return Position{}, err
	}
	return setup.Position()
}

// ParseComposedFEN reads a position for study. See Setup.Composed.
func ParseComposedFEN(rules Rules, fen string) (Position, error) {
	setup, err := ParseSetup(rules, fen)
	if err != nil {
		return Position{}, err
	}
	return setup.Composed()
}

// ParseSetup reads a FEN without asking whether its position is possible. Fields
// after the placement may be left out, and castling rights may be given as
// KQkq or as the rooks' files.
func ParseSetup(rules Rules, fen string) (Setup, error) {
	fields := []string{"", "w", "-", "-", "0", "1"}
	given := strings.Fields(strings.TrimPrefix(fen, "\uFEFF"))
	if len(given) == 0 || len(given) > len(fields) {
		return Setup{}, &FENError{FENFields, fen}
	}
	copy(fields, given)

	s := Setup{Rules: rules, EnPassant: NoSquare}
	if err := s.readPlacement(fields[0]); err != nil {
		return Setup{}, err
	}
	switch strings.ToLower(fields[1]) {
	case "w":
	case "b":
		s.Turn = Black
	default:
		return Setup{}, &FENError{FENTurn, fields[1]}
	}
	if err := s.readCastling(fields[2]); err != nil {
		return Setup{}, err
	}
	if fields[3] != "-" {
		var err error
		s.EnPassant, err = ParseSquare(fields[3])
		if err != nil {
			return Setup{}, &FENError{FENEnPassant, fields[3]}
		}
	}
	for i, counter := range [...]*uint32{&s.HalfMoves, &s.FullMove} {
		n, err := strconv.ParseUint(fields[4+i], 10, 24)
		if err != nil {
			return Setup{}, &FENError{FENCounter, fields[4+i]}
		}
		*counter = uint32(n)
	}
	return s, nil
}

func (s *Setup) readPlacement(field string) error {
	rows := strings.Split(field, "/")
	if len(rows) != 8 {
		return &FENError{FENPlacement, field}
	}
	for i, row := range rows {
		file := 0
		for _, c := range []byte(row) {
			if isRank(c) {
				file += int(c - '0')
				continue
			}
			color, capital := splitCase(c)
			kind := kindOfLetter(capital)
			if kind == NoKind || file > 7 {
				return &FENError{FENPlacement, row}
			}
			s.Placement[At(File(file), Rank(7-i))] = NewPiece(color, kind)
			file++
		}
		if file != 8 {
			return &FENError{FENPlacement, row}
		}
	}
	return nil
}

func (s *Setup) readCastling(field string) error {
	if field == "-" {
		return nil
	}
	for _, c := range []byte(field) {
		switch color, capital := splitCase(c); {
		case capital == 'K', capital == 'Q':
			s.Castling |= s.outerRook(color, capital == 'K').Bit()
		case capital >= 'A' && capital <= 'H':
			s.Castling |= At(File(capital-'A'), color.rank(0)).Bit()
		default:
			return &FENError{FENCastling, field}
		}
	}
	return nil
}

func splitCase(letter byte) (c Color, capital byte) {
	if letter >= 'a' && letter <= 'z' {
		return Black, letter - 'a' + 'A'
	}
	return White, letter
}

func inCaseOf(c Color, letter string) string {
	if c == Black {
		return strings.ToLower(letter)
	}
	return strings.ToUpper(letter)
}

// FEN writes the position. It names an en passant square only where the capture is legal.
func (p *Position) FEN() string {
	setup := p.Setup()
	return setup.FEN()
}

// EPD writes the position without its move counters, so that it reads the same however it arose.
func (p *Position) EPD() string {
	const withoutCounters = 4
	return strings.Join(strings.Fields(p.FEN())[:withoutCounters], " ")
}

// FEN writes the set-up as X-FEN, which is plain FEN unless an inner rook may
// castle. Castling rights that cannot exist are left out.
func (s *Setup) FEN() string {
	var rows [8]string
	for r := range Rank(8) {
		rows[7-r] = s.row(r)
	}
	return fmt.Sprintf("%s %s %s %v %d %d", strings.Join(rows[:], "/"), s.Turn.String()[:1],
		s.castlingField(), s.EnPassant, s.HalfMoves, s.FullMove)
}

func (s *Setup) row(r Rank) string {
	var row []byte
	for f := range File(8) {
		switch piece := s.Placement[At(f, r)]; {
		case piece != NoPiece:
			row = append(row, inCaseOf(piece.Color(), piece.Kind().Letter())...)
		case len(row) > 0 && isRank(row[len(row)-1]):
			row[len(row)-1]++
		default:
			row = append(row, '1')
		}
	}
	return string(row)
}

func (s *Setup) castlingField() string {
	var field []byte
	for _, c := range [...]Color{White, Black} {
		for rooks := s.possibleCastling(c); rooks != 0; rooks ^= rooks.last().Bit() {
			letter := rooks.last().File().String()
			switch rooks.last() {
			case s.outerRook(c, true):
				letter = "K"
			case s.outerRook(c, false):
				letter = "Q"
			default:
			}
			field = append(field, inCaseOf(c, letter)...)
		}
	}
	if len(field) == 0 {
		return "-"
	}
	return string(field)
}

// ParseAnyFEN reads a FEN under Standard rules, or as Chess960 if only that allows its castling.
func ParseAnyFEN(fen string) (Position, error) {
	standard, err := ParseFEN(Standard, fen)
	shuffled, refusal := ParseFEN(Chess960, fen)
	if refusal == nil && (err != nil || shuffled.Setup().Castling.Count() > standard.Setup().Castling.Count()) {
		return shuffled, nil //nolint:nilerr // What Standard refuses may be good Chess960.
	}
	return standard, err
}
