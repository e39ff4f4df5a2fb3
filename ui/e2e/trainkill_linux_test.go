package e2e_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/review"
	"rookery/core/train/lessons"
	"rookery/core/train/repertoire"
	"rookery/ui/internal/text"
)

// These count the tabs of Train from Today.
const repertoireTab, lessonsTab = 3, 5

// beginOnTab does what the main button of a tab of Train says.
func (p *player) beginOnTab(tab int) {
	p.t.Helper()
	p.must(p.window.Key("ctrl+4"))
	p.seeTitle(text.Get("train.title"))
	p.see("the board gone", func(shot picture) bool {
		_, found := shot.layout()
		return !found
	})
	p.findMainButton("Begin", func(image.Rectangle) bool { return true })
	p.must(p.window.Key(append(slices.Repeat([]string{"Right"}, tab), "Return")...))
}

// killOnceStored touches nothing meanwhile, so the work must be stored without leaving its screen.
func (p *player) killOnceStored(stored func(*library.Library) bool) {
	p.t.Helper()
	games := library.New(p.data)
	defer games.Close()
	for start := time.Now(); !stored(games); time.Sleep(time.Millisecond) {
		if time.Since(start) > timeout {
			p.t.Fatal("the work was never stored")
		}
	}
	p.must(p.program.Kill())
}

func TestALessonStaysDoneAfterAKill(t *testing.T) {
	p, first, second := launch(t), lessons.All()[0], lessons.All()[1]
	p.beginOnTab(lessonsTab)
	p.seeTitle(text.Get("lesson." + text.Key(first.Name)))
	answer, err := first.Answer(t.Context(), review.Analyst{}, first.Start())
	p.must(err)
	p.must(p.window.Type(first.Start().Current().SAN(answer[0])))
	p.must(p.window.Key("Return"))
	p.killOnceStored(func(games *library.Library) bool {
		attempts, _ := games.Attempts() // The library may be locked just now.
		return len(attempts) > 0
	})

	p.open()
	p.beginOnTab(lessonsTab)
	p.seeTitle(text.Get("lesson." + text.Key(second.Name)))
}

func TestARepertoireIsDrilledAfterAKillOnItsBoard(t *testing.T) {
	p := launch(t)
	p.beginOnTab(repertoireTab)
	p.seeTitle(text.Repertoire(board.White))
	p.findLayout()
	p.playByTyping("e4", "e5", "Nf3")
	p.killOnceStored(func(games *library.Library) bool {
		books, err := repertoire.Read(t.Context(), games)
		return err == nil && books[board.White].Size() == 2
	})

	p.position = board.Start(board.Standard)
	p.open()
	p.beginOnTab(repertoireTab)
	p.seeTitle(text.Get("repertoire.task"))
	p.wantExported("1. e4 e5 2. Nf3 *")
}
