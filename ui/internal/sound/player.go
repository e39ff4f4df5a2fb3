package sound

// Player plays cues. The zero value is ready.
type Player struct{}

// Play starts the cue. It never blocks and never fails.
func (p *Player) Play(Cue) {}

// Close stops the player.
func (p *Player) Close() {}
