package opponent

import (
	"testing"
	"time"
)

func TestTheDelayShrinksWithTheClock(t *testing.T) {
	const usual = time.Second
	for range 100 {
		untimed, easy, short := replyDelay(usual, 0, false), replyDelay(usual, time.Hour, true), replyDelay(usual, 5*time.Second, true)
		if min(untimed, easy) < usual/2 || max(untimed, easy) > 2*usual || short > usual/10 {
			t.Fatalf("without a clock %v, with an hour %v, with five seconds %v", untimed, easy, short)
		}
	}
}
