package main

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/scripts/desktop"
)

// Where things are in a window of the smallest size. A click that misses stops the soak, because each step is checked.
var (
	smallestWindow = settings.WindowSize{Width: 800, Height: 600}

	playTile, gamesTile            = image.Pt(32, 60), image.Pt(32, 114)
	startButton, endButton         = image.Pt(558, 559), image.Pt(646, 559)
	nextGameLine                   = image.Pt(620, 524)
	friendSegment, computerSegment = image.Pt(628, 290), image.Pt(725, 290)
)

func squares(names ...string) (centres []image.Point) {
	const side = 53
	a8 := image.Pt(94, 126)
	for _, name := range names {
		centres = append(centres, a8.Add(image.Pt(int(name[0]-'a'), int('8'-name[1])).Mul(side)))
	}
	return centres
}

// player plays short games by mouse, and follows them in the database.
type player struct {
	program *desktop.Program
	window  *desktop.Window
	rooms   *store.Store
}

func launchPlayer(screen *desktop.Desktop, rookery, data string) (*player, error) {
	err := settings.Open(data).Update(func(s *settings.Settings) {
		s.Rules, s.Language, s.Window = board.Standard, settings.English, smallestWindow
	})
	if err != nil {
		return nil, err
	}
	program, err := screen.Launch(desktop.Command{Path: rookery, Env: []string{"ROOKERY_DATA=" + data, "FYNE_SCALE=1"}})
	if err != nil {
		return nil, err
	}
	window, err := program.WaitForWindow("Rookery")
	if err != nil {
		return nil, err
	}
	return &player{program: program, window: window, rooms: store.New(data)}, nil
}

func (p *player) process() process { return process(p.program.PID()) }

// screenshotError keeps a picture of the window, for when the soak has stopped.
func (p *player) screenshotError() error {
	path, err := p.window.KeepScreenshot()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, p.program.Stderr())
	}
	return fmt.Errorf("the window is in %s", path)
}

func againstComputer(game int) bool { return game%10 == 3 }

// play plays a game, and after every twentieth looks at the other screens.
func (p *player) play(game int) error {
	room := store.Number(game)
	if err := p.start(game); err != nil {
		return err
	}
	if againstComputer(game) {
		return p.playComputer(room)
	}
	if err := p.clickAndAwaitPlies(room, 4, squares("f2", "f3", "e7", "e5", "g2", "g4", "d8", "h4")...); err != nil || game%20 != 5 {
		return err
	}
	return p.visitOtherScreens()
}

// start also chooses the next game's opponent, since the options are always in the same place before the first move.
func (p *player) start(game int) error {
	if err := p.clickAndAwaitPlies(store.Number(game), 0, startButton); err != nil || againstComputer(game) == againstComputer(game+1) {
		return err
	}
	next := friendSegment
	if againstComputer(game + 1) {
		next = computerSegment
	}
	if err := p.window.Click(nextGameLine); err != nil {
		return err
	}
	return p.window.Click(next)
}

func (p *player) playComputer(room store.Number) error {
	if err := p.clickAndAwaitPlies(room, 2, squares("e2", "e4")...); err != nil {
		return err
	}
	return p.clickAndAwaitTitle(endButton, "stopped")
}

// visitOtherScreens has the game reviewed, runs the engine on it, and visits Games.
func (p *player) visitOtherScreens() error {
	const look, afterFoolsMate = 1500 * time.Millisecond, "Black wins"
	for _, key := range []string{"ctrl+k", "l", "l"} {
		if err := p.window.Key(key); err != nil {
			return err
		}
		time.Sleep(look)
	}
	if title, err := p.window.Title(); err != nil || strings.Contains(title, afterFoolsMate) {
		return errors.Join(errors.New("the review did not open"), err)
	}
	if err := p.clickAndAwaitTitle(gamesTile, "Games"); err != nil {
		return err
	}
	time.Sleep(look)
	return p.clickAndAwaitTitle(playTile, afterFoolsMate)
}

func (p *player) clickAndAwaitTitle(at image.Point, title string) error {
	if err := p.window.ClickAll(at); err != nil {
		return err
	}
	return p.window.WaitForTitle(title)
}

func (p *player) clickAndAwaitPlies(room store.Number, plies record.Ply, points ...image.Point) error {
	const timeout, pollInterval = 30 * time.Second, 20 * time.Millisecond
	if err := p.window.ClickAll(points...); err != nil {
		return err
	}
	for deadline := time.Now().Add(timeout); time.Now().Before(deadline); time.Sleep(pollInterval) {
		game, err := p.rooms.Load(room)
		if _, notYet := errors.AsType[*store.NoGameError](err); notYet {
			continue
		}
		if err != nil || game.Record.Len() == plies {
			return err
		}
	}
	return fmt.Errorf("room %v never held %d plies after clicks at %v", room, plies, points)
}
