package insights

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/library"
	"rookery/core/settings"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/namefield"
)

// namesForm joins and separates the spellings of one person. Its field outlasts a redraw, which may come while it is typed in.
type namesForm struct {
	parent *Screen
	field  *namefield.Field
	entry  fyne.CanvasObject
}

func newNamesForm(s *Screen, layer *namefield.Layer) *namesForm {
	f := &namesForm{parent: s, field: namefield.New(s.Session, layer, text.Get("insights.another-name"), func() {})}
	add := func(name string) {
		f.field.Clear()
		s.join(strings.TrimSpace(name))
	}
	f.field.OnPicked, f.field.OnSubmitted = func(person library.Person) { add(person.Name) }, add
	f.entry = controls.Row(theme.Gap, f.field, f.field, controls.NewButton(text.Get("insights.add"), func() { add(f.field.Text) }))
	return f
}

func (f *namesForm) draw(r *result) fyne.CanvasObject {
	s := f.parent
	line := func(name, note string, action ...fyne.CanvasObject) fyne.CanvasObject {
		words := newFigure(figure{words: text.OneLine(name), note: note}, controls.Body)
		return controls.Row(theme.Gap, words, append([]fyne.CanvasObject{words}, action...)...)
	}
	title, about := text.Get("insights.spellings"), text.Get("insights.spellings-about")
	if s.page.isOwn() {
		title, about = text.Get("insights.own-names"), text.Get("insights.own-names-about")
	}
	joined := []fyne.CanvasObject{controls.NewParagraph(about, controls.Quiet), f.entry}
	for _, name := range r.spellings {
		switch {
		case s.page.isOwn():
			joined = append(joined, line(name, countGames(r.counts[name]), controls.NewButton(text.Get("insights.not-me"), func() { s.separate(name, r.spellings) })))
		case len(r.spellings) > 1:
			joined = append(joined, line(name, countGames(r.counts[name]), controls.NewButton(text.Get("insights.separate"), func() { s.separate(name, r.spellings) })))
		default:
			joined = append(joined, line(name, countGames(r.counts[name])))
		}
	}
	if s.page.isOwn() && len(r.spellings) > 1 {
		joined = append(joined, container.NewHBox(controls.NewLink(text.Get("insights.none-is-me"), s.disown)))
	}
	if !s.page.isOwn() {
		claim := controls.NewParagraph(text.Get("insights.this-is-me-about"), controls.Quiet)
		joined = append(joined, widget.NewSeparator(), controls.Row(theme.Margin, claim, claim, controls.NewButton(text.Get("insights.this-is-me"), s.claim)))
	}
	var similar []fyne.CanvasObject
	others, join := text.Get("insights.similar-names"), text.Get("insights.join")
	if r.unrelated {
		others = text.Get("insights.most-games")
	}
	if s.page.isOwn() {
		join = text.Get("insights.this-is-me")
	}
	for _, person := range r.similar {
		similar = append(similar, line(person.Name, text.Join(person.Elo.String(), countGames(person.Games)),
			controls.NewButton(join, func() { s.join(person.Name) })))
	}
	if len(similar) == 0 {
		similar = append(similar, controls.NewParagraph(text.Get("insights.no-similar"), controls.Quiet))
	}
	return newGrid(newCard(newTitle(title), joined...), newCard(newTitle(others), similar...))
}

func linesOf(names string) (lines []string) {
	for line := range strings.Lines(names) {
		if !library.Named(line).IsZero() {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}

// namesInView are those by which the page's player is looked up.
func (s *Screen) namesInView() []string {
	if s.page.isOwn() {
		return linesOf(s.Settings.Current().OwnNames)
	}
	return []string{s.page.name}
}

// withNames adds to a list the names that it lacks.
func withNames(names, more []string) []string {
	for _, name := range more {
		if !library.Named(names...).Has(name) {
			names = append(names, name)
		}
	}
	return names
}

// surnameOf guesses: what comes before a comma, or else the longest word.
func surnameOf(name string) string {
	if surname, _, found := strings.Cut(name, ","); found {
		return surname
	}
	return slices.MaxFunc(append(strings.Fields(name), ""), func(a, b string) int { return cmp.Compare(len(a), len(b)) })
}

// changeNames alters the library, and passes on the spellings that a name then has.
func (s *Screen) changeNames(name string, change func(*library.Library) error, then func(spellings []string)) {
	games := s.Library
	s.Games.Change(func(context.Context) func() {
		var spellings []string
		err := change(games)
		if err == nil {
			spellings, err = games.Spellings(name)
		}
		return func() {
			s.Complain(err)
			if err == nil {
				then(spellings)
			}
		}
	})
}

// join makes a name the page's player's. If either is the user's own, all the spellings become so.
func (s *Screen) join(other string) {
	if library.Named(other).IsZero() {
		return
	}
	p, name := s.page, append(s.namesInView(), other)[0]
	s.changeNames(name, func(games *library.Library) error { return games.JoinSpellings(name, other) }, func(spellings []string) {
		if p.isOwn() || slices.ContainsFunc(spellings, s.Me().Has) {
			s.adopt(p, spellings)
		}
	})
}

func (s *Screen) claim() {
	p := s.page
	s.changeNames(p.name, func(*library.Library) error { return nil }, func(spellings []string) { s.adopt(p, spellings) })
}

// disown gives up all the user's names, which stay joined as one person.
func (s *Screen) disown() {
	if s.setOwnNames(nil) {
		s.rename(s.page, "")
		s.show()
	}
}

// adopt makes names the user's own, and so a page about them the user's page.
func (s *Screen) adopt(p *page, names []string) {
	if s.setOwnNames(withNames(linesOf(s.Settings.Current().OwnNames), names)) {
		s.rename(p, "")
	}
}

// separate takes one of the spellings away from the page's player.
func (s *Screen) separate(name string, spellings []string) {
	p, isGone := s.page, library.Named(name).Has
	s.changeNames(name, func(games *library.Library) error { return games.SeparateSpelling(name) }, func([]string) {
		switch {
		case p.isOwn():
			s.setOwnNames(slices.DeleteFunc(linesOf(s.Settings.Current().OwnNames), isGone))
			s.rename(p, "")
		case isGone(p.name):
			s.rename(p, slices.DeleteFunc(slices.Clone(spellings), isGone)[0])
		default:
			s.rename(p, p.name)
		}
	})
}

func (s *Screen) setOwnNames(names []string) (stored bool) {
	err := s.Settings.Update(func(chosen *settings.Settings) { chosen.OwnNames = strings.Join(names, "\n") })
	s.Complain(err)
	return err == nil
}

// rename also forgets the figures that were read under the former names.
func (s *Screen) rename(p *page, name string) {
	p.name = name
	if p == s.page {
		s.results[insightsTab], s.results[preparationTab] = nil, nil
	}
	if s.Router.At(screen.Insights) {
		s.Router.Changed.Publish()
	}
}
