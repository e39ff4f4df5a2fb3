package e2e_test

import (
	"image"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/scripts/desktop"
)

const (
	// timeout is long because software rendering on a busy machine is slow.
	timeout      = 30 * time.Second
	pollInterval = 30 * time.Millisecond
)

// player sits at a freshly launched program, and keeps the position it should show.
type player struct {
	t        *testing.T
	screen   *desktop.Desktop
	data     string
	program  *desktop.Program
	window   *desktop.Window
	layout   layout
	position board.Position
}

func launch(t *testing.T) *player {
	t.Helper()
	return launchOn(t, t.TempDir())
}

func launchOn(t *testing.T, data string) *player {
	t.Helper()
	needDesktop(t)
	p := &player{t: t, data: data}
	screen, err := desktop.Start()
	p.must(err)
	t.Cleanup(func() { p.must(screen.Close()) })
	p.screen, p.position = screen, board.Start(board.Standard)
	p.open()
	return p
}

// open runs the program on the player's data, and waits for the player's position.
func (p *player) open() {
	p.t.Helper()
	p.relaunch()
	p.findLayout()
}

func (p *player) relaunch() {
	p.t.Helper()
	p.must(p.screen.WaitUntilBlank())
	var err error
	p.program, err = p.screen.Launch(desktop.Command{
		Path: binary, Args: []string{"--data", p.data}, Env: []string{"FYNE_THEME=light", "FYNE_SCALE=1", "LC_ALL=C.UTF-8", "ROOKERY_HOST=127.0.0.1:0"},
	})
	p.must(err)
	p.window, err = p.program.WaitForWindow("Rookery")
	p.must(err)
}

func (p *player) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// see waits for a picture, and keeps the last one if it never comes.
func (p *player) see(what string, shown func(picture) bool) {
	p.t.Helper()
	for deadline := time.Now().Add(timeout); ; time.Sleep(pollInterval) {
		shot, err := p.window.Screenshot()
		p.must(err)
		if shown(picture{shot}) {
			return
		}
		if time.Now().After(deadline) {
			kept, err := p.window.KeepScreenshot()
			p.must(err)
			p.t.Fatalf("never saw %s; the window is in %s", what, kept)
		}
	}
}

func (p *player) findLayout() {
	p.t.Helper()
	p.see("the panel beside "+p.position.FEN(), func(shot picture) (found bool) {
		p.layout, found = shot.layout()
		return found && shot.placement(p.layout) == p.position.Placement()
	})
}

func (p *player) seeTitle(headline string) {
	p.t.Helper()
	p.must(p.window.WaitForTitle(headline + " – Rookery"))
}

func (p *player) seeNewGame(rules board.Rules) {
	p.t.Helper()
	p.position = board.Start(rules)
	p.seeTitle("White to move")
	p.findLayout()
}

func (p *player) seePosition() {
	p.t.Helper()
	p.see(p.position.FEN(), func(shot picture) bool { return shot.placement(p.layout) == p.position.Placement() })
}

func (p *player) seePlayed(move string) {
	p.t.Helper()
	parsed, err := p.position.ParseTyped(move)
	p.must(err)
	p.position, err = p.position.Play(parsed.Request())
	p.must(err)
	p.seePosition()
}

func (p *player) square(name string) image.Rectangle {
	p.t.Helper()
	s, err := board.ParseSquare(name)
	p.must(err)
	return p.layout.square(s)
}

func (p *player) press(b footButton) { p.must(p.window.Click(p.layout.button(b))) }

func (p *player) click(squares ...string) {
	for _, name := range squares {
		p.must(p.window.Click(centre(p.square(name))))
	}
}

// clickShakily presses near a square's edge and lets go just over it.
func (p *player) clickShakily(name string) {
	square := p.square(name)
	edge, slip := image.Pt(square.Max.X, centre(square).Y), image.Pt(square.Dx()/16, 0)
	p.must(p.window.Drag(edge.Sub(slip), edge.Add(slip)))
}

func (p *player) drag(from, to string) {
	p.must(p.window.Drag(centre(p.square(from)), centre(p.square(to))))
}

func (p *player) playByClicks(moves ...string) {
	p.t.Helper()
	for _, move := range moves {
		p.click(move[:2], move[2:])
		p.seePlayed(move)
	}
}

func (p *player) playByTyping(moves ...string) {
	p.t.Helper()
	for _, move := range moves {
		p.must(p.window.Type(move))
		p.must(p.window.Key("Return"))
		p.seePlayed(move)
	}
}
