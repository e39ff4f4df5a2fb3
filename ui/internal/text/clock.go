package text

import (
	"fmt"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
)

// Control names a time control, as in "5+3".
func Control(c clock.Control) string {
	switch white, black := c[board.White], c[board.Black]; {
	case !c.Timed():
		return Get("clock.none")
	case white == black:
		return white.String()
	default:
		return white.String() + " / " + black.String()
	}
}

// TimeLeft writes a clock's face, with tenths for the last ten seconds. It
// rounds up, so that zero shows only when the flag has fallen.
func TimeLeft(left time.Duration) string {
	const tenth = time.Second / 10
	if tenths := int((left + tenth - 1) / tenth); tenths < 100 {
		return fmt.Sprintf("0:%02d.%d", tenths/10, tenths%10)
	}
	return Duration(left + time.Second - 1)
}

// Duration writes a time in whole seconds, as in "4:07" or "1:30:00".
func Duration(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Allowance spells an allowance out, as in "5 min + 3 s a move".
func Allowance(a clock.Allowance) string {
	minutes, seconds, _ := strings.Cut(a.String(), "+")
	if a.Increment == 0 {
		return Format("clock.plain", Args{"Minutes": minutes})
	}
	return Format("clock.with-increment", Args{"Minutes": minutes, "Seconds": seconds})
}
