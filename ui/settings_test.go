package ui

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/platform/sound"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/controls"
)

func TestSettingsApplyAtOnceAndAreRemembered(t *testing.T) {
	folder := t.TempDir()
	d := openWindow(t, folder)
	d.pick("menu.settings")
	d.Press("palette.moss")
	d.Choose(text.Get("appearance.dark"))
	for _, check := range uitest.VisibleIn[*controls.Check](d.Front()) {
		check.SetChecked(false)
	}
	onALightSystem := d.watched.Settings().Theme().Color(theme.Panel, fynetheme.VariantLight)
	if want := theme.New().Color(theme.Panel, fynetheme.VariantDark); onALightSystem != want {
		t.Errorf("the panel is %v, want the dark %v", onALightSystem, want)
	}
	d.window.Window.Resize(fyne.NewSize(900, 640))
	d.window.stopped()

	want := settings.Settings{
		Language: settings.SystemLanguage, Appearance: settings.Dark, Palette: settings.Moss,
		Window: settings.WindowSize{Width: 900, Height: 640}, Opponent: settings.Defaults().Opponent, AnalysisLines: 3, ExportContent: settings.WithReview,
	}
	next := openWindow(t, folder)
	if got := next.Settings.Current(); got != want {
		t.Errorf("the next launch has %+v, want %+v", got, want)
	}
	if got := next.window.Window.Canvas().Size(); got != fyne.NewSize(900, 640) {
		t.Errorf("the next window is %v", got)
	}
}

func TestEachKindOfMoveHasItsSound(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.startWith("e4", "d5", "exd5", "a6", "Bb5")
	d.pick("menu.undo")
	d.pick("action.status")
	for _, move := range []string{"Bb5", "h6", "Bxe8"} {
		d.TypeLine(move)
	}
	want := []sound.Cue{sound.Move, sound.Move, sound.Capture, sound.Move, sound.Check, sound.Check, sound.Move, sound.GameEnd}
	if !slices.Equal(d.heard.Cues, want) {
		t.Errorf("heard %v, want %v", d.heard.Cues, want)
	}
}

func TestNothingIsHeardWithSoundOff(t *testing.T) {
	d := openWindow(t, t.TempDir())
	apptest.Must(t, d.Settings.Update(func(s *settings.Settings) { s.Sound = false }))
	d.startWith("e4")
	if len(d.heard.Cues) > 0 {
		t.Errorf("heard %v", d.heard.Cues)
	}
}

func TestLowTimeSoundsOnce(t *testing.T) {
	d := openWindow(t, t.TempDir())
	apptest.Must(t, d.Room.Start(room.Plan{Start: board.Start(board.Standard), Control: clock.Even(clock.Allowance{Base: time.Minute})}))
	d.TypeLine("e4")
	d.TypeLine("e5")
	d.Pass(55 * time.Second)
	if want := []sound.Cue{sound.Move, sound.Move, sound.LowTime}; !slices.Equal(d.heard.Cues, want) {
		t.Errorf("heard %v, want %v", d.heard.Cues, want)
	}
}

func TestHelpTeachesEveryPieceAndAboutNamesTheVersion(t *testing.T) {
	d := openConfigured(t, Config{Name: "Rookery", Version: "7.8.9", DataFolder: t.TempDir()})
	d.pick("help.title")
	for kind := board.Pawn; kind <= board.King; kind++ {
		d.WantWords(text.Movement(kind))
	}
	d.WantWords("2.5 points", "38.0")
	d.pick("about.title")
	d.WantWords("Rookery 7.8.9", "MIT")
}

func TestDamageFoundOnTheGamesScreenIsTold(t *testing.T) {
	folder := t.TempDir()
	first := openWindow(t, folder)
	first.startWith("e4")
	first.pick("action.end")
	first.shutDown()
	path := filepath.Join(folder, "rooms.db")
	file, err := os.ReadFile(path)
	apptest.Must(t, err)
	clear(file[2*4096 : 3*4096]) // the index of identities
	apptest.Must(t, os.WriteFile(path, file, 0o600))

	d := openWindow(t, folder)
	d.pick("games.title")
	d.WantWords("set aside", text.Room(1))
}

func TestASetUpPositionSurvivesABadClock(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.pick("action.set-up")
	d.Press("editor.play")
	d.Choose(text.Get("clock.custom"))
	d.Fields()[0].SetText("soon")
	d.Press("action.start")
	d.wantTitle(text.Get("action.play-from-here"))
	d.WantWords(`"soon"`)
}
