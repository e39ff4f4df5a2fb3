// Package help is the screen that has the rules of the game and the About page.
package help

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// Entry lists the screen.
var Entry = screen.Entry{
	Name: screen.Help, Title: "menu.help", Icon: fynetheme.HelpIcon, AtFoot: true,
	New: func(env *screen.Env) screen.Screen { return &Screen{Env: env} },
}

// page is one of the screen's two tabs.
type page uint8

const (
	howToPlay page = iota
	about
)

var titles = [...]text.Key{howToPlay: "help.title", about: "about.title"}

// Screen shows one page at a time.
type Screen struct {
	screen.Base
	*screen.Env

	page   page
	tabs   *controls.Tabs
	body   *fyne.Container
	scroll func(by float32)
}

// Build implements screen.Screen.
func (s *Screen) Build(context.Context) fyne.CanvasObject {
	s.body = container.NewStack()
	s.tabs = controls.NewTabs(titles[:], func(index int) { s.show(page(index)) })
	const widest = 860
	return controls.Page(widest, controls.NewPanel(controls.Column(theme.Margin, s.body, s.tabs.Content, s.body)), nil)
}

// Enter implements screen.Screen.
func (s *Screen) Enter(ctx context.Context, route screen.Route) error {
	s.SettingsChanged.Subscribe(ctx, func() { s.show(s.page) }) // The diagrams have the board's colours.
	switch route.(type) {
	case screen.About:
		s.show(about)
	case screen.Resume:
		s.show(s.page)
	default:
		s.show(howToPlay)
	}
	return nil
}

func (s *Screen) show(shown page) {
	s.page = shown
	s.tabs.Choose(int(shown))
	var content fyne.CanvasObject
	if shown == about {
		content, s.scroll = newAbout(s.Program, s.Config.DataFolder)
	} else {
		content, s.scroll = newGuide(s.Settings.Current().Palette, func() { s.Router.Go(screen.BeginLessons{}) })
	}
	s.body.Objects = []fyne.CanvasObject{content}
	s.body.Refresh()
}

// Headline implements screen.Screen.
func (*Screen) Headline() string { return text.Get("menu.help") }

// TypedKey scrolls the page, and leaves with Escape.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	if step := controls.ScrollStep(event.Name, s.body.Size().Height); step != 0 {
		s.scroll(step)
	} else if event.Name == fyne.KeyEscape {
		s.Router.Back()
	}
}
