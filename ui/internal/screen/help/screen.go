// Package help is the screen that teaches the game and tells of the program.
package help

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/settings"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// Page is one of the screen's two tabs.
type Page uint8

// The pages.
const (
	HowToPlay Page = iota
	About
)

var titles = [...]text.Key{HowToPlay: "help.title", About: "about.title"}

// Program is what About says of the program.
type Program struct{ Name, Version, DataFolder string }

// Screen shows one page at a time.
type Screen struct {
	program  Program
	settings *settings.File
	left     func()

	page    Page
	tabs    [len(titles)]*controls.Pressable
	body    *fyne.Container
	scroll  func(by float32)
	content fyne.CanvasObject
}

// New returns the screen, which calls left when Escape is pressed.
func New(program Program, chosen *settings.File, left func()) *Screen {
	s := &Screen{program: program, settings: chosen, left: left, body: container.NewStack()}
	tabs := controls.Row(theme.Gap, nil)
	for page, title := range titles {
		s.tabs[page] = controls.NewPressable(controls.Inset(theme.Margin, 6, controls.NewText(text.Get(title), controls.Strong)),
			func() { s.Show(Page(page)) })
		tabs.Add(s.tabs[page])
	}
	s.content = container.New(readingWidth{}, controls.NewPanel(controls.Column(theme.Margin, s.body, tabs, s.body)))
	return s
}

// Show turns to a page.
func (s *Screen) Show(page Page) {
	s.page = page
	for p, tab := range s.tabs {
		tab.SetSelected(Page(p) == page)
		tab.SetFramed(Page(p) == page)
	}
	var content fyne.CanvasObject
	if page == About {
		content, s.scroll = newAbout(s.program)
	} else {
		content, s.scroll = newGuide(s.settings.Current().Palette)
	}
	s.body.Objects = []fyne.CanvasObject{content}
	s.body.Refresh()
}

// SettingsChanged redraws the diagrams.
func (s *Screen) SettingsChanged() { s.Show(s.page) }

// Content returns the screen's widgets.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Headline names the screen.
func (*Screen) Headline() string { return text.Get("menu.help") }

// TypedKey scrolls the page, and leaves with Escape.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	const line = 40
	page := s.body.Size().Height / 2
	steps := map[fyne.KeyName]float32{fyne.KeyUp: -line, fyne.KeyDown: line, fyne.KeyPageUp: -page, fyne.KeyPageDown: page}
	if step, scrolls := steps[event.Name]; scrolls {
		s.scroll(step)
	} else if event.Name == fyne.KeyEscape {
		s.left()
	}
}

// TypedRune ignores typing.
func (*Screen) TypedRune(rune) {}

// readingWidth centres the page, and keeps its lines short enough to read.
type readingWidth struct{}

func (readingWidth) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (readingWidth) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const widest = 860
	width := min(size.Width-theme.Margin, widest)
	controls.Place(objects[0], float32(int((size.Width-theme.Margin-width)/2)), theme.Margin, width, size.Height-2*theme.Margin)
}
