package play

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

func TestMain(m *testing.M) {
	test.NewApp().Settings().SetTheme(theme.New())
	m.Run()
}

// driver works a screen through what is visible on it.
type driver struct {
	*Screen
	t *testing.T
}

func launch(t *testing.T, dataFolder string) driver {
	t.Helper()
	window := test.NewTempWindow(t, widget.NewLabel(""))
	games := store.New(dataFolder)
	t.Cleanup(func() {
		if err := games.Close(); err != nil {
			t.Error(err)
		}
	})
	r, chosen := room.New(games, clock.System()), settings.Open(dataFolder)
	screen := New(r, chosen, window.Canvas())
	r.OnChange(screen.RoomChanged)
	chosen.OnChange(func(settings.Settings) { screen.SettingsChanged() })
	window.SetContent(screen.Content())
	window.Canvas().SetOnTypedKey(screen.TypedKey)
	window.Canvas().SetOnTypedRune(screen.TypedRune)
	window.Resize(fyne.NewSize(1000, 700))
	return driver{screen, t}
}

func started(t *testing.T, rules board.Rules, moves string) driver {
	t.Helper()
	d := launch(t, t.TempDir())
	d.pressLabel(text.Rules(rules))
	d.press("action.start")
	d.play(moves)
	return d
}

func visibleIn[T any](object fyne.CanvasObject) (found []T) {
	if !object.Visible() {
		return nil
	}
	if match, ok := object.(T); ok {
		found = append(found, match)
	}
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		found = append(found, visibleIn[T](child)...)
	}
	return found
}

func wordsIn(object fyne.CanvasObject) (words []string) {
	for _, label := range visibleIn[*controls.Text](object) {
		words = append(words, label.String())
	}
	return words
}

type pressable interface {
	fyne.CanvasObject
	Press()
}

func (d driver) press(key text.Key) {
	d.t.Helper()
	d.pressLabel(text.Get(key))
}

func (d driver) pressLabel(label string) {
	d.t.Helper()
	if button := d.button(label); button != nil {
		test.Tap(button)
		return
	}
	for _, control := range visibleIn[pressable](d.Content()) {
		if slices.Contains(wordsIn(control), label) {
			control.Press()
			return
		}
	}
	d.t.Fatalf("nothing to press says %q among %q", label, wordsIn(d.Content()))
}

func (d driver) button(label string) *controls.Button {
	for _, button := range visibleIn[*controls.Button](d.Content()) {
		if button.Text == label {
			return button
		}
	}
	return nil
}

func (d driver) fill(hint text.Key, typed string) {
	d.t.Helper()
	for _, field := range visibleIn[*controls.Field](d.Content()) {
		if field.PlaceHolder == text.Get(hint) {
			field.SetText(typed)
			return
		}
	}
	d.t.Fatalf("no field says %q", text.Get(hint))
}

// key and typeLine go to the focused widget if there is one, as in a real window.
func (d driver) key(name fyne.KeyName) {
	if focused := d.canvas.Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: name})
	} else {
		d.TypedKey(&fyne.KeyEvent{Name: name})
	}
}

func (d driver) typeLine(line string) {
	for _, r := range line {
		if focused := d.canvas.Focused(); focused != nil {
			focused.TypedRune(r)
		} else {
			d.TypedRune(r)
		}
	}
	d.key(fyne.KeyReturn)
}

func (d driver) play(moves string) {
	d.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		before := d.room.Record().Len()
		if d.typeLine(move); d.room.Record().Len() != before+1 {
			d.t.Fatalf("%s was not played: %q", move, wordsIn(d.Content()))
		}
	}
}

// click takes White to be at the bottom.
func (d driver) click(squares ...string) {
	side := d.board.Size().Width / 8
	for _, name := range squares {
		event := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
		event.Position = fyne.NewPos((float32(name[0]-'a')+0.5)*side, (float32('8'-name[1])+0.5)*side)
		d.board.MouseDown(event)
		d.board.MouseUp(event)
	}
}

func (d driver) says(words string) bool {
	return strings.Contains(strings.Join(wordsIn(d.Content()), "\n"), words)
}

func (d driver) wantWords(all ...string) {
	d.t.Helper()
	for _, words := range all {
		if !d.says(words) {
			d.t.Errorf("%q is not among %q", words, wordsIn(d.Content()))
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
	if got := d.says(text.Get("points.total")); got != want {
		d.t.Errorf("points shown = %v, want %v", got, want)
	}
}

func (d driver) wantRules(want board.Rules) {
	d.t.Helper()
	if got := d.room.Record().Rules(); got != want {
		d.t.Errorf("the game's rules are %v, want %v", got, want)
	}
}
