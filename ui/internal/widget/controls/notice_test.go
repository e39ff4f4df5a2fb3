package controls

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"rookery/ui/internal/theme"
)

func TestNoticeRunsTheLatestActionAndHidesWhenEmpty(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	n, answered := NewNotice(), ""
	// Equal labels make the notice keep its button.
	for _, question := range []string{"Resign?", "Draw?"} {
		n.SetMessage(Message{Text: question, Actions: []Action{{Label: "Yes", Run: func() { answered = question }}}})
	}
	test.Tap(n.buttons.Objects[0].(*Button))
	if !n.Visible() || answered != "Draw?" {
		t.Errorf("visible = %v and answered %q, want the second question", n.Visible(), answered)
	}
	n.SetMessage(Message{})
	if n.Visible() {
		t.Error("an empty notice takes room")
	}
}
