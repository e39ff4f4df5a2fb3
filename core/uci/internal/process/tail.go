package process

import (
	"strings"
	"time"
)

// tailLength has room for a stack trace.
const tailLength = 4096

// tail keeps the end of what is written to it.
type tail struct{ kept []byte }

func (t *tail) Write(data []byte) (int, error) {
	t.kept = append(t.kept, data...)
	t.kept = t.kept[max(0, len(t.kept)-tailLength):]
	// Throttle to ten megabytes a second, so that an endless writer cannot keep a core busy.
	time.Sleep(time.Duration(len(data)) * 100 * time.Nanosecond)
	return len(data), nil
}

func (t *tail) String() string { return strings.TrimSpace(strings.ToValidUTF8(string(t.kept), "")) }
