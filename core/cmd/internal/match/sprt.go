package match

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// SPRT is a sequential probability ratio test. It asks whether the first player leads by
// Elo1 rather than by Elo0, and errs either way 5% of the time.
type SPRT struct{ Elo0, Elo1 Elo }

// ParseSPRT reads the two bounds, as in "0,10".
func ParseSPRT(text string) (*SPRT, error) {
	first, second, _ := strings.Cut(text, ",")
	elo0, err0 := strconv.ParseFloat(strings.TrimSpace(first), 64)
	elo1, err1 := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if err0 != nil || err1 != nil || !(elo0 < elo1) {
		return nil, errors.New("it must be a lower and a higher Elo, such as 0,10")
	}
	return &SPRT{Elo(elo0), Elo(elo1)}, nil
}

// Verdict is what a test has decided.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	Passed    Verdict = "passed"
	Failed    Verdict = "failed"
)

// llrBound is log(0.95 / 0.05).
const llrBound = 2.944

// fewestPairs keeps a lucky start, whose variance looks small, from deciding a test.
const fewestPairs = 16

func (e Elo) score() float64 { return 1 / (1 + math.Pow(10, -float64(e)/400)) }

// LLR is the log-likelihood ratio, by the normal approximation over finished pairs of games.
func (s SPRT) LLR(t Tally) float64 {
	firsts := map[int]float64{}
	var pairs, sum, squares float64
	for _, r := range t.results {
		if first, found := firsts[r.round.pair()]; found {
			score := (first + r.points) / 2
			pairs, sum, squares = pairs+1, sum+score, squares+score*score
		}
		firsts[r.round.pair()] = r.points
	}
	if pairs < fewestPairs {
		return 0
	}
	const leastVariance = 0.001 // Pairs that all end alike would divide by zero.
	mean, s0, s1 := sum/pairs, s.Elo0.score(), s.Elo1.score()
	return pairs * (s1 - s0) * (2*mean - s0 - s1) / (2 * max(squares/pairs-mean*mean, leastVariance))
}

// Verdict says whether the games so far decide the test.
func (s SPRT) Verdict(t Tally) Verdict {
	switch llr := s.LLR(t); {
	case llr >= llrBound:
		return Passed
	case llr <= -llrBound:
		return Failed
	default:
		return Undecided
	}
}

// Describe gives the state of the test.
func (s SPRT) Describe(t Tally) string {
	return fmt.Sprintf("SPRT %g to %g: LLR %.2f of ±%.2f, %s", float64(s.Elo0), float64(s.Elo1), s.LLR(t), llrBound, s.Verdict(t))
}
