package record_test

import (
	"fmt"
	"testing"

	"rookery/core/record"
)

func TestClockReadings(t *testing.T) {
	for reading, want := range map[string]string{
		"1:05:07": "1h5m7s true", "5:00": "5m0s true", "0:00:09.4": "9s true", "": "0s false", "-0:00:01": "0s false", "soon": "0s false",
	} {
		if got := fmt.Sprint(record.Comment("[%clk " + reading + "]").Clock()); got != want {
			t.Errorf("%q gives %s, want %s", reading, got, want)
		}
	}
}
