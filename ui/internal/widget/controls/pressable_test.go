package controls

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"rookery/ui/internal/theme"
)

func TestPressableActsOnThePressUnlessDisabled(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	presses := 0
	p := NewPressable(NewText("e4", Body), func() { presses++ })
	left, right := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}, &desktop.MouseEvent{Button: desktop.MouseButtonSecondary}
	for _, step := range []struct {
		name string
		do   func()
		want int
	}{
		{"a press", func() { p.MouseDown(left) }, 1},
		{"a release", func() { p.MouseUp(left) }, 0},
		{"the right button", func() { p.MouseDown(right) }, 0},
		{"Space", func() { p.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace}) }, 1},
		{"Enter", func() { p.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn}) }, 1},
		{"a press while disabled", func() { p.Disable(); p.MouseDown(left) }, 0},
	} {
		presses = 0
		step.do()
		if presses != step.want {
			t.Errorf("%s acted %d times, want %d", step.name, presses, step.want)
		}
	}
}
