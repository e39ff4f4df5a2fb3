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

// allowance counts one thing that an archive holds.
type allowance struct {
	limit     Limit
	max, used int64
}

func (a *allowance) take(n int) error {
	a.used += int64(n)
	if a.used > a.max {
		return &LimitError{a.limit, a.max}
	}
	return nil
}

func newUnpacker(size int64, each func(Source) error) *unpacker {
	return &unpacker{
		each:     each,
		unpacked: allowance{limit: UnpackedBytes, max: unpackedBase + unpackedPerByte*size},
		games:    allowance{limit: PackedGames, max: gamesBase + size},
		members:  allowance{limit: PackedFiles, max: membersBase + size/bytesPerMember},
	}
}

// sourceText carries its file's allowance of games to the Splitter, which alone can count them.
type sourceText struct {
	io.Reader
	games *allowance
}

func takeGames(text io.Reader, n int) error {
	if source, unpacked := text.(sourceText); unpacked {
		return source.games.take(n)
	}
	return nil
}

// checkSize refuses an archive that unpacks to too much before any of it is
// parsed, which takes fifty times as long. An ordinary file ends it at once.
func checkSize(file io.ReaderAt, size int64) error {
	u := newUnpacker(size, func(source Source) error {
		_, err := io.Copy(io.Discard, source.Text)
		return err
	})
	// Any other fault is met again, after the games that come before it.
	_ = u.open("", io.NewSectionReader(&whileSuspect{ReaderAt: file, unpacked: &u.unpacked}, 0, size), 0)
	return u.unpacked.take(0)
}

var errOrdinary = errors.New("the file unpacks to an ordinary size")

// whileSuspect reads a file only for as long as it unpacks to too much for its size.
type whileSuspect struct {
	io.ReaderAt
	unpacked *allowance
	read     int64
}

func (w *whileSuspect) ReadAt(into []byte, at int64) (int, error) {
	const enoughToTell = 64 << 10
	if w.read > enoughToTell && w.unpacked.used < unpackedPerByte*w.read {
		return 0, errOrdinary
	}
	n, err := w.ReaderAt.ReadAt(into, at)
	w.read += int64(n)
	return n, err
}
