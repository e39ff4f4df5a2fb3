package train

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/train/endings"
	"rookery/core/train/lessons"
	"rookery/core/train/puzzles"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func TestTrainOpensOnTodayWhichOneKeyBegins(t *testing.T) {
	d := launch(t, "")
	d.comeBackAfter(0)
	d.WantWords("Today's practice", "14 exercises, about 10 minutes.", "Two rooks")
	d.Key(fyne.KeyReturn)
	d.WantWords("1 of 14", "Find the best move for")
	d.WantNoWords("Rated")
	d.solve()
	d.WantWords("Well done", "Rated", "Your puzzle rating is", "Your puzzle rating is about 1")
	d.WantNoWords("comes back")
	for range 13 {
		d.screen.proceed()
	}
	d.WantWords("14 of 14", "Give mate with")
	d.Press("train.skip")
	d.WantWords("You solved 1 of 1", "Left for today: 13, about 10 min.")
}

const forkPuzzle = "f0001,r3k3/p6p/8/3N4/8/8/P5PP/6K1 b - - 0 11,h7h6 d5c7 e8d7 c7a8,1000,75,92,299,fork short,,\n"

func TestAnImportedPuzzleIsExplainedAndComesBackIfFailed(t *testing.T) {
	d := launch(t, "")
	d.Press("puzzles.title")
	d.importFile("mine.csv", forkPuzzle, d.ImportPuzzles)
	d.PressLabel("mine.csv")
	d.TypeLine("Nb6")
	d.WantWords("Not Nb6.")
	d.WantNoWords("Nc7")
	d.Drag("h2", "h3") // This only puts the refutation away.
	d.Drag("d5", "c7")
	d.WantWords("Nc7+ is right.")
	d.wantBoard("Nc7", "Kd7")
	d.Drag("c7", "a8")
	d.WantWords("The point is a fork", "White gets a rook.", "Your puzzle rating is about", "comes back in ten minutes")
	d.wantAttempts(false)
	d.Press("train.next")

	apptest.Must(t, d.Library.RemovePuzzles("mine.csv"))
	d.comeBackAfter(time.Hour)
	d.Press("puzzles.title")
	d.WantWords("Back for another try: 1.")
	d.PressLabel("Fork")
	d.WantWords("You missed this one before")
	d.solve()
	d.WantWords("comes back tomorrow")
	d.WantNoWords("Your puzzle rating")
}

func TestACollectionIsSearchedForPuzzlesWithoutTheOtherGames(t *testing.T) {
	d := launch(t, scholars+"[White \"Fool\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n")
	games, err := d.Library.List(t.Context(), library.Query{Text: "Ann"})
	apptest.Must(t, err)
	_, err = d.Library.Collect("Traps", games.Refs())
	apptest.Must(t, err)
	d.Press("puzzles.title")
	d.MinePuzzles("Traps")
	d.PressLabel("Traps")
	d.TypeLine("Qxf7")
	d.WantWords("Qxf7# solves it.")
	d.Press("train.next")
	d.WantWords("You solved 1 of 1")
}

func TestAStreakEndsWithThreeMissesOrWithItsTime(t *testing.T) {
	d := launch(t, "")
	d.Press("puzzles.title")
	d.Press("streak.title")
	d.WantWords("3:00")
	d.solve()
	for range puzzles.StreakMisses {
		d.Pass(time.Second)
		if d.screen.Commands().Hint.Enabled() {
			t.Error("a hint is offered")
		}
		d.fail()
	}
	d.Pass(time.Second)
	d.WantWords("Your streak ended with 1 puzzle solved. That is your best so far.", "Best streak: 1.", text.Get("puzzles.unrated"))

	d.Press("streak.title")
	d.Pass(puzzles.StreakTime - time.Second)
	d.WantWords("0:01")
	d.Pass(time.Second)
	d.WantWords("Your streak ended with 0 puzzles solved.", "Best streak: 1.")
}

func TestARepertoireIsImportedDrilledAndPlayedOn(t *testing.T) {
	d := launch(t, scholars)
	d.Fill("train.names-hint", ownName)
	d.screen.Router.Go(screen.ShowRepertoire{Side: board.Black})
	d.importFile("lines.pgn", "1. e4 e5 {Hold the centre.} 2. Bc4 Nf6 *", func(path string) { d.ImportRepertoire(board.Black, path) })
	d.WantWords("Black repertoire", "Due now: 2.", "1.d4", "You left it with 2… Nc6, in place of Nf6", "Against Ann")

	d.Press("train.practise")
	d.WantNoWords("Hold the centre.")
	d.TypeLine("c5")
	d.WantWords("c5 is a good move, but your repertoire has another.")
	d.wantAttempts(false, false) // the slip, and the mark that it has been counted
	d.TypeLine("e5")
	d.WantWords("Hold the centre.")
	d.wantBoard("e5", "Bc4")
	d.TypeLine("Ba3")
	d.WantWords("Not Ba3.")
	d.TypeLine("Nf6")
	d.wantAttempts(false, false, true, false)
	d.Press("action.play-from-here")
	if route, _ := d.ComeBack().(screen.PlayOut); route.Side != board.Black || route.Moves.Len() != 4 {
		t.Errorf("it led to %+v", route)
	}
	d.Press("train.next")
	d.PressLabel("1.d4")
	if route, _ := d.ComeBack().(screen.StudyLine); len(route.Moves) != 1 || route.Game.IsZero() || route.Bottom != board.Black {
		t.Errorf("the gap led to %+v", route)
	}
}

func TestAThrownEndingIsSaidAtOnceAndTriedAgain(t *testing.T) {
	d := launch(t, "")
	d.Press("endings.title")
	d.PressLabel("The opposition")
	d.WantWords("Win with White", "The pawn goes last.")
	d.TypeLine("e4")
	d.WantWords("e4 throws the win away.")
	d.Press("review.try-again")
	d.wantBoard()
	d.TypeLine("Ke4")
	if e := d.screen.current(); e.game.Len() != 2 || e.stage != solving {
		t.Errorf("the game is at ply %d", e.game.Len())
	}
	d.Press("train.show-answer")
	d.Press("endings.another")
	d.wantBoard()
	d.wantAttempts(false)
	if games, err := d.Room.Summaries(); err != nil || len(games) > 0 {
		t.Errorf("it is among the games: %v (%v)", games, err)
	}
}

func TestADragThatOutlastsItsExerciseDoesNothing(t *testing.T) {
	d := launch(t, "")
	d.screen.Router.Go(screen.BeginLessons{})
	shown := d.Board()
	d.Key(fyne.KeyEscape)
	shown.OnMove(board.Request{From: board.At(3, 1), To: board.At(3, 5)})
	shown.OnStep(1)
	d.wantAttempts()
}

func TestTheLessonsEndInAFirstGame(t *testing.T) {
	d := launch(t, "")
	d.screen.Router.Go(screen.BeginLessons{})
	d.WantWords("Move the rook to the circle", "1 of 17")
	if got := strings.Join(d.arrows(), " "); got != "d6d6" {
		t.Errorf("it marks %s", got)
	}
	for range lessons.All() {
		d.solve()
		d.Key(fyne.KeyReturn)
	}
	if route := d.ComeBack(); route != (screen.FirstGame{}) {
		t.Errorf("they led to %+v", route)
	}
	d.WantNoWords(text.Get("lessons.invitation"))
}

func TestEveryMotifEndingAndLessonHasItsWords(t *testing.T) {
	var keys []text.Key
	for _, motif := range puzzles.Motifs() {
		keys = append(keys, "motif."+text.Key(motif))
	}
	for _, e := range endings.All() {
		name, goal := "ending."+text.Key(e.Name), text.Key(e.Goal)
		keys = append(keys, name, name+".idea", "endings.group."+text.Key(e.Group), "goal."+goal, "endings.task."+goal, "endings.thrown."+goal)
	}
	for _, task := range lessons.All() {
		keys = append(keys, "lesson."+text.Key(task.Name), "lesson."+text.Key(task.Name)+".how", "lessons.topic."+text.Key(task.Topic))
	}
	known := text.Section("")
	for _, key := range keys {
		if known[string(key)] == "" {
			t.Errorf("%s is not in the catalogue", key)
		}
	}
}
