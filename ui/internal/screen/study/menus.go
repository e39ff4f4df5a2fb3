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
	if onPlayedLine(s.cursor) {
		items = append(items, &fyne.MenuItem{Label: text.Get("study.played-line"), Disabled: true})
	}
	return fyne.NewMenu("", append(items, fyne.NewMenuItemSeparator(),
		menuItem("study.copy-fen", commands.CopyFEN), menuItem("study.play-from", commands.PlayFrom))...)
}

// showMoreMenu opens above its button, which is at the foot of the window.
func (s *Screen) showMoreMenu(button fyne.CanvasObject) {
	menu := widget.NewPopUpMenu(s.moreMenu(), s.Window.Canvas())
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(button)
	menu.ShowAtPosition(corner.AddXY(button.Size().Width, 0).Subtract(menu.MinSize()))
}

func (s *Screen) moreMenu() *fyne.Menu {
	commands := s.commands()
	review := menuItem("review.game", commands.Review)
	if s.review.exists() {
		review = menuItem("review.again", commands.ReviewAgain)
	}
	return fyne.NewMenu("",
		menuItem("study.play-from", commands.PlayFrom), menuItem("study.show-tags", commands.Tags),
		review, fyne.NewMenuItemSeparator(),
		menuItem("study.copy-fen", commands.CopyFEN), menuItem("study.copy-pgn", commands.CopyPGN),
		menuItem("study.save-picture", commands.SavePicture))
}
