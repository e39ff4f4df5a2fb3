package play

import (
	"cmp"
	"log"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/settings"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// clockOptions chooses the time control: none, a preset, or a custom one for
// both sides or for each.
type clockOptions struct {
	form    clockForm
	content *fyne.Container
	choice  *controls.Select
	presets []clock.Allowance
	custom  *customClock // made when it is first chosen
}

// clockForm is the form that the options are part of.
type clockForm struct {
	// edited follows every change, and chosen only one that is complete. Submitted is Enter in a field.
	edited, chosen, submitted func()
}

type customClock struct {
	both  allowanceFields
	sides [2]allowanceFields
}

type allowanceFields struct {
	row                *fyne.Container
	minutes, increment *controls.Field
}

func newClockOptions(control clock.Control, form clockForm) *clockOptions {
	c := &clockOptions{form: form, presets: clock.Presets()}
	names := []string{text.Control(clock.Control{})}
	for _, preset := range c.presets {
		names = append(names, text.Allowance(preset))
	}
	c.choice = controls.NewSelect(append(names, text.Get("clock.custom"), text.Get("clock.custom-sides")), func(int) {
		if c.customIndex() > 0 {
			c.addCustom()
		}
		form.chosen()
		form.edited()
	})
	c.content = controls.Column(4, nil, controls.Labelled(text.Get("options.clock"), c.choice))
	c.load(control)
	return c
}

// load shows a control.
func (c *clockOptions) load(control clock.Control) {
	white, black := control[board.White], control[board.Black]
	switch preset := slices.Index(c.presets, white); {
	case !control.Timed():
		c.choice.Choose(0)
	case white != black:
		c.addCustom()
		c.custom.sides[board.White].fill(white)
		c.custom.sides[board.Black].fill(black)
		c.choice.Choose(len(c.presets) + customForEach)
	case preset < 0:
		c.addCustom()
		c.custom.both.fill(white)
		c.choice.Choose(len(c.presets) + customForBoth)
	default:
		c.choice.Choose(1 + preset)
	}
}

// save keeps the choice for the next launch, unless it is mistyped.
func (c *clockOptions) save(saved *settings.File) {
	if control, err := c.control(); err == nil {
		if err := saved.Update(func(s *settings.Settings) { s.Clock = settings.ClockOf(control) }); err != nil {
			log.Print(err) // The choice still holds for this run, so Start goes ahead.
		}
	}
}

func (c *clockOptions) addCustom() {
	if c.custom != nil {
		return
	}
	fields := func(label string) allowanceFields {
		f := allowanceFields{minutes: newField("10", c.form.edited, c.form.submitted), increment: newField("0", c.form.edited, c.form.submitted)}
		f.minutes.OnFocusLost, f.increment.OnFocusLost = c.form.chosen, c.form.chosen
		f.minutes.Fill("10")
		f.increment.Fill("0")
		f.row = controls.Labelled(label, container.NewGridWithColumns(2,
			controls.Row(4, f.minutes, f.minutes, controls.NewText(text.Get("clock.minutes"), controls.Caption)),
			controls.Row(4, f.increment, f.increment, controls.NewText(text.Get("clock.increment"), controls.Caption))))
		c.content.Add(f.row)
		return f
	}
	c.custom = &customClock{both: fields(""), sides: [2]allowanceFields{fields(text.Side(board.White)), fields(text.Side(board.Black))}}
}

// The options after the presets.
const (
	customForBoth = 1 + iota
	customForEach
)

// customIndex is customForBoth or customForEach if one of those is chosen, and otherwise 0 or less.
func (c *clockOptions) customIndex() int { return c.choice.SelectedIndex() - len(c.presets) }

func (c *clockOptions) draw() {
	if c.custom == nil {
		return
	}
	controls.SetVisible(c.custom.both.row, c.customIndex() == customForBoth)
	for _, side := range c.custom.sides {
		controls.SetVisible(side.row, c.customIndex() == customForEach)
	}
}

func (c *clockOptions) control() (clock.Control, error) {
	switch chosen := c.choice.SelectedIndex(); {
	case chosen == 0:
		return clock.Control{}, nil
	case c.customIndex() == customForBoth:
		both, err := c.custom.both.allowance()
		return clock.Even(both), err
	case c.customIndex() == customForEach:
		white, badWhite := c.custom.sides[board.White].allowance()
		black, badBlack := c.custom.sides[board.Black].allowance()
		return clock.Control{white, black}, cmp.Or(badWhite, badBlack)
	default:
		return clock.Even(c.presets[chosen-1]), nil
	}
}

func (f allowanceFields) allowance() (clock.Allowance, error) {
	return clock.ParseAllowance(f.minutes.Text + "+" + f.increment.Text)
}

func (f allowanceFields) fill(allowance clock.Allowance) {
	minutes, increment, _ := strings.Cut(allowance.String(), "+")
	f.minutes.Fill(minutes)
	f.increment.Fill(increment)
}
