package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"rookery/core/board"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/namefield"
)

// control is anything on the screen or in the menus that can be used now.
type control struct {
	label string
	use   func()
}

// offLimits is what would quit or open a file dialog, as the engines' Add does with no path.
func (s *stress) offLimits(c control) bool {
	is := func(key text.Key) bool { return c.label == text.Get(key) }
	return is("menu.quit") || is("menu.open") || is("export.browse") || is("engines.add") && s.InDialog()
}

func (s *stress) controlsInView() (found []control) {
	for _, object := range uitest.VisibleIn[fyne.Widget](s.Front()) {
		switch widget := object.(type) {
		case *controls.Button:
			if !widget.Disabled() {
				found = append(found, control{widget.Text, func() { test.Tap(widget) }})
			}
		case *controls.Select:
			option := oneOf(s, widget.Options)
			found = append(found, control{option, func() { widget.SetSelected(option) }})
		case *controls.Check:
			found = append(found, control{widget.Text, func() { test.Tap(widget) }})
		case *boardview.Board, interface{ SelectedText() string }: // Boards and fields have their own actions.
		case desktop.Mouseable:
			found = append(found, control{strings.Join(uitest.WordsIn(object), " "), func() { s.clickSomewhereIn(widget, object.Size()) }})
		case fyne.Tappable: // an item of a pop-up menu
			label := fmt.Sprintf("%T", widget)
			if words := uitest.VisibleIn[*canvas.Text](object); len(words) == 1 {
				label = words[0].Text
			}
			found = append(found, control{label, func() { widget.Tapped(&fyne.PointEvent{}) }})
		}
	}
	return slices.DeleteFunc(found, s.offLimits)
}

func (s *stress) clickSomewhereIn(target desktop.Mouseable, size fyne.Size) {
	event := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	event.Position = fyne.NewPos(s.random.Float32()*size.Width, s.random.Float32()*size.Height)
	target.MouseDown(event)
	target.MouseUp(event)
	if tappable, ok := target.(fyne.Tappable); ok {
		tappable.Tapped(&event.PointEvent)
	}
}

func (s *stress) menuItemsOnOffer() (found []control) {
	for _, item := range allItems(s.window.Window.MainMenu().Items...) {
		if item.Action != nil && !item.Disabled {
			found = append(found, control{item.Label, item.Action})
		}
	}
	return slices.DeleteFunc(found, s.offLimits)
}

func (s *stress) useAny(among []control) bool {
	if len(among) == 0 {
		return false
	}
	chosen := oneOf(s, among)
	s.gesture("use "+chosen.label, chosen.use)
	return true
}

func labelled(label string, among []control) []control {
	return slices.DeleteFunc(among, func(c control) bool { return c.label != label })
}

// press reports whether there was anything to press.
func (s *stress) press(key text.Key) bool { return s.pressLabel(text.Get(key)) }

func (s *stress) pressLabel(label string) bool { return s.useAny(labelled(label, s.controlsInView())) }

// pressCard presses a control whose words begin with a title.
func (s *stress) pressCard(title string) bool {
	return s.useAny(slices.DeleteFunc(s.controlsInView(), func(c control) bool { return !strings.HasPrefix(c.label, title+" ") }))
}

// fill reports whether a field has the hint.
func (s *stress) fill(hint text.Key, typed string) bool {
	fields := s.Fields()
	for _, name := range uitest.VisibleIn[*namefield.Field](s.Front()) {
		fields = append(fields, &name.Field)
	}
	at := slices.IndexFunc(fields, func(field *controls.Field) bool { return field.PlaceHolder == text.Get(hint) })
	if at >= 0 {
		s.gesture("fill in "+typed, func() { fields[at].SetText(typed) })
	}
	return at >= 0
}

// fillFocused reports whether a field has the focus.
func (s *stress) fillFocused(typed string) bool {
	field, focused := s.window.Window.Canvas().Focused().(interface{ SetText(string) })
	if focused {
		s.gesture("fill in "+typed, func() { field.SetText(typed) })
	}
	return focused
}

func (s *stress) typeLine(line string) { s.gesture("type "+line, func() { s.TypeLine(line) }) }

func (s *stress) goTo(route screen.Route) {
	s.closeDialogs()
	s.gesture(fmt.Sprintf("go to %#v", route), func() { s.window.Router.Go(route) })
}

// menu closes any dialog first, and reports whether the item was on offer.
func (s *stress) menu(key text.Key) bool {
	s.closeDialogs()
	return s.useAny(labelled(text.Get(key), s.menuItemsOnOffer()))
}

func (s *stress) closeDialogs() {
	for s.InDialog() {
		s.escape()
	}
}

// escape passes over whatever has the focus.
func (s *stress) escape() {
	s.gesture("Escape", func() { s.window.typedKey(&fyne.KeyEvent{Name: fyne.KeyEscape}) })
}

func (s *stress) key(name fyne.KeyName) {
	s.gesture("key "+string(name), func() { s.Key(name) })
}

// choose reports whether a drop-down list has the option.
func (s *stress) choose(option string) bool {
	for _, list := range uitest.VisibleIn[*controls.Select](s.Front()) {
		if slices.Contains(list.Options, option) {
			s.gesture("choose "+option, func() { list.SetSelected(option) })
			return true
		}
	}
	return false
}

func (s *stress) hasBoard() bool { return len(uitest.VisibleIn[*boardview.Board](s.Front())) > 0 }

// carry moves whatever is on a square by clicks or by dragging, and promotes to the first piece on offer.
func (s *stress) carry(from, to board.Square) {
	s.gesture(fmt.Sprint("carry ", from, " to ", to), func() {
		if s.chance(2) {
			s.Drag(from.String(), to.String())
		} else {
			s.Click(from.String(), to.String())
		}
		if s.hasBoard() && s.Board().Promoting() && !s.chance(4) {
			s.Click(to.String())
		}
	})
}

// moveAsOffered makes a move that the board in view marks as possible, and reports whether the pieces moved.
func (s *stress) moveAsOffered() bool {
	if !s.hasBoard() {
		return false
	}
	inView := s.Board()
	view := inView.View()
	var offered []board.Request
	for from := range view.Movable.All() {
		for to := range view.Targets[from].All() {
			offered = append(offered, board.Request{From: from, To: to})
		}
	}
	if len(offered) == 0 {
		return false
	}
	move := oneOf(s, offered)
	s.carry(move.From, move.To)
	return inView.View().Placement != view.Placement
}

func (s *stress) anySquare() board.Square { return board.Square(s.random.IntN(int(board.NoSquare))) }
