package ui

import (
	"os"
	"slices"
	"testing"

	"rookery/core/settings"
	"rookery/ui/internal/platform/language"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

func TestMain(m *testing.M) {
	// A new window follows the system's language, and these tests read English.
	if err := os.Setenv("LC_ALL", "C"); err != nil {
		panic(err)
	}
	m.Run()
}

func TestLanguageAppliesAtOnceAndIsRemembered(t *testing.T) {
	t.Cleanup(func() { language.Apply(settings.English) })
	if note := language.Apply(settings.Korean); note != "" {
		t.Skip(note)
	}
	folder := t.TempDir()
	d := openWindow(t, folder)
	d.startWith("e4")
	d.pick("menu.settings")
	d.Choose(text.Language(settings.Korean))
	d.WantWords("설정", "언어")
	d.Press("action.done")
	d.WantWords("1번 방", "기권", "e4")
	d.wantTitle("흑 차례")
	if got := d.window.Window.MainMenu().Items[0].Label; got != "파일" {
		t.Errorf("the first menu is %q", got)
	}
	d.shutDown()

	language.Apply(settings.English)
	next := openWindow(t, folder)
	next.wantTitle("흑 차례")
	next.pick("menu.settings")
	next.Choose(text.Language(settings.English))
	next.WantWords("Settings", "Language")
	next.wantTitle("Black to move")
}

func TestAChangeOfLanguageKeepsTheScreenAndAHalfSetUpPosition(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.pick("action.set-up")
	const kingless = "8/8/8/8/3Q4/8/8/8 w - - 0 1"
	d.Fill("editor.fen", kingless)
	d.window.applyLanguage()
	if !d.at(screen.Editor) || d.Field("editor.fen").Text != kingless {
		t.Fatal("the editor was left, or its position lost")
	}
	d.pick("games.title")
	d.window.applyLanguage()
	if !d.at(screen.Games) {
		t.Error("Games was left")
	}
	d.pick("rail.play")
	if !d.at(screen.Editor) || d.Field("editor.fen").Text != kingless {
		t.Error("the position was lost while it was out of sight")
	}
}

func TestAChangeOfLanguageKeepsWhatGamesIsFilteredBy(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.startWith("e4")
	d.drop("[White \"Ada\"]\n[Date \"1999\"]\n\n1. e4 1-0\n\n[White \"Ada\"]\n\n1. d4 0-1\n\n1. c4 1-0\n")
	d.Fill("games.search", "Ada")
	d.Fill("games.from", "1990")
	d.Fill("games.to", "soon")
	d.Choose(text.Get("games.white-won"))
	d.Choose(text.Get("games.by-length"))
	before := uitest.WordsIn(d.window.Router.Content)
	if !slices.Contains(before, text.Count("games.count", 1)) {
		t.Fatalf("the filters leave %q", before)
	}
	for _, from := range []text.Key{"games.title", "rail.play"} {
		d.pick(from)
		d.window.applyLanguage()
		d.pick("games.title")
		if after := uitest.WordsIn(d.window.Router.Content); !slices.Equal(after, before) || d.Field("games.search").Text != "Ada" {
			t.Errorf("from %s: %q became %q", from, before, after)
		}
	}
}
