package sound

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// The tests start this program again, since oto opens one device in a process.
const childVariable = "ROOKERY_SOUND_TEST_CHILD"

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) == "" {
		os.Exit(m.Run())
	}
	playUntilDeviceFails()
}

// playUntilDeviceFails repeats a cue, since a busy machine may drop the first.
func playUntilDeviceFails() {
	var p Player
	defer p.Close()
	for {
		p.Play(Check)
		select {
		case <-p.done:
			return
		case <-time.After(time.Second):
		}
	}
}

// child sees only the devices in alsaConfig, never the machine's own.
func child(t *testing.T, alsaConfig string) *exec.Cmd {
	t.Helper()
	path := filepath.Join(t.TempDir(), "asound.conf")
	if err := os.WriteFile(path, []byte(alsaConfig), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, os.Args[0])
	cmd.Env = append(os.Environ(), childVariable+"=1", "ALSA_CONFIG_PATH="+path,
		"JACK_DEFAULT_SERVER=rookery-test-absent")
	return cmd
}

func TestNoDevicePrintsNothing(t *testing.T) {
	for name, config := range map[string]string{
		"no device":            "",
		"no JACK server":       `pcm.default { type jack playback_ports { 0 left 1 right } }`,
		"no PulseAudio server": `pcm.default { type pulse server "unix:` + t.TempDir() + `/absent" }`,
	} {
		t.Run(name, func(t *testing.T) {
			if output, err := child(t, config).CombinedOutput(); err != nil || len(output) > 0 {
				t.Errorf("error %v, output %q; want neither", err, output)
			}
		})
	}
}

func TestCueReachesTheDeviceIntact(t *testing.T) {
	cmd := child(t, `pcm.default { type file file 1 format raw slave.pcm { type null } }`)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	samples, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait() // reports the kill
		if stderr.Len() > 0 {
			t.Errorf("standard error = %q, want nothing", &stderr)
		}
	}()

	// Silence surrounds the cue, and mixing turns its last sample, -0, into 0.
	want := encode(render(Check))
	want = want[:len(want)-bytesPerFrame]
	older, newer := make([]byte, len(want)), make([]byte, len(want))
	for !bytes.Contains(append(older, newer...), want) {
		older, newer = newer, older
		if _, err := io.ReadFull(samples, newer); err != nil {
			t.Fatalf("the output ended without the cue: %v", err)
		}
	}
}
