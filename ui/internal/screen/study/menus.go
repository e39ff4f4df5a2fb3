package study

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

func menuItem(label text.Key, command controls.Command) *fyne.MenuItem {
	return &fyne.MenuItem{Label: text.Get(label), Action: command.Run, Disabled: !command.Enabled()}
}

// showMoveMenu goes to the move first, so that it is plain what the menu acts on.
func (s *Screen) showMoveMenu(id record.NodeID, at fyne.Position) {
	s.goTo(id)
	widget.ShowPopUpMenuAtPosition(s.moveMenu(), s.Window.Canvas(), at)
}

func (s *Screen) moveMenu() *fyne.Menu {
	commands := s.commands()
	items := []*fyne.MenuItem{menuItem("study.promote-line", commands.Promote), menuItem("study.delete-line", commands.Delete)}
	if onPlayedLine(s.cursor) && !s.cursor.study.Fixed() {
		items = append(items, &fyne.MenuItem{Label: s.playedLineRefusal(), Disabled: true})
	}
	items = append(append(items, fyne.NewMenuItemSeparator()), s.editMenu().Items...)
	return fyne.NewMenu("", append(items, fyne.NewMenuItemSeparator(),
		menuItem("study.copy-fen", commands.CopyFEN), menuItem("action.play-from-here", commands.PlayFrom))...)
}

// editMenu has the corrections of the current move, and its other comments. Each item keeps
// its place whether it applies or not, so that a habit never lands on another.
func (s *Screen) editMenu() *fyne.Menu {
	commands, c := s.commands(), s.cursor
	var items []*fyne.MenuItem
	if c.study.Fixed() && c.tree().OnMainLine(c.at) { // The menu opens upward, so this moves nothing.
		items = append(items, &fyne.MenuItem{Label: s.playedLineRefusal(), Disabled: true})
	}
	before := func() { s.editComment(c.at, record.BeforeMove) }
	if c.at == c.tree().Next(record.Root) && c.notes().Before == "" { // PGN has one place for both.
		before = func() { s.editComment(record.Root, record.AfterMove) }
	}
	first := c.tree().VariationOf(c.at)
	comment := func(label text.Key, possible bool, edit func()) *fyne.MenuItem {
		return &fyne.MenuItem{Label: text.Get(label), Disabled: !possible, Action: edit}
	}
	inVariation := first != record.Root && c.onSavedMove()
	return fyne.NewMenu("", append(items,
		menuItem("correct.replace", commands.Replace), menuItem("correct.insert", commands.Insert), menuItem("correct.omit", commands.Omit),
		fyne.NewMenuItemSeparator(),
		comment("comment.before", c.at != record.Root, before),
		comment("comment.before-variation", inVariation, func() { s.editComment(first, record.BeforeMove) }),
		comment("comment.after-variation", inVariation, func() { s.editComment(c.tree().ClosingComment(first), record.AfterVariation) }),
		fyne.NewMenuItemSeparator(),
		menuItem("correct.discard", commands.Discard))...)
}

// above returns where a pop-up goes for a button near the foot of the window.
func above(button fyne.CanvasObject, size fyne.Size) fyne.Position {
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(button)
	return corner.AddXY(button.Size().Width, 0).Subtract(size)
}

func (s *Screen) showAbove(button fyne.CanvasObject, menu *fyne.Menu) {
	popUp := widget.NewPopUpMenu(menu, s.Window.Canvas())
	popUp.ShowAtPosition(above(button, popUp.MinSize()))
}

func (s *Screen) moreMenu() *fyne.Menu {
	commands := s.commands()
	review := menuItem("review.game", commands.Review)
	if s.review.exists() {
		review = menuItem("review.again", commands.ReviewAgain)
	}
	study := s.cursor.study
	var own []*fyne.MenuItem
	if !study.Kept() {
		own = append(own, menuItem("keep.keep", controls.Always(s.askName)))
	} else if isStudy(study) {
		own = append(own, menuItem("action.rename", controls.Always(s.askName)))
	}
	if !isStudy(study) || study.Played() {
		own = append(own, menuItem("correct.begin", controls.Command{
			Possible: func() bool { return !study.Fixed() && !study.Entering() }, Do: func() { s.do(s.cursor.beginEntering) },
		}))
	}
	return fyne.NewMenu("", append(append(own, s.repertoireItems()...),
		menuItem("action.play-from-here", commands.PlayFrom), menuItem("details.edit", commands.Details), menuItem("study.show-tags", commands.Tags),
		review, fyne.NewMenuItemSeparator(),
		menuItem("study.copy-fen", commands.CopyFEN), menuItem("study.copy-pgn", commands.CopyPGN),
		menuItem("study.save-picture", commands.SavePicture), menuItem("action.export", controls.Always(s.export)))...)
}
