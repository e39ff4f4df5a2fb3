package pgn_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"rookery/core/pgn"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func gzipped(t *testing.T, content string) string {
	t.Helper()
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, err := io.WriteString(w, content)
	must(t, errors.Join(err, w.Close()))
	return out.String()
}

func zstded(t *testing.T, content string) string {
	t.Helper()
	w, err := zstd.NewWriter(nil)
	must(t, err)
	return string(w.EncodeAll([]byte(content), nil))
}

// zipped takes names and contents in turn, and stores them uncompressed.
func zipped(t *testing.T, members ...string) string {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for ; len(members) > 0; members = members[2:] {
		member, err := w.CreateHeader(&zip.FileHeader{Name: members[0]})
		must(t, err)
		_, err = io.WriteString(member, members[1])
		must(t, err)
	}
	must(t, w.Close())
	return out.String()
}

func unpacked(file string) (string, error) {
	var found []string
	err := pgn.Unpack("folder/f", strings.NewReader(file), int64(len(file)), func(source pgn.Source) error {
		games, err := readFrom(source.Text)
		if len(games) > 0 {
			found = append(found, source.Name+": "+summary(games))
		}
		return err
	})
	return strings.Join(found, "; "), err
}

func TestContainersAreToldByContent(t *testing.T) {
	const game, skippable = "1. e4 *", "\x50\x2a\x4d\x18\x01\x00\x00\x00x"
	for _, tc := range []reading{
		{game, "f: 1. e4 *"},
		{gzipped(t, game) + gzipped(t, "\n1. d4 *"), "f: 1. e4 * | 1. d4 *"},
		{skippable + zstded(t, game), "f: 1. e4 *"},
		{gzipped(t, zipped(t, "a", zstded(t, game))), "f/a: 1. e4 *"},
		{zipped(t, "readme", "Hello", "d/", "", "d/a", game, "__MACOSX/._a", "\x00\x05", "z", zipped(t, "b", game)), "f/d/a: 1. e4 *; f/z/b: 1. e4 *"},
	} {
		if got, err := unpacked(tc.text); got != tc.want || err != nil {
			t.Errorf("got %s, %v, want %s", got, err, tc.want)
		}
	}
}

func TestADamagedArchiveGivesWhatItCan(t *testing.T) {
	packed := gzipped(t, "1. e4 *")
	for _, tc := range []reading{
		{packed[:len(packed)-4], "f: 1. e4 *"},
		{strings.Replace(zipped(t, "a", "1. e4 *", "b", "1. d4 *"), "e4", "c4", 1), "f/a: 1. c4 *; f/b: 1. d4 *"},
		{zipped(t, "a", "1. e4 *")[:40], ""},
	} {
		got, err := unpacked(tc.text)
		if _, damaged := errors.AsType[*pgn.ArchiveError](err); got != tc.want || !damaged {
			t.Errorf("got %s, %v, want %s", got, err, tc.want)
		}
	}
	_, err := unpacked(zipped(t, "readme", "Hello"))
	if _, refused := errors.AsType[*pgn.NotPGNError](err); !refused {
		t.Errorf("a zip without games gave %v", err)
	}
}

func TestArchivesHaveLimits(t *testing.T) {
	for want, file := range map[pgn.Limit]string{
		pgn.ArchiveDepth:  gzipped(t, gzipped(t, gzipped(t, gzipped(t, "1. e4 *")))),
		pgn.UnpackedBytes: strings.Repeat(zstded(t, strings.Repeat(" ", 1<<20)), 400),
	} {
		err := pgn.Unpack("f", strings.NewReader(file), int64(len(file)), func(source pgn.Source) error {
			_, err := io.Copy(io.Discard, source.Text)
			return err
		})
		if limit, ok := errors.AsType[*pgn.LimitError](err); !ok || limit.Limit != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheCallersErrorEndsAZip(t *testing.T) {
	file, calls := zipped(t, "a", "1. e4 *", "b", "1. d4 *"), 0
	err := pgn.Unpack("f", strings.NewReader(file), int64(len(file)), func(pgn.Source) error { calls++; return io.ErrClosedPipe })
	if calls != 1 || !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("%d calls, %v", calls, err)
	}
}
