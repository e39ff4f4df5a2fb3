package sound

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"github.com/ebitengine/oto/v3"
)

const (
	channelCount  = 2 // some hardware refuses mono
	bytesPerFrame = 4 * channelCount
	maxVoices     = 3 // more cues at once could clip
)

// device is where sound goes. Any of its methods may block.
type device interface {
	resume() error
	start(pcm []byte)
	suspend()
}

// openContext is shared because oto allows one context in a process, and has
// no way to close it or to try again.
var openContext = sync.OnceValues(func() (*oto.Context, error) {
	silenceDrivers()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sampleRate,
		ChannelCount: channelCount,
		Format:       oto.FormatFloat32LE,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return context, context.Err() // a missing device shows only here
})

type systemDevice struct {
	context *oto.Context
	voices  []*oto.Player // held because oto stops a player that is collected
}

func openSystemDevice() (device, error) {
	context, err := openContext()
	if err != nil {
		return nil, err
	}
	return &systemDevice{context: context}, nil
}

func (d *systemDevice) resume() error { return d.context.Resume() }

func (d *systemDevice) start(pcm []byte) {
	d.voices = slices.DeleteFunc(d.voices, func(v *oto.Player) bool { return !v.IsPlaying() })
	if len(d.voices) == maxVoices {
		d.voices[0].Pause()
		d.voices = slices.Delete(d.voices, 0, 1)
	}
	voice := d.context.NewPlayer(bytes.NewReader(pcm))
	// Buffered whole, so that a busy machine cannot leave a gap in it.
	voice.SetBufferSize(len(pcm) + bytesPerFrame)
	voice.Play()
	d.voices = append(d.voices, voice)
}

func (d *systemDevice) suspend() {
	for _, voice := range d.voices {
		voice.Pause() // or what is left of it would be heard on resuming
	}
	d.voices = nil
	_ = d.context.Suspend() // fails only when the device has stopped already
}

// encode puts w in the format the device was opened with.
func encode(w wave) []byte {
	pcm := make([]byte, 0, len(w)*bytesPerFrame)
	for _, sample := range w {
		for range channelCount {
			pcm = binary.LittleEndian.AppendUint32(pcm, math.Float32bits(float32(sample)))
		}
	}
	return pcm
}
