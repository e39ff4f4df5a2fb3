package play

import (
	"testing"
	"time"

	"rookery/core/clock"
	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

func TestTheChosenClockOutlastsARestart(t *testing.T) {
	folder, preset := t.TempDir(), clock.Presets()[3]
	launch(t, folder).Choose(text.Allowance(preset))
	odd := clock.Allowance{Base: 100 * time.Second, Increment: 7 * time.Second}
	for i, want := range []clock.Control{clock.Even(preset), clock.Even(odd), {preset, odd}, {}} {
		if i > 0 {
			apptest.Must(t, settings.Open(folder).Update(func(s *settings.Settings) { s.Clock = settings.ClockOf(want) }))
		}
		d := launch(t, folder)
		d.Press("action.start")
		if d.Room.Game().Control != want {
			t.Errorf("started with %v, want %v", d.Room.Game().Control, want)
		}
	}
}
