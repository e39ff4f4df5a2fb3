package sound

import (
	"math"
	"math/rand/v2"
)

const sampleRate = 48000

// wave is mono sound between -1 and 1. Times are in seconds throughout.
type wave []float64

func samplesIn(seconds float64) int { return int(math.Round(seconds * sampleRate)) }

func silence(seconds float64) wave { return make(wave, samplesIn(seconds)) }

// mode is one way in which a struck object vibrates.
type mode struct {
	hertz float64
	gain  float64
	decay float64 // time to fall to 1/e
}

// addMode sets m ringing at start, reaching full strength over attack.
func (w wave) addMode(start, attack float64, m mode) {
	const inaudibleAfter = 12 // decay times: more than 100 dB down
	ringing := w[samplesIn(start):]
	for i := range min(len(ringing), samplesIn(inaudibleAfter*m.decay)) {
		t := float64(i) / sampleRate
		ringing[i] += m.gain * ease(t/attack) * math.Exp(-t/m.decay) * math.Sin(2*math.Pi*m.hertz*t)
	}
}

// addStrike adds the noise of two surfaces meeting, without which modes sound
// like a beep. The seed is fixed, so that a cue is the same every time.
func (w wave) addStrike(start, gain float64) {
	const (
		attack, decay       = 0.0006, 0.003
		lowHertz, highHertz = 600, 2600
	)
	first := samplesIn(start)
	random := rand.New(rand.NewPCG(1, uint64(first)))
	var soft, softer, rumble lowPass
	for i := range min(len(w)-first, samplesIn(12*decay)) {
		t := float64(i) / sampleRate
		noise := (2*random.Float64() - 1) * ease(t/attack) * math.Exp(-t/decay)
		noise = softer.filter(soft.filter(noise, highHertz), highHertz)
		w[first+i] += gain * (noise - rumble.filter(noise, lowHertz))
	}
}

// fadeOut brings the last third down to zero, since a cut would click.
func (w wave) fadeOut() {
	length := len(w) / 3
	for i := range length {
		w[len(w)-1-i] *= ease(float64(i) / float64(length))
	}
}

// loudness is the RMS of the loudest tenth of a second, about as long as the
// ear sums over. Peaks would make a chord far louder than a knock.
func (w wave) loudness() float64 {
	window := samplesIn(0.1)
	var energy, most float64
	for i, sample := range w {
		energy += sample * sample
		if i >= window {
			energy -= w[i-window] * w[i-window]
		}
		most = max(most, energy)
	}
	return math.Sqrt(most / float64(window))
}

func (w wave) setLoudness(decibels float64) {
	gain := math.Pow(10, decibels/20) / w.loudness()
	for i := range w {
		w[i] *= gain
	}
}

// ease rises from 0 to 1 without a corner, and stays there.
func ease(x float64) float64 {
	if x >= 1 {
		return 1
	}
	return (1 - math.Cos(math.Pi*x)) / 2
}

// lowPass is a one-pole filter.
type lowPass struct{ level float64 }

func (f *lowPass) filter(sample, hertz float64) float64 {
	f.level += (sample - f.level) * (1 - math.Exp(-2*math.Pi*hertz/sampleRate))
	return f.level
}
