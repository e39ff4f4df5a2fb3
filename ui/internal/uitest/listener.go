package uitest

import "rookery/ui/internal/platform/sound"

// Listener stands in for the audio device.
type Listener struct{ Cues []sound.Cue }

// Play implements sound.Speaker.
func (l *Listener) Play(cue sound.Cue) { l.Cues = append(l.Cues, cue) }
