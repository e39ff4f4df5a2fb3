package play

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/settings"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// options is the form whose choices apply to the next Start.
type options struct {
	screen  *Screen
	content fyne.CanvasObject

	rules          map[board.Rules]*controls.Choice
	arrangement    *widget.Entry
	arrangementRow *fyne.Container
	shuffled       board.Position // the random Chess960 position that Start will use
}

func newOptions(screen *Screen) *options {
	o := &options{screen: screen, rules: map[board.Rules]*controls.Choice{}, shuffled: board.Start(board.Chess960)}
	form := controls.Column(2, nil, controls.NewLine(text.Get("options.rules"), controls.Caption))
	for _, rules := range board.AllRules() {
		o.rules[rules] = controls.NewChoice(text.Rules(rules), text.RulesSummary(rules), func() {
			screen.change(func(chosen *settings.Settings) { chosen.Rules = rules })
		})
		form.Add(o.rules[rules])
	}
	o.arrangement = o.newField(text.Get("options.arrangement-hint"))
	o.arrangementRow = controls.Labelled(text.Get("options.arrangement"), o.arrangement)
	o.content = container.NewVScroll(controls.Column(theme.Gap, nil, form, o.arrangementRow))
	return o
}

func (o *options) newField(hint string) *widget.Entry {
	field := widget.NewEntry()
	field.PlaceHolder = hint
	field.OnChanged = func(string) { o.screen.report(nil) }
	field.OnSubmitted = func(string) { o.screen.start() }
	return field
}

func (o *options) draw() {
	chosen := o.screen.settings.Current().Rules
	for rules, choice := range o.rules {
		choice.SetChosen(rules == chosen)
	}
	controls.SetVisible(o.arrangementRow, chosen == board.Chess960)
}

// summary names the choices in a few words.
func (o *options) summary() string { return text.Rules(o.screen.settings.Current().Rules) }

func (o *options) position() (board.Position, error) {
	rules, typed := o.screen.settings.Current().Rules, strings.TrimSpace(o.arrangement.Text)
	switch {
	case rules != board.Chess960:
		return board.Start(rules), nil
	case typed == "":
		return o.shuffled, nil
	}
	arrangement, err := board.ParseArrangement(typed)
	if err != nil {
		return o.shuffled, err
	}
	return board.Start960(arrangement)
}

// preview is the position to show before the first game.
func (o *options) preview() board.Position {
	position, err := o.position()
	if err != nil {
		return o.shuffled
	}
	return position
}

// take returns the position for a new game, and shuffles again for the next.
func (o *options) take() (board.Position, error) {
	position, err := o.position()
	o.shuffled = board.Start(board.Chess960)
	return position, err
}
