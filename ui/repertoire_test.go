package ui

import (
	"io"
	"net/http"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/online"
	"rookery/core/online/onlinetest"
	"rookery/core/record"
	"rookery/core/train/repertoire"
	"rookery/ui/internal/app"
	"rookery/ui/internal/screen"
)

func TestARepertoireIsBuiltOnTheStudyBoardAndPlayedOn(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.window.Router.Go(screen.ShowRepertoire{Side: board.Black})
	d.Press("repertoire.edit")
	for _, move := range []string{"e4", "c5"} {
		d.TypeLine(move)
	}
	d.Press("action.done")
	d.WantWords("Black repertoire", "Due now: 1.", "2.Nf3")
	d.Press("train.practise")
	d.TypeLine("c5")
	d.Press("action.play-from-here")
	d.Press("action.start")
	if against, side := d.Room.Players().Opponent(); !against.IsRated() || side != board.White || d.Room.Record().Len() != 2 {
		t.Errorf("the game is against %+v as %v", against, side)
	}
}

func TestALichessStudyJoinsTheRepertoireAsOftenAsItIsFetched(t *testing.T) {
	site := onlinetest.New(t)
	site.Override("/api/study/abcd1234.pgn", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "[Event \"Mine: One\"]\n\n1. d4 d5 (1... Nf6 2. c4) 2. c4 *\n") // The test fails without it.
	})
	d := openWindow(t, t.TempDir(), func(config *app.Config) { config.Online = site.Config() })
	study, _ := online.ParseLink("https://lichess.org/study/abcd1234")
	for side, words := range []string{"Moves added to your White repertoire: 5.", "Moves added to your Black repertoire: 5."} {
		d.FetchRepertoire(board.Color(side), study)
		d.WantWords(words)
	}
	d.Press("study.undo")
	books, err := repertoire.Read(t.Context(), d.Library)
	if err != nil || books[board.White].Size() != 3 || books[board.Black].Size() != 0 {
		t.Errorf("after Undo they have %d and %d positions (%v)", books[board.White].Size(), books[board.Black].Size(), err)
	}
}

func TestHelpLeadsToTheLessonsAndTheyToAGameAgainstTheLowestLevel(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.pick("help.title")
	d.Press("lessons.title")
	d.wantTitle("Move the rook to the circle")
	d.Key(fyne.KeyEscape)
	d.Press("lessons.first-game")
	against, side := d.Room.Players().Opponent()
	if !d.at(screen.Play) || !d.Room.Running() || against != record.AtLevel(1) || !d.Room.Players().IsCoached() || side != board.Black || d.Room.Record().Rules() != board.Standard {
		t.Errorf("the game is against %+v as %v", against, side)
	}
}

func TestTheRepertoireOpensOnTheColourThatHasLines(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.pick("study.analysis")
	d.TypeLine("1. e4 c5")
	d.AddToRepertoire(board.Black, d.Study().Tree())
	d.pick("train.title")
	d.Press("repertoire.title")
	d.WantWords("Black repertoire", "Due now: 1.")
}
