package export

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"rookery/core/atomicfile"
	"rookery/ui/internal/app"
	"rookery/ui/internal/text"
)

// Small is a source that needs neither progress nor cancelling.
func Small(write func(io.Writer) error) app.Export {
	return func(_ context.Context, to io.Writer, _ func(int, int)) error { return write(to) }
}

// job is one run of a source.
type job struct {
	ctx      context.Context
	source   app.Export
	progress func(done, total int)
	// incomplete says why games may be missing from what was written.
	incomplete error
}

// write succeeds even for an incomplete export, so that one unreadable game does not lose the rest.
func (j *job) write(to io.Writer) error {
	tracked := &trackingWriter{Writer: to}
	j.incomplete = j.source(j.ctx, tracked, j.progress)
	if err := cmp.Or(j.ctx.Err(), tracked.failure); err != nil || tracked.written {
		return err
	}
	return j.incomplete
}

type trackingWriter struct {
	io.Writer
	written bool
	failure error
}

func (w *trackingWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	w.written, w.failure = w.written || n > 0, cmp.Or(w.failure, err)
	return n, err
}

// toFile writes a temporary file, and replaces the target only once that is complete.
func (j *job) toFile(path string) error {
	return atomicfile.Replace(path, func(name string) error {
		draft, err := os.Create(name)
		if err != nil {
			return err
		}
		if old, err := os.Stat(path); err == nil {
			_ = draft.Chmod(old.Mode().Perm()) // Some disks keep no permissions.
		}
		const buffer = 256 << 10
		out := bufio.NewWriterSize(draft, buffer)
		err = j.write(out)
		if err == nil {
			err = cmp.Or(out.Flush(), draft.Sync())
		}
		// A slow disk leaves time to cancel after the last game is written.
		return cmp.Or(err, draft.Close(), j.ctx.Err())
	})
}

const clipboardLimit = 16 << 20

var errTooLarge = errors.New("too much for the clipboard")

// clipboardBuffer has a size limit, so that a whole library is never held in memory.
type clipboardBuffer struct{ text strings.Builder }

func (c *clipboardBuffer) Write(data []byte) (int, error) {
	if c.text.Len()+len(data) > clipboardLimit {
		return 0, errTooLarge
	}
	return c.text.Write(data)
}

// Text is a source that writes a string.
func Text(content string) app.Export {
	return Small(func(to io.Writer) error {
		_, err := io.WriteString(to, content)
		return err
	})
}

// whyNotReplace says why what is at a path must not be replaced, or is empty if it may be.
func whyNotReplace(path, dataFolder string) text.Key {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "export.not-a-file"
	}
	if within(filepath.Dir(path), dataFolder) {
		return "export.data-folder"
	}
	return ""
}

// within compares folders and not their paths, which links and letter case can disguise.
func within(folder, outer string) bool {
	wanted, err := os.Stat(outer)
	if err != nil {
		return false
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		folder = resolved
	}
	for below := ""; folder != below; below, folder = folder, filepath.Dir(folder) {
		if info, err := os.Stat(folder); err == nil && os.SameFile(info, wanted) {
			return true
		}
	}
	return false
}
