package console

import (
	"testing"

	"rookery/core/record"
)

// Time stands still in the transcripts, so they cannot show these.
func TestResultsOnTime(t *testing.T) {
	for outcome, want := range map[record.Outcome]string{
		{Reason: record.Timeout, Winner: record.BlackWins}: "Result: 0-1 (White ran out of time)",
		{Reason: record.TimeoutUnwinnable}:                 "Result: 1/2-1/2 (out of time against insufficient material)",
	} {
		if got := resultLine(outcome, record.WhiteWins); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
