package sound

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func peak(w wave) float64 { return max(slices.Max(w), -slices.Min(w)) }

func TestCuesAreCleanAndAlikeInLoudness(t *testing.T) {
	for cue := range cueCount {
		t.Run(fmt.Sprint(cue), func(t *testing.T) {
			w := render(cue)
			var sum, steepest float64
			for i := 1; i < len(w); i++ {
				sum += w[i]
				steepest = max(steepest, math.Abs(w[i]-w[i-1]))
			}
			for _, limit := range []struct {
				name      string
				got, most float64
			}{
				{"peak of the most cues at once", maxVoices * peak(w), 1},
				{"peak of the first samples", peak(w[:4]), 0.002},
				{"peak of the last 5 ms", peak(w[len(w)-samplesIn(0.005):]), 0.0001},
				{"steepest step over the peak", steepest / peak(w), 0.3},
				{"offset from zero", math.Abs(sum) / float64(len(w)), 0.001},
				{"dB from the usual loudness", math.Abs(20*math.Log10(w.loudness()) - baseLoudness), 3},
				{"seconds, plus a margin", float64(len(w))/sampleRate + 0.5, idleAfter.Seconds()},
			} {
				if math.IsNaN(limit.got) || limit.got > limit.most {
					t.Errorf("%s = %g, want at most %g", limit.name, limit.got, limit.most)
				}
			}
		})
	}
}

func TestEachCueHasItsOwnUnchangingSound(t *testing.T) {
	var earlier []wave
	for cue := range cueCount {
		w := render(cue)
		same := func(other wave) bool { return slices.Equal(w, other) }
		if !same(render(cue)) {
			t.Errorf("cue %d differs from one time to the next", cue)
		}
		if twin := slices.IndexFunc(earlier, same); twin >= 0 {
			t.Errorf("cue %d sounds like cue %d", cue, twin)
		}
		earlier = append(earlier, w)
	}
}
