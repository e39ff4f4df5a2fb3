package settings_test

import (
	"errors"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/settings"
)

func TestEnginesAreAddedEditedAndRemoved(t *testing.T) {
	folder := t.TempDir()
	file, reports := settings.Open(folder), 0
	file.OnChange(func(settings.Settings) { reports++ })
	fish := settings.Engine{Name: "Fish", Path: "old", Rules: []board.Rules{board.Standard}}
	newer := settings.Engine{Name: "Fish", Path: "new"}
	edited := settings.Engine{Name: "Fish (2)", Path: "new", Rules: fish.Rules, SecondsPerMove: 0.5, Options: map[string]string{"Hash": "64"}}
	if err := errors.Join(file.AddEngine(fish), file.AddEngine(newer), file.UpdateEngine(edited), file.RemoveEngine("Fish")); err != nil {
		t.Fatal(err)
	}
	edited.Options["Hash"] = "changed from outside"

	for _, f := range []*settings.File{file, settings.Open(folder)} {
		got, found := f.Engine("Fish (2)")
		if !found || len(f.Engines()) != 1 || got.Options["Hash"] != "64" || got.MoveTime() != time.Second/2 {
			t.Errorf("the engines are %+v", f.Engines())
		}
		if !got.Plays(board.Standard) || got.Plays(board.KingCapture) {
			t.Errorf("it plays %v", got.Rules)
		}
		if !f.EverAdded("old") || f.EverAdded("other") {
			t.Error("a removed engine is not told from a new one")
		}
	}
	if reports != 4 {
		t.Errorf("%d changes were reported, want 4", reports)
	}
}

func TestTheComputerTakesTheOtherColour(t *testing.T) {
	for _, toss := range []board.Color{board.White, board.Black} {
		for colour, want := range map[settings.Colour]board.Color{settings.AsWhite: board.Black, settings.AsBlack: board.White, settings.AtRandom: toss} {
			if got := colour.OpponentSide(toss); got != want {
				t.Errorf("%s leaves it %v, want %v", colour, got, want)
			}
		}
	}
}

func TestRemovingTheAnalystLeavesTheBuiltInEngine(t *testing.T) {
	folder := t.TempDir()
	file := settings.Open(folder)
	if err := errors.Join(
		file.AddEngine(settings.Engine{Name: "Fish", Path: "fish"}), file.AddEngine(settings.Engine{Name: "Fowl", Path: "fowl"}),
		file.Update(func(s *settings.Settings) { s.AnalysisEngine = "Fish" }), file.RemoveEngine("Fowl"),
	); err != nil {
		t.Fatal(err)
	}
	if got := settings.Open(folder).Current().AnalysisEngine; got != "Fish" {
		t.Errorf("removing another engine left the analyst %q", got)
	}
	if err := file.RemoveEngine("Fish"); err != nil {
		t.Fatal(err)
	}
	if got := settings.Open(folder).Current().AnalysisEngine; got != "" {
		t.Errorf("the analyst is still %q", got)
	}
}

func TestASecondCopyThatAnotherProcessAddedIsKept(t *testing.T) {
	folder := t.TempDir()
	first := settings.Open(folder)
	maia := settings.Engine{Name: "Maia", Path: "lc0", Nodes: 1}
	if err := errors.Join(first.AddEngine(maia), settings.Open(folder).AddEngine(maia), first.UpdateEngine(maia)); err != nil {
		t.Fatal(err)
	}
	if copied, found := settings.Open(folder).Engine("Maia (2)"); !found || copied.Nodes != 1 {
		t.Errorf("the engines are %+v", settings.Open(folder).Engines())
	}
}
