package study

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

const scoresheet = "[White \"Ann\"]\n[Black \"Bo\"]\n[Result \"1-0\"]\n\n"

func (d *driver) pick(menu *fyne.Menu, label text.Key) {
	d.t.Helper()
	for _, item := range menu.Items {
		if item.Label == text.Get(label) && !item.Disabled {
			item.Action()
			return
		}
	}
	d.t.Fatalf("the menu does not offer %q", text.Get(label))
}

func (d *driver) countGames() int {
	d.t.Helper()
	d.Flush()
	games, err := d.Library.List(d.t.Context(), library.Query{})
	apptest.Must(d.t, err)
	return games.Len()
}

func TestAGameWithAResultIsEnteredOverTwoDays(t *testing.T) {
	d := openGame(t, scoresheet+"1-0")
	d.Click("e2", "e4")
	d.TypeLine("e5 2. Nf3")
	d.wantStored("1. e4 e5 2. Nf3 1-0")

	d.goTo(screen.StudyGame{Game: d.game})
	d.keys(fyne.KeyEnd)
	d.Click("b8", "c6")
	d.Press("correct.add-to-game")
	d.TypeLine("Bb5")
	d.wantStored("1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0")
	d.Press("action.done")
	d.TypeLine("a6")
	d.wantStored("3. Bb5 (3. Bb5 a6) 1-0")
}

func TestARunStopsAtItsBadMoveAndWaitsAcrossARestart(t *testing.T) {
	d := openGame(t, scoresheet+"1-0")
	d.TypeLine("1. e4 e5 2. Nf4 Nc6 {Usual} 3. Bb5")
	d.goTo(screen.StudyGame{Game: d.game})
	d.wantAt("e4 e5")
	d.WantWords(text.Format("correct.illegal", text.Args{"Move": "2. Nf4"}))
	waiting := d.stored()
	d.Click("g1", "f3")
	d.wantStored("1. e4 e5 2. Nf3 Nc6 {Usual} 3. Bb5 1-0")
	d.Press("study.undo")
	if d.stored() != waiting {
		t.Errorf("Undo gives %s", d.stored())
	}
}

func TestAFinishedGameIsCorrectedFromTheMenu(t *testing.T) {
	d := openGame(t, scoresheet+"1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0")
	d.keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	d.pick(d.screen.editMenu(), "correct.replace")
	d.wantAt("e4 e5")
	d.Click("b1", "c3")
	d.wantStored("2. Nc3 Nc6 3. Bb5 1-0")
	d.pick(d.screen.editMenu(), "correct.insert")
	d.Click("a2", "a3")
	d.Click("a7", "a6")
	d.wantStored("2. a3 a6 3. Nc3 Nc6 4. Bb5 1-0")
	d.keys(fyne.KeyLeft)
	d.pick(d.screen.editMenu(), "correct.omit")
	d.Press("correct.or-delete")
	d.wantStored("1. e4 e5 2. Nc3 Nc6 3. Bb5 1-0")
}

func TestAnotherMoveWhileEnteringCanReplaceTheOld(t *testing.T) {
	d := openGame(t, scoresheet+"1. e4 e5 2. Nf3 Nc6 1-0")
	d.Press("correct.begin")
	d.TypeLine("d4")
	d.Press("correct.replace-it")
	d.wantStored("1. d4 e5 2. Nf3 Nc6 1-0")
}

func TestAVariationWithABadFirstMoveIsNamedAndMended(t *testing.T) {
	d := openGame(t, scoresheet+"1. e4 e5 2. Nf3 1-0")
	d.TypeLine("1. e4 c4 2. c3 d5")
	d.WantWords("1… c4")
	d.TypeLine("c5")
	d.wantStored("1. e4 e5 (1... c5 2. c3 d5) 2. Nf3")
	d.pick(d.screen.editMenu(), "correct.omit")
	d.WantWords(text.Format("correct.missing", text.Args{"Side": text.Side(board.Black), "Move": "2. c3"}))
	d.Press("correct.or-delete")
	d.wantStored("1. e4 e5 (1... d5) 2. Nf3")
}

func TestARoomsMovesStayAndItSaysSo(t *testing.T) {
	d := openGame(t, annotated)
	d.Seed("e4 e5")
	d.goTo(screen.StudyGame{Game: library.RoomRef(d.Stored(1).ID), Enter: true})
	d.WantWords(text.Get("correct.room"))
	if commands := d.screen.commands(); commands.Replace.Enabled() || commands.Insert.Enabled() || commands.Omit.Enabled() {
		t.Error("a correction is offered")
	}
}

func TestPastingTakesMovesAndLeavesGames(t *testing.T) {
	d := openGame(t, annotated)
	for _, other := range []string{annotated, "1. d4 d5 0-1", "Dear Bo,", "See you in room b2 today", "https://example.org/study/e4"} {
		if d.screen.Paste(other) {
			t.Errorf("%q was taken for moves", other)
		}
	}
	if !d.screen.Paste("2. c3 d5\n3. exd5") {
		t.Error("the moves were left")
	}
	d.wantStored("(2. c3 d5 3. exd5)")
}

func TestSymbolsAndEveryCommentCanBeEdited(t *testing.T) {
	d := openGame(t, scoresheet+"1. e4 e5 ({Or} 1... c5) {Back} 2. Nf3 1-0")
	d.keys(fyne.KeyRight, fyne.KeyRight)
	for _, nag := range []record.NAG{record.Equal, record.BlackSlightlyBetter, record.Attack + 1} {
		d.PressLabel("±")
		d.PressLabel(text.Meaning(nag))
	}
	d.pick(d.screen.editMenu(), "comment.before")
	d.typeComment("Now")
	d.keys(fyne.KeyReturn, fyne.KeyDown)
	d.pick(d.screen.editMenu(), "comment.before-variation")
	d.typeComment("A ")
	d.pick(d.screen.editMenu(), "comment.after-variation")
	d.typeComment("B ")
	d.wantStored("1. e4 1...{Now} e5 $15 $41 ({A Or} 1... c5) {B Back} 2. Nf3")
}

func TestABoardIsStoredOnlyOnceItIsKept(t *testing.T) {
	for name, keep := range map[string]func(*driver){
		"a mark":    func(d *driver) { d.PressLabel("!") },
		"a comment": func(d *driver) { d.typeComment("Good") },
		"a review":  func(d *driver) { d.pick(d.screen.moreMenu(), "review.game") },
		"a name": func(d *driver) {
			d.Press("keep.keep")
			d.Fill("keep.name", " London ")
			d.Press("action.save")
			d.Press("study.undo")
			if d.screen.Headline() != "London" {
				d.t.Errorf("it is called %q", d.screen.Headline())
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := openGame(t, annotated)
			d.goTo(screen.Analyse{Start: board.Start(board.Standard)})
			d.TypeLine("d4 d5")
			d.goTo(screen.StudyGame{Game: d.game})
			d.screen.Router.Back()
			d.wantAt("d4 d5")
			d.WantWords(text.Get("keep.unkept"))
			before := d.countGames()
			keep(d)
			if after := d.countGames(); before != 1 || after != 2 {
				t.Errorf("%d games, and then %d", before, after)
			}
		})
	}
}

func TestNoticesNeverOverlapTheRestOfThePanel(t *testing.T) {
	d := openGame(t, scoresheet+"1. e4 e5 2. Nf9 1-0")
	d.screen.switchEngine()
	d.screen.do(func() { d.screen.feedback = controls.Message{Text: strings.Repeat("A long notice. ", 8)} })
	p := d.screen.panel
	for height := float32(220); height < 700; height += 20 {
		p.content.Resize(fyne.NewSize(284, height))
		var bottom float32
		for i, part := range p.column.Objects {
			if !part.Visible() {
				continue
			}
			if part.Position().Y < bottom {
				t.Fatalf("at %v, part %d begins at %v, above %v", height, i, part.Position().Y, bottom)
			}
			bottom = part.Position().Y + part.Size().Height
		}
		if notes := p.tabs.notes; notes.Visible() && notes.Position().Y < p.tabs.moves.Position().Y+p.tabs.moves.Size().Height {
			t.Fatalf("at %v the notes cover the moves", height)
		}
	}
}
