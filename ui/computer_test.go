package ui

import (
	"testing"

	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

func TestTheComputerRepliesAfterTheWindowIsRebuiltAndStopsWithIt(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.Press("opponent.computer")
	d.startWith("e4")
	apptest.Must(t, d.Settings.Update(func(s *settings.Settings) { s.Language = settings.English }))
	d.Script.Reply("e5")
	d.wantTitle("White to move")

	d.TypeLine("Nf3")
	asked := d.Script.Asked()
	d.shutDown()
	if !asked.IsStopped() {
		t.Error("the search outlives the window")
	}
	d.WantStored(1, "e4 e5 Nf3 *")
}

func TestSettingsLeadToTheEngines(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.pick("menu.settings")
	d.Press("engines.open")
	d.WantWords(text.Get("engines.empty"))
}
