package games

import (
	"reflect"
	"testing"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/app/importqueue"
	"rookery/ui/internal/text"
)

func TestEveryFilterOutlastsARebuild(t *testing.T) {
	d := launch(t, "e4")
	d.Press("games.filters")
	d.Choose(text.Get("games.by-length"))
	d.screen.filters.reversed = true
	d.Choose(text.Get("games.rooms"))
	d.Choose(text.Get("games.drawn"))
	d.Fill("games.search", "Ada")
	d.Fill("games.from", "1990")
	d.Fill("games.to", "1999")

	d.screen.Router.Rebuild()
	want := library.Query{
		Text: "Ada", Results: []record.Result{record.Drawn}, From: library.ParseDate("1990"), To: library.ParseDate("1999"),
		Source: library.Rooms, Order: library.ByLength, Reversed: true,
	}
	if got := d.screen.filters.query(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnImportIsNotPromisedToFitASearch(t *testing.T) {
	d := launch(t)
	d.Work.Hold()
	d.Import(importqueue.Pasted("1. e4 *"))
	d.Work.HoldNoMore()
	d.WantWords(text.Get("games.importing"))
	d.Fill("games.search", "Ada")
	d.WantWords(text.Get("games.no-match"))
}
