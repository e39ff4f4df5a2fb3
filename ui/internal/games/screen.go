// Package games is the screen that lists the rooms.
package games

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

const doubleClick = 400 * time.Millisecond

// Screen is the list of games, with the chosen one in the side panel.
type Screen struct {
	// OnRead is called after each use of the database, any of which may find it damaged.
	OnRead func()
	// OnExport is called when the player wants to export a game.
	OnExport func(store.Game)

	room     *room.Room
	settings *settings.File
	window   fyne.Window
	opened   func()

	games    []store.Summary
	chosen   int
	chosenAt time.Time

	list    *controls.List
	empty   *controls.Text
	detail  *detail
	listing *fyne.Container
	content *fyne.Container
}

// New returns the screen, which calls opened once it has opened a game in the room.
// Call Update after each change of the room while it is on show.
func New(r *room.Room, chosen *settings.File, window fyne.Window, opened func()) *Screen {
	s := &Screen{OnRead: func() {}, OnExport: func(store.Game) {}, room: r, settings: chosen, window: window, opened: opened}
	s.list = controls.NewList(
		func() int { return len(s.games) },
		func() fyne.CanvasObject { return newRow(s) },
		func(id widget.ListItemID, item fyne.CanvasObject) {
			if r, ok := item.(*row); ok && id < len(s.games) {
				r.show(id)
			}
		})
	s.empty = controls.NewParagraph("", controls.Quiet)
	s.detail = newDetail(s)
	s.listing = controls.Column(theme.Gap, s.list,
		controls.NewText(text.Get("games.title"), controls.Headline), s.empty, s.list)
	s.content = container.New(besideList{}, controls.NewPanel(s.listing), s.detail.content)
	return s
}

// Content returns the screen's widgets.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Headline names the screen.
func (*Screen) Headline() string { return text.Get("games.title") }

// SettingsChanged redraws the boards.
func (s *Screen) SettingsChanged() { s.draw(s.chosen) }

// Reload reads the rooms again, and chooses the open one if it is among them.
func (s *Screen) Reload() {
	s.SaveNames()
	s.read()
	s.detail.report(nil)
	s.choose(s.indexOf(s.room.Game().ID, 0))
}

// Update reads the rooms again, and disturbs neither the choice nor a name being typed.
func (s *Screen) Update() {
	s.read()
	s.draw(s.indexOf(s.detail.summary.ID, s.chosen))
}

// SaveNames saves a name that is still being typed.
func (s *Screen) SaveNames() {
	for _, field := range s.detail.names {
		field.save()
	}
}

func (s *Screen) indexOf(id store.ID, otherwise int) int {
	if index := slices.IndexFunc(s.games, func(g store.Summary) bool { return g.ID == id }); index >= 0 {
		return index
	}
	return otherwise
}

func (s *Screen) read() {
	all, err := s.room.Summaries()
	s.games = slices.DeleteFunc(all, func(g store.Summary) bool { return g.Plies == 0 })
	if s.empty.Set(text.Get("games.empty")); err != nil {
		s.empty.Set(text.Explain(err))
	}
	controls.SetVisible(s.empty, len(s.games) == 0 || err != nil)
	controls.Arrange(s.listing)
}

func (s *Screen) choose(index int) {
	if index >= 0 && index < len(s.games) {
		id := s.games[index].ID
		s.SaveNames() // This reads the list again.
		index = s.indexOf(id, index)
	}
	s.draw(index)
	s.list.ScrollTo(s.chosen)
}

func (s *Screen) draw(chosen int) {
	s.chosen = max(0, min(chosen, len(s.games)-1))
	controls.SetVisible(s.detail.content, len(s.games) > 0)
	if len(s.games) > 0 {
		s.detail.show(&s.games[s.chosen])
	}
	controls.Arrange(s.content)
	s.list.Refresh()
	s.OnRead()
}

// pressed times the second click itself: Fyne's double tap would delay every first one.
func (s *Screen) pressed(index int) {
	if index == s.chosen && time.Since(s.chosenAt) < doubleClick {
		s.detail.open()
		return
	}
	s.choose(index)
	s.chosenAt = time.Now()
}

// TypedKey moves through the list, opens with Enter and deletes with Delete.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	const page = 5
	steps := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page,
		fyne.KeyHome: -len(s.games), fyne.KeyEnd: len(s.games),
	}
	switch key := event.Name; {
	case len(s.games) == 0:
	case steps[key] != 0:
		s.choose(max(0, min(s.chosen+steps[key], len(s.games)-1)))
	case key == fyne.KeyReturn, key == fyne.KeyEnter:
		s.detail.open()
	case key == fyne.KeyDelete:
		s.detail.askToDelete()
	case key == fyne.KeyEscape:
		s.window.Canvas().Unfocus()
	}
}

// TypedRune ignores typing outside the name fields.
func (*Screen) TypedRune(rune) {}

// besideList puts the panel to the right of a list that is never too wide to read.
type besideList struct{}

func (besideList) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (besideList) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const widestList = 900
	listing, panel := objects[0], objects[1]
	panelWidth, height := controls.PanelWidth(size.Width), size.Height-2*theme.Margin
	var beside float32
	if panel.Visible() {
		beside = panelWidth + theme.Margin
	}
	width := min(size.Width-theme.Margin-beside, widestList)
	left := float32(int((size.Width - theme.Margin - beside - width) / 2))
	controls.Place(listing, left, theme.Margin, width, height)
	controls.Place(panel, left+width+theme.Margin, theme.Margin, panelWidth, height)
}
