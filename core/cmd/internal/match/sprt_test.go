package match

import (
	"math/rand/v2"
	"testing"
)

// A test must reach the right verdict about 95% of the time at either bound.
func TestSPRTErrsAsOftenAsItSays(t *testing.T) {
	test := SPRT{0, 40}
	for truth, right := range map[Elo]Verdict{test.Elo0: Failed, test.Elo1: Passed} {
		wrong, random := 0, rand.New(rand.NewPCG(1, 2))
		for range 200 {
			var tally Tally
			for round := Round(0); round%8 != 0 || test.Verdict(tally) == Undecided; round++ {
				points := 0.5 // Half of the games are drawn.
				if random.IntN(2) == 0 {
					points = float64(oneIf(random.Float64() < 2*truth.score()-0.5))
				}
				tally.results = append(tally.results, result{round: round, points: points})
			}
			wrong += oneIf(test.Verdict(tally) != right)
		}
		if wrong < 1 || wrong > 20 {
			t.Errorf("at %v Elo, %d of 200 verdicts are wrong", truth, wrong)
		}
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func TestParseSPRT(t *testing.T) {
	if got, err := ParseSPRT("-5, 2.5"); err != nil || *got != (SPRT{-5, 2.5}) {
		t.Errorf("%v, %v", got, err)
	}
	for _, bad := range []string{"", "5", "5,5", "10,0", "a,b", "NaN,1"} {
		if _, err := ParseSPRT(bad); err == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
}
