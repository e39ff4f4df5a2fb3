package pgn

import (
	"errors"
	"io"
)

// An archive may hold a base amount of each thing, and more in step with its size.
// Real games shrink about sevenfold, and take dozens of bytes each when packed.
const (
	unpackedBase, unpackedPerByte = 256 << 20, 100
	gamesBase                     = 500_000 // and one for each byte
	membersBase, bytesPerMember   = 10_000, 16
)

// quota counts one thing that an archive holds.
type quota struct {
	limit     Limit
	max, used int64
}

func (a *quota) take(n int) error {
	a.used += int64(n)
	if a.used > a.max {
		return &LimitError{a.limit, a.max}
	}
	return nil
}

func newUnpacker(size int64, each func(Source) error) *unpacker {
	return &unpacker{
		each:     each,
		unpacked: quota{limit: UnpackedBytes, max: unpackedBase + unpackedPerByte*size},
		games:    quota{limit: PackedGames, max: gamesBase + size},
		members:  quota{limit: PackedFiles, max: membersBase + size/bytesPerMember},
	}
}

// sourceText carries its file's quota of games to the Splitter, which alone can count them.
type sourceText struct {
	io.Reader
	games *quota
}

func takeGames(text io.Reader, n int) error {
	if source, unpacked := text.(sourceText); unpacked {
		return source.games.take(n)
	}
	return nil
}

// checkSize refuses a decompression bomb before parsing starts, since parsing takes
// fifty times as long as unpacking. It returns early for an ordinary file.
func checkSize(file io.ReaderAt, size int64) error {
	u := newUnpacker(size, func(source Source) error {
		_, err := io.Copy(io.Discard, source.Text)
		return err
	})
	// Any other error recurs during the real read, after the games before it.
	_ = u.open("", io.NewSectionReader(&bombProbe{ReaderAt: file, unpacked: &u.unpacked}, 0, size), 0)
	return u.unpacked.take(0)
}

var errOrdinary = errors.New("the file unpacks to an ordinary size")

// bombProbe stops reading a file as soon as its compression ratio looks ordinary.
type bombProbe struct {
	io.ReaderAt
	unpacked *quota
	read     int64
}

func (w *bombProbe) ReadAt(into []byte, at int64) (int, error) {
	const enoughToTell = 64 << 10
	if w.read > enoughToTell && w.unpacked.used < unpackedPerByte*w.read {
		return 0, errOrdinary
	}
	n, err := w.ReaderAt.ReadAt(into, at)
	w.read += int64(n)
	return n, err
}
