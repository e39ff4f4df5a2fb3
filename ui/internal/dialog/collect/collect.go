// Package collect has the dialogs that put games in collections, and name those.
package collect

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/library"
	"rookery/ui/internal/app"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

const width, longestName = 380, 40

// Choice is a request to choose the collections that some games are in.
type Choice struct {
	Games []library.GameRef
	// Existing lists every collection, and Holding those that have all the games.
	Existing []library.CollectionSize
	Holding  map[library.Collection]bool
	// Done is told what has changed, in words.
	Done func(string)
}

// Show opens a box for each collection, and a field for a new one.
func (c Choice) Show(window fyne.Window, session *app.Session) {
	const tallest = 240
	boxes, wanted := controls.Column(0, nil), map[library.Collection]bool{}
	for _, existing := range c.Existing {
		label := text.Join(text.Shorten(text.OneLine(string(existing.Name)), longestName), text.Count("games.count", existing.Games))
		box := controls.NewCheck(label, func(ticked bool) { wanted[existing.Name] = ticked })
		box.SetChecked(c.Holding[existing.Name])
		boxes.Add(box)
	}
	var list fyne.CanvasObject = boxes
	if boxes.MinSize().Height > tallest {
		scroll := container.NewVScroll(boxes)
		scroll.SetMinSize(fyne.NewSize(0, tallest))
		list = scroll
	}
	if len(c.Existing) == 0 {
		list = controls.NewParagraph(text.Get("collection.none"), controls.Quiet)
	}
	showForm(window, session, text.Count("collection.title", len(c.Games)), list, "", func(name library.Collection, games *library.Library) func() (string, error) {
		if name != "" {
			wanted[name] = true
		}
		var add, remove []library.Collection
		for collection, ticked := range wanted {
			if ticked && !c.Holding[collection] {
				add = append(add, collection)
			} else if !ticked && c.Holding[collection] {
				remove = append(remove, collection)
			}
		}
		return func() (string, error) { return c.apply(games, add, remove) }
	}, c.Done)
}

func (c Choice) apply(games *library.Library, add, remove []library.Collection) (done string, err error) {
	for _, name := range add {
		if _, err := games.Collect(name, c.Games); err != nil {
			return "", err
		}
		done += text.Format("collection.added", text.Args{"Name": text.OneLine(string(name))}) + " "
	}
	for _, name := range remove {
		err = cmp.Or(err, games.Uncollect(name, c.Games))
		done += text.Format("collection.taken-out", text.Args{"Name": text.OneLine(string(name))}) + " "
	}
	return done, err
}

// Rename asks for a collection's new name, and reports it once it is stored.
func Rename(window fyne.Window, session *app.Session, from library.Collection, renamed func(library.Collection)) {
	help := controls.NewParagraph(text.Get("collection.rename-help"), controls.Quiet)
	showForm(window, session, text.Get("collection.rename-title"), help, from, func(to library.Collection, games *library.Library) func() (string, error) {
		return func() (string, error) { return string(to), games.RenameCollection(from, to) }
	}, func(to string) { renamed(library.Collection(to)) })
}

// plan reads a form on the window's goroutine, and returns the work to do in the background.
type plan func(typed library.Collection, games *library.Library) (work func() (string, error))

// showForm puts a field for a name below some content. It stays open until the change is stored.
func showForm(window fyne.Window, session *app.Session, title string, content fyne.CanvasObject, name library.Collection, read plan, done func(string)) {
	field := controls.NewField(text.Get("collection.new"), func() {})
	field.Fill(string(name))
	prompt := controls.NewPrompt(window, title, content, field)
	prompt.Ask(text.Get("action.save"), func() {
		work := read(library.CollectionName(field.Text), session.Library)
		session.Games.Change(func(context.Context) func() {
			result, err := work()
			return func() {
				if err != nil {
					prompt.Refuse(text.Explain(err))
					return
				}
				prompt.Close()
				done(result)
			}
		})
	})
}
