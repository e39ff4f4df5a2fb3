package clock_test

import (
	"errors"
	"testing"
	"time"

	"rookery/core/clock"
)

func TestParseAllowance(t *testing.T) {
	for text, seconds := range map[string][2]int{
		"5+3": {300, 3}, "10": {600, 0}, "0.5 + 1": {30, 1}, "1,5": {90, 0}, "600+600": {36000, 600}, "0.02": {1, 0},
	} {
		want := clock.Allowance{Base: time.Duration(seconds[0]) * time.Second, Increment: time.Duration(seconds[1]) * time.Second}
		if got, err := clock.ParseAllowance(text); got != want || err != nil {
			t.Errorf("%q gave %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestARefusalNamesTheWrongHalf(t *testing.T) {
	for text, increment := range map[string]bool{
		"": false, "0": false, "-5": false, "+3": false, "601": false, "0.001": false, "NaN": false, "Inf": false, "five": false,
		"5+601": true, "5+-1": true, "5+1.5": true, "5+3+1": true, "5+99999999999999999999": true,
	} {
		_, err := clock.ParseAllowance(text)
		if refusal, ok := errors.AsType[*clock.AllowanceError](err); !ok || refusal.Increment != increment {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestEveryAllowanceReadsBackFromItsText(t *testing.T) {
	all := clock.Presets()
	for base := time.Second; base <= 10*time.Hour; base += time.Second {
		all = append(all, clock.Allowance{Base: base, Increment: base % (10 * time.Minute)})
	}
	for _, want := range all {
		if got, err := clock.ParseAllowance(want.String()); got != want || err != nil {
			t.Fatalf("%v came back as %v, %v", want.Base, got.Base, err)
		}
	}
}
