package record_test

import (
	"encoding/hex"
	"errors"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
)

// sheet is a finished game that is being corrected. It is stored and read again after every step.
type sheet struct {
	t *testing.T
	record.Editor
}

func newSheet(t *testing.T, moves string) *sheet {
	t.Helper()
	s := &sheet{t, record.Editor{Tree: record.NewTree(board.Start(board.Standard))}}
	s.placed(s.Enter(record.Root, s.run(0, moves)))
	s.Played = true
	return s
}

// before returns the branch that begins after some half-moves of the main line.
func (s *sheet) before(plies int) (branch record.Branch) {
	for range plies {
		branch.After = s.Tree.Next(branch.After)
	}
	return branch
}

func (s *sheet) run(plies int, moves string) record.Run {
	return pgn.ReadMoves(moves, s.Tree.Position(s.before(plies).After)).Run
}

func (s *sheet) placed(_ record.NodeID, err error) {
	s.t.Helper()
	s.done(err)
}

func (s *sheet) done(err error) {
	s.t.Helper()
	if err == nil {
		s.Tree, err = record.DecodeTree(s.Tree.Encode())
	}
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *sheet) want(moves string) {
	s.t.Helper()
	_, text, _ := strings.Cut(string(pgn.AppendTree(nil, s.Tree)), "\n\n")
	text = strings.Join(strings.Fields(text), " ")
	if text != moves+" *" {
		s.t.Errorf("got  %s\nwant %s *", text, moves)
	}
}

func TestAReplacedMoveKeepsTheRestAndItsNotes(t *testing.T) {
	s := newSheet(t, "1. e4 e5 2. Nf3! {Main} (2. f4 exf4) Nc6 3. Bb5 {Spanish} a6 (3... Nf6) 4. Ba4")
	s.placed(s.Replace(s.before(2), s.run(2, "Nc3")))
	s.want("1. e4 e5 2. Nc3 $1 {Main} (2. f4 exf4) 2... Nc6 3. Bb5 {Spanish} 3... a6 (3... Nf6) 4. Ba4")
}

func TestMovesThatStopBeingLegalWaitAndRejoin(t *testing.T) {
	const game = "1. e4 e5 2. Nf3 Nc6 3. Bb5 $1 {Spanish} (3. d4 exd4) 3... a6 4. Ba4"
	s := newSheet(t, game)
	s.placed(s.Replace(s.before(0), s.run(0, "c4")))
	s.want("1. c4 e5 2. Nf3 Nc6 {The moves as written go on, but are not legal from here: 3. Bb5! (Spanish) (3. d4 exd4) 3... a6 4. Ba4}")
	if stop, _ := s.Tree.Stop(s.before(4)); stop.Text != "Bb5" || stop.Waiting != 3 || stop.Turn.Number != 3 || stop.Cause == nil {
		t.Errorf("%+v", stop)
	}
	s.placed(s.Replace(s.before(0), s.run(0, "e4")))
	s.want(game)
}

func TestAVariationThatStopsBeingLegalWaitsToo(t *testing.T) {
	const game = "1. e4 e5 2. Nf3 (2. Bc4 {Bishop} 2... Nf6) (2. Nc3 Nc6 3. Qh5) 2... Nc6"
	s := newSheet(t, game)
	s.placed(s.Replace(s.before(0), s.run(0, "c4")))
	s.want("1. c4 e5 {A variation that is not legal: 2. Bc4 (Bishop) Nf6} 2. Nf3 (2. Nc3 Nc6 {The moves as written go on, but are not legal from here: 3. Qh5}) 2... Nc6")
	s.placed(s.Replace(s.before(0), s.run(0, "e4")))
	s.want("1. e4 e5 2. Nf3 (2. Nc3 Nc6 3. Qh5) (2. Bc4 {Bishop} 2... Nf6) 2... Nc6")
}

func TestAMissedPairGoesInOneMoveAtATime(t *testing.T) {
	s := newSheet(t, "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O {Safe} O-O")
	s.placed(s.Insert(s.before(6), s.run(6, "d3")))
	// Black could castle here, but the castling that was written is White's.
	s.want("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. d3 {The moves as written go on, but are not legal from here: 5. O-O (Safe) O-O}")
	if stop, _ := s.Tree.Stop(s.before(7)); !errors.Is(stop.Cause, record.ErrOtherSide) || !stop.FitsTurn {
		t.Errorf("%+v", stop)
	}
	waiting := s.Tree.Clone()
	s.placed(s.Enter(s.before(7).After, s.run(7, "d6")))
	s.want("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. d3 d6 5. O-O {Safe} 5... O-O")

	s.Tree = waiting
	s.done(s.SwapSides(s.before(7)))
	s.want("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. d3 O-O {Safe} 5. O-O")
}

func TestAnExtraPairGoesOutAndLeavesItsComment(t *testing.T) {
	s := newSheet(t, "1. e4 e5 2. a3? {Why} (2. d4) a6 3. Nf3 Nc6")
	s.done(s.Omit(s.before(2)))
	s.done(s.Omit(s.before(2)))
	s.want("1. e4 e5 2.{Why} Nf3 (2. d4) 2... Nc6")
}

func TestOmittingTheLastMoveMakesNoVariationTheGame(t *testing.T) {
	s := newSheet(t, "1. e4 e5 2. Nf3 {Last} (2. f4)")
	s.done(s.Omit(s.before(2)))
	s.want("1. e4 e5 {Last} (1... e5 2. f4)")
}

func TestMovesMatchBySquaresOrByNotation(t *testing.T) {
	s := newSheet(t, "1. d4 d5 2. a3 Nf6 3. Nd2 e6")
	s.placed(s.Replace(s.before(2), s.run(2, "Nf3")))
	s.want("1. d4 d5 2. Nf3 Nf6 3. Nbd2 e6")
	s = newSheet(t, "1. e4 e5 2. Be2 Nf6 3. Bc4")
	s.placed(s.Replace(s.before(2), s.run(2, "Bd3")))
	s.want("1. e4 e5 2. Bd3 Nf6 3. Bc4")
}

func TestATypedRunIsCorrectedWhereItStops(t *testing.T) {
	for typed, correction := range map[string]string{
		"e4 e5 Nf4 Nc6 Bb5 a6":          "Nf3",
		"e4 e5 Nf Nc6 Bb5 a6":           "Nf3 Nc6 Bb5",
		"e4 e5 Nf3 Bb5 a6":              "Nc6",
		"1. e4 e5 2. Nf3 3. Bb5 a6":     "Nc6 Bb5 a6",
		"1. e4 e5 2. Nf3 Nc5 3. Bb5 a6": "Nc6",
	} {
		s := newSheet(t, typed)
		end := s.Tree.End(record.Root)
		s.placed(s.Enter(end, s.run(len(s.Tree.Path(end)), correction)))
		s.want("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6")
	}
}

func TestTheCorrectedTextCanBePastedAgain(t *testing.T) {
	s := newSheet(t, "1. e4 {One} (1. d4) e5 2. Nf4 Nc6 {Two} (2... d6) 3. Bb5")
	s.placed(s.Enter(record.Root, s.run(0, "1. e4 {One} (1. d4) e5 2. Nf3 Nc6 {Two} (2... d6) 3. Bb5")))
	s.want("1. e4 {One} (1. d4) 1... e5 2. Nf3 Nc6 {Two} (2... d6) 3. Bb5")
}

func TestALineThatIsTriedLeavesPendingMovesInPlace(t *testing.T) {
	s := newSheet(t, "e4 e5 Nf4 Nc6")
	s.Played = false
	line(t, s.Editor, s.before(2).After, "d2d4")
	s.want("1. e4 e5 {The moves as written go on, but are not legal from here: 2. Nf4 Nc6} (1... e5 2. d4)")
	s.done(s.Discard(s.before(2)))
	s.want("1. e4 e5 (1... e5 2. d4)")
}

func TestOnlyARoomsVariationsCanBeCorrected(t *testing.T) {
	s := newSheet(t, "1. e4 e5 ({Or} 1... c5 2. Nf3) (1... e6) 2. Nf3")
	s.Fixed = true
	if _, err := s.Replace(s.before(1), s.run(1, "d5")); !errors.Is(err, record.ErrPlayedLine) || !errors.Is(s.Omit(s.before(0)), record.ErrPlayedLine) {
		t.Errorf("got %v", err)
	}
	s.placed(s.Insert(record.Branch{After: s.before(1).After, Line: 1}, s.run(1, "a6 a3")))
	s.placed(s.Enter(s.before(3).After, s.run(3, "Nc6 Bb6")))
	s.want("1. e4 e5 ({Or} 1... a6 2. a3 c5 3. Nf3) (1... e6) 2. Nf3 (2. Nf3 Nc6 {The moves as written go on, but are not legal from here: 3. Bb6})")
}

func TestTheStoredFormOfPendingMovesStaysTheSame(t *testing.T) {
	for moves, stored := range map[string]string{
		"1. e4 {a}":                      "0100000200000c0700020001610000",
		"1. e4 e4! {a} (1... e5) 2. Nf3": "0100000200000c070000000201020265340002000161000101010102653500020000000000034e66330001000000000000",
	} {
		if got := hex.EncodeToString(newSheet(t, moves).Tree.Encode()); got != stored {
			t.Errorf("%s is stored as %s", moves, got)
		}
	}
	whole := newSheet(t, "1. e4 e4! {a} (1... e5) 2. Nf3").Tree.Encode()
	if _, err := record.DecodeTree(whole[:len(whole)-2]); err == nil {
		t.Error("a cut-off game was read")
	}
}

func TestOneAssessmentReplacesAnother(t *testing.T) {
	notes := record.Notes{}.Toggled(record.WhiteBetter).Toggled(record.Attack).Toggled(record.Good).Toggled(record.Equal).Toggled(record.Attack)
	if len(notes.NAGs) != 2 || notes.NAGs[0] != record.Good || notes.NAGs[1] != record.Equal {
		t.Error(notes.NAGs)
	}
}

func TestEvaluationsAfterACorrectionAreDropped(t *testing.T) {
	s := newSheet(t, "e4 {[%eval 0.2]} e5 {[%eval 0.3]} Nf3 {[%eval 0.4] [%clk 0:01:00] Good.}")
	s.placed(s.Replace(s.before(1), s.run(1, "c5")))
	got := string(pgn.AppendTree(nil, s.Tree))
	if strings.Count(got, "[%eval") != 1 || !strings.Contains(got, "{[%clk 0:01:00] Good.}") {
		t.Error(got)
	}
}
