package review

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"rookery/core/board"
	"rookery/core/internal/checksum"
	"rookery/core/record"
	"rookery/core/search"
)

// The stored form is only ever extended; docs/formats.md lays it out. A move is kept as
// the squares that a player would name, and is checked when it is read.

// ErrDamaged reports a stored review that is not as it was written.
var ErrDamaged = errors.New("the stored review is damaged")

// Each of these is stored as its place in the list.
var (
	storedRules      = []board.Rules{board.KingCapture, board.Standard, board.Chess960}
	storedWinners    = []record.Winner{record.Nobody, record.WhiteWins, record.BlackWins}
	storedSides      = []board.Color{board.White, board.Black}
	storedStages     = []Stage{Unsearched, FirstPassDone, Confirmed}
	storedPromotions = []board.Kind{board.NoKind, board.Knight, board.Bishop, board.Rook, board.Queen}
	storedBools      = []bool{false, true}
)

// MarshalBinary returns the review's stored form. It refuses a review that could not be read again.
func (r *Review) MarshalBinary() ([]byte, error) {
	var e encoder
	if r.Rating != 0 {
		e.number(-int(r.Rating))
	}
	e.text(r.Engine)
	e.game(r.Game)
	for _, evaluation := range r.Evaluations {
		e.evaluation(evaluation)
		if r.Rating != 0 {
			e.probe(evaluation.Probe)
		}
	}
	for _, score := range r.Supplied {
		e.score(score)
	}
	data := checksum.Seal(e.data)
	if new(Review).UnmarshalBinary(data) != nil {
		return nil, errors.New("the review's findings do not fit its game")
	}
	return data, nil
}

// UnmarshalBinary reads the stored form, or returns ErrDamaged and changes nothing.
func (r *Review) UnmarshalBinary(data []byte) error {
	content, valid := checksum.Unseal(data)
	if !valid {
		return ErrDamaged
	}
	d := decoder{rest: content}
	read := Review{Rating: d.rating(), Engine: d.text(), Game: d.game()}
	for ply := range read.Game.Len() + 1 {
		evaluation := d.evaluation(read.Game, ply)
		if read.Rating != 0 {
			evaluation.Probe = d.probe(read.Game.Position(ply))
		}
		read.Evaluations = append(read.Evaluations, evaluation)
	}
	if len(d.rest) > 0 {
		for range read.Evaluations {
			read.Supplied = append(read.Supplied, d.score())
		}
	}
	if d.failed || len(d.rest) > 0 {
		return ErrDamaged
	}
	*r = read
	return nil
}

type encoder struct{ data []byte }

func (e *encoder) number(n int) { e.data = binary.AppendVarint(e.data, int64(n)) }

func (e *encoder) text(text string) {
	e.number(len(text))
	e.data = append(e.data, text...)
}

func (e *encoder) moves(moves []board.Move) {
	place := func(s board.Square) uint16 { return uint16(s.File()) + 8*uint16(s.Rank()) }
	e.number(len(moves))
	for _, move := range moves {
		request := move.Request()
		promotion := uint16(slices.Index(storedPromotions, request.Promotion))
		e.data = binary.LittleEndian.AppendUint16(e.data, place(request.From)|place(request.To)<<6|promotion<<12)
	}
}

func (e *encoder) game(game record.Record) {
	e.number(slices.Index(storedRules, game.Rules()))
	e.text(game.Position(0).FEN())
	e.moves(search.GameOf(game).Moves)
	e.text(string(game.Outcome().Reason))
	e.number(slices.Index(storedWinners, game.Outcome().Winner))
}

func (e *encoder) score(score search.Score) {
	e.number(slices.Index(storedSides, score.View))
	e.number(int(score.Centipawns))
	e.number(score.MateIn)
}

func (e *encoder) line(line search.Line) {
	e.score(line.Score)
	e.number(int(line.Depth))
	e.moves(line.Moves)
}

// perShare is how finely a Share is stored.
const perShare = 1000

func (e *encoder) probe(probe *Probe) {
	e.number(slices.Index(storedBools, probe != nil))
	if probe != nil {
		e.number(int(math.Round(float64(probe.PlayedShare) * perShare)))
		e.number(int(math.Round(float64(probe.BestShare) * perShare)))
		e.line(probe.Popular)
		e.number(probe.Zugzwang)
	}
}

func (e *encoder) evaluation(evaluation Evaluation) {
	e.number(slices.Index(storedStages, evaluation.Stage))
	if evaluation.Stage == Unsearched {
		return
	}
	e.line(evaluation.Best)
	e.number(slices.Index(storedBools, evaluation.SecondBest != nil))
	if evaluation.SecondBest != nil {
		e.score(*evaluation.SecondBest)
	}
}
