package core_test

import (
	"reflect"
	"testing"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
)

// Black is to move and can mate with d8h4.
const beforeFoolsMate = "f2f3 e7e5 g2g4"

// fourStates returns Init, Play, Status and End, the columns of the tables here.
func fourStates(t *testing.T) [4]core.State {
	t.Helper()
	play := played(t, core.Standard, startFEN, beforeFoolsMate)
	return [4]core.State{core.Init{}, play, after(t, play, core.State.Status), after(t, play, core.State.End)}
}

func resume(saved record.Record) operation {
	return func(s core.State) (core.State, error) { return s.Resume(saved) }
}

// cell is where an operation leads, or else how it is refused.
type cell struct {
	state   string
	plies   record.Ply
	result  string
	refusal error
}

func TestStateTable(t *testing.T) {
	play := func(plies record.Ply) cell { return cell{state: "Play", plies: plies, result: "*"} }
	end := func(plies record.Ply, result string) cell { return cell{state: "End", plies: plies, result: result} }
	notStarted, over := cell{refusal: &core.NotStartedError{}}, cell{refusal: &core.GameOverError{}}
	inGame := func(c cell) [4]cell { return [4]cell{notStarted, c, c, over} }
	always := func(c cell) [4]cell { return [4]cell{c, c, c, c} }
	noKing := cell{refusal: &board.SetupError{Problem: board.KingMissing}}
	saved := played(t, core.KingCapture, startFEN, "e2e4")
	mated := played(t, core.Standard, startFEN, beforeFoolsMate+" d8h4").Record()

	for _, row := range []struct {
		name string
		do   operation
		want [4]cell
	}{
		{"start", start(core.StartingPosition(core.Standard)), [4]cell{play(0), play(0), play(0), over}},
		{"start from no position", start(board.Position{}), [4]cell{noKing, noKing, noKing, over}},
		{"move", move("a7a6"), inGame(play(4))},
		{"deciding move", move("d8h4"), inGame(end(4, "0-1"))},
		{"refused move", move("a5a4"), inGame(cell{refusal: &board.NoPieceError{Square: board.At(0, 4)}})},
		{"status", core.State.Status, [4]cell{notStarted, {state: "Status", plies: 3, result: "*"}, {refusal: &core.StatusShownError{}}, over}},
		{"dismiss", core.State.Dismiss, [4]cell{notStarted, {refusal: &core.NoStatusError{}}, play(3), over}},
		{"undo", core.State.Undo, inGame(play(2))},
		{"resign", resign(core.Black), inGame(end(3, "1-0"))},
		{"agreed draw", core.State.AgreeDraw, inGame(end(3, "1/2-1/2"))},
		{"flag falls", flagFall(core.White), inGame(end(3, "0-1"))},
		{"end", core.State.End, [4]cell{end(0, "*"), end(3, "*"), end(3, "*"), over}},
		{"resume a stopped game", resume(after(t, saved, core.State.End).Record()), always(play(1))},
		{"resume a resigned game", resume(after(t, saved, resign(core.White)).Record()), always(end(1, "0-1"))},
		{"resume a mate", resume(mated), always(end(4, "0-1"))},
		{"resume a mate saved without its outcome", resume(mated.UpTo(4)), always(end(4, "0-1"))},
		{"resume no game", resume(record.Record{}), always(noKing)},
	} {
		for column, from := range fourStates(t) {
			t.Run(row.name+"/"+stateName(from), func(t *testing.T) {
				next, err := row.do(from)
				want, untouched := row.want[column], fourStates(t)[column]
				assertError(t, err, want.refusal)
				if !reflect.DeepEqual(from, untouched) {
					t.Error("the earlier state changed")
				}
				if want.refusal != nil {
					if !reflect.DeepEqual(next, untouched) {
						t.Errorf("the refusal led to a changed %s", stateName(next))
					}
					return
				}
				got := cell{state: stateName(next), plies: next.Record().Len(), result: next.Record().Outcome().Result()}
				if got != want {
					t.Errorf("led to %+v, want %+v", got, want)
				}
			})
		}
	}
}

func TestPiecesAndTurnAreKnownOnlyInPlay(t *testing.T) {
	refusals := [4]error{&core.NotStartedError{}, nil, &core.StatusShownError{}, &core.GameOverError{}}
	for column, s := range fourStates(t) {
		pieces, err := s.Pieces()
		assertError(t, err, refusals[column])
		turn, err := s.Turn()
		assertError(t, err, refusals[column])
		if refusals[column] != nil {
			continue
		}
		last := board.Placed{Piece: board.NewPiece(core.Black, board.Rook), Square: board.At(7, 7)}
		if len(pieces) != 32 || pieces[31] != last || turn != core.Black {
			t.Errorf("%v to move, with %v", turn, pieces)
		}
	}
}

func TestPointsWinnerAndRecordAreKnownOnceThereIsAGame(t *testing.T) {
	play := played(t, core.Standard, startFEN, "e2e4 d7d5 e4d5 d8d5 b1c3 a7a6 c3d5")
	for _, s := range []core.State{play, after(t, play, core.State.Status), after(t, play, core.State.End)} {
		score, err := s.Points()
		if err != nil || score[core.White].Total() != 37 || score[core.Black].Total() != 28 {
			t.Errorf("%s: points = %+v, %v", stateName(s), score, err)
		}
		if winner, err := s.Winner(); winner != core.WhiteWins || err != nil {
			t.Errorf("%s: winner = %v, %v", stateName(s), winner, err)
		}
		if !reflect.DeepEqual(s.Record(), play.Record()) {
			t.Errorf("%s has a different record", stateName(s))
		}
	}
	for _, s := range []core.State{core.Init{}, after(t, core.Init{}, core.State.End)} {
		_, err := s.Points()
		assertError(t, err, &core.NotStartedError{})
		_, err = s.Winner()
		assertError(t, err, &core.NotStartedError{})
		if s.Record().Exists() {
			t.Errorf("%s has a record", stateName(s))
		}
	}
}

func TestUndoRestoresThePositionExactly(t *testing.T) {
	before := played(t, core.Standard, "r3k3/1P1p4/8/4P3/8/8/8/4K2R b Kq - 5 9", "d7d5")
	for _, text := range []string{"e5d6", "e1g1", "b7a8q"} {
		if got := after(t, before, move(text), core.State.Undo); !reflect.DeepEqual(got, before) {
			t.Errorf("undoing %s gives %q", text, got.Record().Current().FEN())
		}
	}
}

func TestUndoNeedsAMove(t *testing.T) {
	fresh := played(t, core.Standard, startFEN, "")
	for _, s := range []core.State{fresh, after(t, fresh, core.State.Status)} {
		next, err := s.Undo()
		assertError(t, err, &core.NothingToUndoError{})
		if !reflect.DeepEqual(next, s) {
			t.Errorf("%s became %s", stateName(s), stateName(next))
		}
	}
}
