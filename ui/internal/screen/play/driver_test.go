package play

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/settings"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
)

func TestMain(m *testing.M) {
	test.NewApp().Settings().SetTheme(theme.New())
	m.Run()
}

// driver works a screen through what is visible on it.
type driver struct {
	*Screen
	uitest.User
	*uitest.Program
	computer *uitest.Computer
	t        *testing.T
}

func launch(t *testing.T, dataFolder string) driver {
	t.Helper()
	window, program := test.NewTempWindow(t, widget.NewLabel("")), uitest.Open(t, dataFolder)
	computer := uitest.NewComputer(t)
	seat := opponent.New(program.Room, program.Settings, computer.Minds(), computer.Post)
	t.Cleanup(seat.Close)
	screen := New(program.Room, program.Settings, seat, window.Canvas())
	program.Room.OnChange(screen.RoomChanged)
	program.Settings.OnChange(func(settings.Settings) { screen.SettingsChanged() })
	return driver{screen, uitest.Show(t, window, screen), program, computer, t}
}

func started(t *testing.T, rules board.Rules, moves string) driver {
	t.Helper()
	d := launch(t, t.TempDir())
	d.PressLabel(text.Rules(rules))
	d.Press("action.start")
	d.play(moves)
	return d
}

func (d driver) play(moves string) {
	d.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		before := d.room.Record().Len()
		d.TypeLine(move)
		if d.room.Record().Len() != before+1 {
			d.t.Fatalf("%s was not played: %q", move, uitest.WordsIn(d.Content()))
		}
	}
}

func (d driver) wantGame(headline string, plies int) {
	d.t.Helper()
	if got := int(d.room.Record().Len()); d.Headline() != headline || got != plies {
		d.t.Fatalf("%q after %d plies, want %q after %d", d.Headline(), got, headline, plies)
	}
}

func (d driver) wantPointsShown(want bool) {
	d.t.Helper()
	if got := d.Says(text.Get("points.total")); got != want {
		d.t.Errorf("points shown = %v, want %v", got, want)
	}
}

func (d driver) wantRules(want board.Rules) {
	d.t.Helper()
	if got := d.room.Record().Rules(); got != want {
		d.t.Errorf("the game's rules are %v, want %v", got, want)
	}
}
