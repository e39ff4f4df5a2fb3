package server

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/search"
)

type thinker struct{}

func (thinker) Search(context.Context, search.Game, search.Limits, func(search.Report)) (search.Report, error) {
	return search.Report{Conduct: search.Conduct{Think: 4 * time.Second}}, nil
}

func TestOnlyAClockMakesItTakeAPersonsTime(t *testing.T) {
	clocks := clock.Times{time.Minute, time.Minute}
	for _, c := range []struct {
		limits search.Limits
		want   time.Duration
	}{
		{search.Limits{Left: clocks}, 4 * time.Second}, {search.Limits{Left: clocks, Nodes: 1}, 0}, {search.Limits{MoveTime: time.Minute}, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			_, err := pacedEngine{thinker{}}.Search(t.Context(), search.Game{Start: board.Start(board.Standard)}, c.limits, nil)
			if took := time.Since(began); err != nil || took != c.want {
				t.Errorf("%+v took %v (%v)", c.limits, took, err)
			}
		})
	}
}
