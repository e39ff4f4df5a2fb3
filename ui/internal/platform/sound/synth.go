package sound

// baseLoudness, in dB below full scale, leaves room for maxVoices cues at once.
const baseLoudness = -29.0

// Pitches in hertz.
const (
	noteC4 = 261.63
	noteG4 = 392.00
	noteC5 = 523.25
	noteE5 = 659.26
	noteF5 = 698.46
	noteG5 = 783.99
	noteD6 = 1174.66
)

// render synthesises a cue.
func render(cue Cue) wave {
	var w wave
	loudness := baseLoudness
	switch cue {
	case Move:
		w = silence(0.18)
		w.addKnock(0, 1, 1)
	case Capture:
		// Piece against piece, then piece on board.
		w = silence(0.26)
		w.addKnock(0, 1.4, 0.65)
		w.addKnock(0.07, 0.92, 1)
		loudness += 2.5
	case Check:
		w = silence(0.7)
		w.addKnock(0, 1, 1)
		w.addChime(0.06, noteG5, 0.24)
		w.addChime(0.06, noteD6, 0.12)
	case LowTime:
		w = silence(0.4)
		w.addTick(0, 1250)
		w.addTick(0.24, 940)
		loudness -= 2.5
	default:
		// GameEnd: a suspended fourth settles on the third. It has to suit
		// the loser as well as the winner.
		w = silence(1.4)
		w.addNote(0, noteC4, 0.8, 0.5)
		w.addNote(0.03, noteG4, 0.6, 0.45)
		w.addNote(0.06, noteF5, 0.7, 0.12)
		w.addNote(0.36, noteC5, 0.5, 0.35)
		w.addNote(0.38, noteE5, 0.7, 0.35)
	}
	w.fadeOut()
	w.setLoudness(loudness)
	return w
}

// woodModes are unevenly spaced and the higher ones decay faster, which is what
// sounds like wood. The low ones are the board, the rest the piece.
var woodModes = [...]mode{
	{hertz: 196, gain: 0.45, decay: 0.024},
	{hertz: 342, gain: 0.85, decay: 0.019},
	{hertz: 547, gain: -1, decay: 0.014},
	{hertz: 829, gain: 0.7, decay: 0.010},
	{hertz: 1237, gain: -0.5, decay: 0.007},
	{hertz: 1873, gain: 0.3, decay: 0.0045},
	{hertz: 2790, gain: 0.14, decay: 0.003},
}

// addKnock adds the sound of a piece set down. A pitch above 1 is a smaller piece.
func (w wave) addKnock(start, pitch, force float64) {
	w.addStrike(start, 2.5*force)
	for _, m := range woodModes {
		w.addMode(start, 0.0012, mode{m.hertz * pitch, m.gain * force, m.decay / pitch})
	}
}

func (w wave) addTick(start, hertz float64) {
	w.addStrike(start, 1)
	w.addMode(start, 0.001, mode{hertz, 1, 0.011})
	w.addMode(start, 0.001, mode{hertz * 0.53, 0.4, 0.013})
	w.addMode(start, 0.001, mode{hertz * 2.31, 0.2, 0.004})
}

func (w wave) addChime(start, hertz, gain float64) {
	const barOvertone = 2.756 // second mode of a free bar
	w.addMode(start, 0.008, mode{hertz, gain, 0.17})
	w.addMode(start, 0.008, mode{hertz * barOvertone, gain / 10, 0.05})
}

func (w wave) addNote(start, hertz, gain, decay float64) {
	w.addMode(start, 0.02, mode{hertz, gain, decay})
	w.addMode(start, 0.02, mode{hertz * 2, gain / 5, decay / 2})
	w.addMode(start, 0.02, mode{hertz * 3, gain / 16, decay / 3})
}
