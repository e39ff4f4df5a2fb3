package sound

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// These tests run on synctest's clock, which also fails a test that blocks for
// ever or leaves a goroutine behind.

type fakeDevice struct {
	opening            chan struct{} // if set, opening waits for it to close
	openErr, resumeErr error

	mu    sync.Mutex
	calls []string
}

func (d *fakeDevice) record(call string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.calls = append(d.calls, call)
}

func (d *fakeDevice) open() (device, error) {
	d.record("open")
	if d.opening != nil {
		<-d.opening
	}
	return d, d.openErr
}

func (d *fakeDevice) resume() error { d.record("resume"); return d.resumeErr }
func (d *fakeDevice) start([]byte)  { d.record("start") }
func (d *fakeDevice) suspend()      { d.record("suspend") }

// expect checks the calls made since it was last called.
func (d *fakeDevice) expect(t *testing.T, want ...string) {
	t.Helper()
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	if !slices.Equal(d.calls, want) {
		t.Errorf("calls = %v, want %v", d.calls, want)
	}
	d.calls = nil
}

func TestDeviceRunsOnlyAroundCues(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &fakeDevice{}
		p := Player{open: d.open}
		p.Play(Move)
		d.expect(t, "open", "resume", "start")
		for range 3 {
			time.Sleep(idleAfter / 2)
			p.Play(Capture)
			d.expect(t, "start")
		}
		time.Sleep(time.Hour)
		d.expect(t, "suspend")
		p.Play(Move)
		d.expect(t, "resume", "start")
		p.Close()
		p.Close()
		d.expect(t, "suspend")
	})
}

func TestUnknownCueAndClosedPlayerOpenNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &fakeDevice{}
		p := Player{open: d.open}
		p.Play(cueCount)
		p.Close()
		p.Play(Move)
		d.expect(t)
	})
}

func TestLateCuesAreDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &fakeDevice{opening: make(chan struct{})}
		p := Player{open: d.open}
		defer p.Close()
		for range 100 {
			p.Play(Move)
		}
		time.Sleep(2 * maxDelay)
		close(d.opening)
		d.expect(t, "open", "resume")
		p.Play(Move)
		d.expect(t, "start")
	})
}

func TestCloseReturnsDespiteAStuckDriver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &fakeDevice{opening: make(chan struct{})}
		p := Player{open: d.open}
		p.Play(Move)
		<-p.requests // leaves the worker only one thing to wake for
		p.Close()
		d.expect(t, "open")
		close(d.opening)
		d.expect(t, "suspend")
	})
}

func TestFailedDeviceIsLeftAlone(t *testing.T) {
	for name, c := range map[string]struct {
		device *fakeDevice
		want   []string
	}{
		"missing":   {&fakeDevice{openErr: errors.New("missing")}, []string{"open"}},
		"unplugged": {&fakeDevice{resumeErr: errors.New("gone")}, []string{"open", "resume", "suspend"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := Player{open: c.device.open}
				for range 100 {
					p.Play(Move)
					synctest.Wait()
				}
				p.Close()
				c.device.expect(t, c.want...)
			})
		})
	}
}
