package clock_test

import (
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
)

func TestOnlySteadyTimeIsCharged(t *testing.T) {
	origin := clock.Reading{Wall: time.Unix(1e9, 0)}
	for _, c := range []struct {
		name               string
		steady, wall, left time.Duration
		ticking            bool
	}{
		{"a second", time.Second, time.Second, 2 * time.Second, true},
		{"the date set back", time.Second, -time.Hour, 2 * time.Second, true},
		{"past zero", clock.LongestGap, clock.LongestGap, 0, true},
		{"a sleep", clock.LongestGap + 1, 0, 3 * time.Second, false},
	} {
		got := clock.Running(clock.Times{time.Minute, 3 * time.Second}, board.Black, origin).
			At(clock.Reading{Steady: c.steady, Wall: origin.Wall.Add(c.wall)})
		if _, ticking := got.Ticking(); ticking != c.ticking || got.Left() != (clock.Times{time.Minute, c.left}) {
			t.Errorf("%s: %v, ticking %v", c.name, got.Left(), ticking)
		}
	}
}
