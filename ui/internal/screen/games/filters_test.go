package games

import (
	"reflect"
	"testing"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/text"
)

func TestANewScreenTakesEveryFilterOfTheOld(t *testing.T) {
	d := launch(t, "e4")
	d.Press("games.filters")
	d.Choose(text.Get("games.by-length"))
	d.filters.reversed = true
	d.Choose(text.Get("games.rooms"))
	d.Choose(text.Get("games.drawn"))
	d.Fill("games.search", "Ada")
	d.Fill("games.from", "1990")
	d.Fill("games.to", "1999")

	next := New(d.Config)
	next.FilterLike(d.Screen)
	want := library.Query{
		Text: "Ada", Results: []record.Result{record.Drawn}, From: library.ParseDate("1990"), To: library.ParseDate("1999"),
		Source: library.Rooms, Order: library.ByLength, Reversed: true,
	}
	if got := next.filters.query(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnImportIsNotPromisedToFitASearch(t *testing.T) {
	d := launch(t)
	d.Importing = func() bool { return true }
	d.Reload()
	d.WantWords(text.Get("games.importing"))
	d.Fill("games.search", "Ada")
	d.WantWords(text.Get("games.no-match"))
}
