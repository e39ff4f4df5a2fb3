package games

import (
	"time"
	"unicode"

	"fyne.io/fyne/v2"

	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

const doubleClick = 400 * time.Millisecond

// rowPressed detects a double click itself, since Fyne's double tap delays every single click.
func (s *Screen) rowPressed(row int, modifiers fyne.KeyModifier) {
	if modifiers == 0 && s.picking {
		modifiers = fyne.KeyModifierControl
	}
	if modifiers == 0 && row == s.selection.cursor && time.Since(s.pressedAt) < doubleClick {
		if pane := s.panel.single; pane != nil {
			pane.open()
		}
		return
	}
	s.selectRow(row, modifiers)
	if modifiers == 0 {
		s.pressedAt = time.Now()
	}
}

func (s *Screen) selectRow(row int, modifiers fyne.KeyModifier) {
	s.pressedAt = time.Time{}
	switch {
	case modifiers&fyne.KeyModifierShift != 0:
		s.selection.extend(row)
	case modifiers&(fyne.KeyModifierControl|fyne.KeyModifierSuper) != 0:
		s.selection.toggle(row)
	default:
		s.selection.only(row)
	}
	s.list.reveal(row)
	s.selectionChanged()
}

// setPicking lets several games be selected by the mouse alone. Ending it leaves one selected.
func (s *Screen) setPicking(picking bool) {
	s.picking = picking
	if picking {
		s.pick.Set(text.Get("action.done"), true)
		s.panel.draw()
	} else {
		s.pick.Set(text.Get("games.select"), false)
		s.selectRow(s.selection.cursor, 0)
	}
	controls.Arrange(s.footer)
}

// selectAll selects every game that is listed.
func (s *Screen) selectAll() {
	s.selection.span(0, s.list.games.Len())
	s.list.draw()
	s.selectionChanged()
}

func (s *Screen) selectionChanged() {
	s.saveNames() // before the fields show another game
	s.panel.draw()
	s.CheckStorage() // The panel has read the game.
}

// TypedKey moves through the list, opens with Enter and deletes with Delete.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	rows, page := s.list.games.Len(), max(1, len(s.list.shown)-2)
	steps := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -rows, fyne.KeyEnd: rows,
	}
	switch key := event.Name; {
	case key == fyne.KeyEscape && s.Window.Canvas().Focused() != nil:
		s.Window.Canvas().Unfocus()
	case key == fyne.KeyEscape && rows > 0 && (len(s.selection.rows) > 1 || s.picking):
		s.setPicking(false)
	case key == fyne.KeyEscape:
		s.filters.search.SetText("")
	case rows == 0:
	case steps[key] != 0:
		s.selectRow(max(0, min(s.selection.cursor+steps[key], rows-1)), 0)
	case s.panel.single == nil:
	case key == fyne.KeyReturn, key == fyne.KeyEnter:
		s.panel.single.open()
	case key == fyne.KeyDelete:
		s.panel.single.askToDelete()
	}
}

// TypedRune starts a search.
func (s *Screen) TypedRune(r rune) {
	if search := s.filters.search; !unicode.IsSpace(r) {
		search.Fill("")
		s.Window.Canvas().Focus(search)
		search.TypedRune(r)
	}
}
