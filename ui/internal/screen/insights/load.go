package insights

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"rookery/core/insight"
	"rookery/core/library"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// result is what one tab shows. Only that tab's part is set.
type result struct {
	games   insight.Group
	leftOut []library.GameRef
	report  *insight.Report
	profile insight.Profile
	// spellings are the player's names, and similar are other people who may be the same.
	spellings []string
	similar   []library.Person
	// unrelated is set if those are only the people with most games.
	unrelated bool
	// counts has the games under each spelling.
	counts map[string]int
	err    error
}

// request is what a worker needs to read one tab.
type request struct {
	library *library.Library
	tab     tab
	query   library.Query
	speed   insight.Speed
	names   []string
}

// refresh lets a reading finish, or games that change every second would never be shown.
func (s *Screen) refresh() {
	if s.busy {
		s.stale = true
		return
	}
	s.load(false)
}

func (s *Screen) load(withProgress bool) {
	s.endLoading()
	s.busy = true
	r := request{s.Library, s.page.tab, s.page.filters.query(s.Config.Now().Wall), s.page.filters.speed, s.namesInView()}
	if r.tab == namesTab {
		r.query, r.speed = library.Query{}, insight.UnknownSpeed
	}
	r.query.Player = library.Named(s.page.name)
	if s.page.isOwn() {
		r.query.Player = s.Me()
	}
	s.Games.ReadFull(&s.loading, func(ctx context.Context, load library.RoomLoader) func() {
		throttle := s.Tasks.Throttle(ctx)
		found := r.read(ctx, load, func(done, total int64) {
			if withProgress {
				throttle.Post(func() { s.showProgress(done, total) })
			}
		})
		return func() { s.loaded(found) }
	})
}

func (r request) read(ctx context.Context, load library.RoomLoader, progress func(done, total int64)) *result {
	selection, err := insight.Select(ctx, r.library, r.query)
	if err == nil && (r.tab == insightsTab || r.speed != insight.UnknownSpeed) {
		const gamesPerReport = 500
		var read atomic.Int64
		err = selection.Read(ctx, load, func() {
			if done := read.Add(1); done%gamesPerReport == 0 {
				progress(done, int64(len(selection.Games)))
			}
		})
	}
	if err != nil {
		return &result{err: err}
	}
	if r.speed != insight.UnknownSpeed {
		selection.KeepSpeed(r.speed)
	}
	found := &result{games: selection.Games, leftOut: selection.LeftOut}
	switch r.tab {
	case insightsTab:
		found.report = selection.Report()
	case preparationTab:
		found.profile, found.err = selection.Profile()
		found.err = cmp.Or(found.err, found.readNames(r.library, r.names))
	default:
		found.err = found.readNames(r.library, r.names)
	}
	return found
}

func (s *Screen) showProgress(done, total int64) {
	s.progress.Progress.Set(text.Get("insights.reading"), done, total)
	controls.SetVisible(s.progress, true)
	controls.Arrange(s.column)
}

func (s *Screen) loaded(found *result) {
	stale := s.stale
	s.endLoading()
	s.results[s.page.tab] = found
	s.draw()
	if stale {
		s.load(false)
	}
}

func (s *Screen) endLoading() {
	s.loading.Cancel()
	s.busy, s.stale = false, false
	controls.SetVisible(s.progress, false)
}

func (s *Screen) stop() {
	s.stale = false
	s.loaded(&result{err: context.Canceled})
}

func (s *Screen) failure(err error) controls.Message {
	message := controls.Complaint(err)
	if errors.Is(err, context.Canceled) {
		message.Text = text.Get("insights.stopped")
	}
	return message.WithAction(text.Get("action.retry"), func() {
		s.results[s.page.tab] = nil
		s.show()
	})
}

// readNames finds every spelling of some names, and the people whose names begin alike. For
// one who has no name with any games yet, those are the people with most games.
func (r *result) readNames(from *library.Library, names []string) (err error) {
	const mostSimilar = 8
	for _, name := range names {
		joined, err := from.Spellings(name)
		if err != nil {
			return err
		}
		r.spellings = withNames(r.spellings, joined)
	}
	known, games := library.Named(r.spellings...), 0
	r.counts = map[string]int{}
	for _, name := range r.spellings {
		people, err := from.Complete(surnameOf(name), mostSimilar+1)
		if err == nil {
			r.counts[name], err = from.GamesUnder(name)
		}
		if err != nil {
			return err
		}
		games += r.counts[name]
		r.similar = append(r.similar, slices.DeleteFunc(people, func(p library.Person) bool { return known.Has(p.Name) || slices.Contains(r.similar, p) })...)
	}
	if r.unrelated = games == 0 && len(r.similar) == 0; r.unrelated {
		r.similar, err = from.MostActive(mostSimilar)
	}
	r.similar = r.similar[:min(len(r.similar), mostSimilar)]
	return err
}
