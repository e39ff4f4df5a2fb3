package sound

import (
	"sync"
	"time"
)

const (
	maxDelay     = 250 * time.Millisecond // a later cue would no longer match its event
	idleAfter    = 2 * time.Second        // longer than any cue
	closeTimeout = 500 * time.Millisecond
)

// Player plays cues, from any goroutine. The zero value is ready and costs
// nothing until the first Play. Use one at a time: they share the device.
type Player struct {
	open func() (device, error) // nil for the system's device

	mu       sync.Mutex
	closed   bool
	requests chan request
	quit     chan struct{}
	done     chan struct{}
}

type request struct {
	cue Cue
	at  time.Time
}

// Play starts the cue, or drops it if it cannot start promptly. It never
// blocks and never fails. After Close it does nothing.
func (p *Player) Play(cue Cue) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed || cue >= cueCount {
		return
	}
	if p.requests == nil {
		p.requests = make(chan request, maxVoices)
		p.quit, p.done = make(chan struct{}), make(chan struct{})
		go p.work()
	}
	select {
	case p.requests <- request{cue, time.Now()}:
	default:
	}
}

// Close stops the sound and waits for the player's goroutine. If that is stuck
// in the audio driver, Close gives up and it ends when the driver returns.
func (p *Player) Close() {
	p.mu.Lock()
	running := p.requests != nil && !p.closed
	p.closed = true
	p.mu.Unlock()
	if !running {
		return
	}
	close(p.quit)
	select {
	case <-p.done:
	case <-time.After(closeTimeout):
	}
}

// work makes every call to the device, so that no caller waits for one.
func (p *Player) work() {
	defer close(p.done)
	open := p.open
	if open == nil {
		open = openSystemDevice
	}
	output, err := open()
	if err != nil {
		return
	}
	defer output.suspend()

	var (
		rendered [cueCount][]byte
		idle     <-chan time.Time // nil until the device is resumed
	)
	for {
		select {
		case <-p.quit:
			return
		case <-idle:
			// A running device is fed silence, which costs CPU.
			output.suspend()
			idle = nil
		case r := <-p.requests:
			if rendered[r.cue] == nil {
				rendered[r.cue] = encode(render(r.cue))
			}
			if idle == nil && output.resume() != nil {
				return
			}
			if time.Since(r.at) <= maxDelay {
				output.start(rendered[r.cue])
			}
			idle = time.After(idleAfter)
		}
	}
}
