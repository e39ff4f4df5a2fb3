package screen

import (
	"cmp"
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/ui/internal/app"
)

// maxHistory bounds the history, whose bookmarks keep games in memory.
const maxHistory = 50

// Router shows one screen at a time, and remembers the way back.
type Router struct {
	// Content holds the screen in view.
	Content *fyne.Container
	// Moved is published when another screen has come into view.
	Moved app.Event
	// Changed is published whenever the headline or the commands may have changed.
	Changed app.Event

	env     *Env
	slots   []*slot
	current *slot
	leave   context.CancelFunc
	history []Route
	// unfinished has, for a screen with a tile, the screen below it that the player left in the middle of its work.
	unfinished map[Name]Name
}

// slot is an Entry and its screen, once that has been made.
type slot struct {
	Entry
	screen  Screen
	content fyne.CanvasObject
	discard context.CancelFunc
}

func newRouter(env *Env, entries []Entry) *Router {
	r := &Router{Content: container.NewStack(), env: env, unfinished: map[Name]Name{}}
	for _, entry := range entries {
		r.slots = append(r.slots, &slot{Entry: entry})
	}
	return r
}

// Current returns the screen in view.
func (r *Router) Current() Screen { return r.current.screen }

// At reports whether a screen is in view.
func (r *Router) At(name Name) bool { return r.current != nil && r.current.Name == name }

// Section names the screen whose tile is selected.
func (r *Router) Section() Name { return cmp.Or(r.current.Parent, r.current.Name) }

// Screen returns a screen, in view or not.
func (r *Router) Screen(name Name) Screen { return r.slot(name).screen }

// Unfinished reports whether a screen with a Parent has been entered, and neither finished nor cancelled.
func (r *Router) Unfinished(name Name) bool { return r.unfinished[r.slot(name).Parent] == name }

// Finish says that a screen's work is done, so that its Parent's tile no longer leads to it.
func (r *Router) Finish(name Name) { delete(r.unfinished, r.slot(name).Parent) }

// Go follows a route. If that fails, a banner says why.
func (r *Router) Go(route Route) { r.env.Complain(r.Try(route)) }

// GoToSection is what a tile does: it returns to unfinished work below a screen, or else to that screen.
func (r *Router) GoToSection(name Name) {
	if below, found := r.unfinished[name]; found && !r.At(below) {
		name = below
	}
	r.Go(name)
}

// Try follows a route, or returns why it could not.
func (r *Router) Try(route Route) error {
	from := r.Bookmark()
	if err := r.show(route); err != nil {
		return err
	}
	if from != nil && from != r.Bookmark() {
		r.history = append(r.history[max(0, len(r.history)-maxHistory+1):], from)
	}
	return nil
}

// Back returns to where the player was, passing over any game that has since been deleted.
func (r *Router) Back() {
	left, here := r.current, r.Bookmark()
	if r.Unfinished(left.Name) { // Its work is given up.
		delete(r.unfinished, left.Parent)
		r.history = slices.DeleteFunc(r.history, func(route Route) bool { return route.Screen() == left.Name })
	}
	for _, route := range slices.Backward(r.history) {
		r.history = r.history[:len(r.history)-1]
		if route != here && r.show(route) == nil {
			return
		}
	}
	r.env.Complain(r.show(r.slots[0].Name))
}

// Bookmark returns the route that leads back to what is in view, or nil if none does.
func (r *Router) Bookmark() Route {
	if r.current == nil || r.current.Transient {
		return nil
	}
	return cmp.Or[Route](r.Current().Bookmark(), r.current.Name)
}

// Refresh enters the screen in view again, by its bookmark, and adds nothing to the history.
func (r *Router) Refresh() { r.env.Complain(r.show(r.Bookmark())) }

// Rebuild has every screen make its widgets again, in the language now in use.
func (r *Router) Rebuild() {
	r.Close()
	for _, s := range r.slots {
		if s.screen != nil {
			s.discard()
			s.build()
		}
	}
	r.resume(r.current)
}

// Close leaves the screen in view.
func (r *Router) Close() {
	if r.current != nil {
		r.leave()
		r.Current().Leave()
	}
}

func (r *Router) show(route Route) error {
	from, to := r.current, r.slot(route.Screen())
	r.env.Flush()
	r.env.Games.Invalidate()
	r.Close()
	if err := r.enter(to, route); err != nil {
		r.leave()
		r.resume(from)
		return err
	}
	if to.Parent == "" {
		delete(r.unfinished, to.Name)
	} else if !to.Transient {
		r.unfinished[to.Parent] = to.Name
	}
	if to != from {
		r.Moved.Publish()
	}
	r.Changed.Publish()
	return nil
}

func (r *Router) resume(s *slot) {
	r.env.Complain(r.enter(s, Resume{s.Name}))
	r.Changed.Publish()
}

// enter places the screen first, so that it has its size when it draws.
func (r *Router) enter(s *slot, route Route) error {
	if !slices.Contains(r.Content.Objects, s.content) {
		r.Content.Objects = []fyne.CanvasObject{s.content}
		if r.current != nil { // At launch the window has yet to lay it out.
			r.env.Window.Canvas().Unfocus()
			r.Content.Refresh()
		}
	}
	var ctx context.Context
	ctx, r.leave = context.WithCancel(context.Background())
	r.current = s
	return s.screen.Enter(ctx, route)
}

func (r *Router) slot(name Name) *slot {
	at := slices.IndexFunc(r.slots, func(s *slot) bool { return s.Name == name })
	if at < 0 {
		panic("the screen " + name + " is not listed in ui/screens.go")
	}
	s := r.slots[at]
	if s.screen == nil {
		s.screen = s.New(r.env)
		s.build()
	}
	return s
}

func (s *slot) build() {
	var ctx context.Context
	ctx, s.discard = context.WithCancel(context.Background())
	s.content = s.screen.Build(ctx)
}
