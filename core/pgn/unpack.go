package pgn

import (
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"path"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// Source is one text inside a file. A zip has several, anything else one.
type Source struct {
	// Name is the file's base name, or a path such as "games.zip/a.pgn".
	Name string
	// Text can be read until the function that was given the Source returns.
	Text io.Reader
}

// Unpack calls each for every text in a file, and tells zip, gzip and zstd by
// content. An error from each ends it, except that the other members of a zip
// are still read after an *ArchiveError, which is returned last, and after a
// *NotPGNError, which is returned only if no member was PGN.
func Unpack(name string, file io.ReaderAt, size int64, each func(Source) error) error {
	if err := checkSize(file, size); err != nil {
		return err
	}
	return newUnpacker(size, each).open(filepath.Base(name), io.NewSectionReader(file, 0, size), 0)
}

type unpacker struct {
	each                     func(Source) error
	unpacked, games, members quota
}

type container uint8

const (
	plainText container = iota
	zipArchive
	gzipStream
	zstdStream
	database
)

const sqliteHeader = "SQLite format 3\x00"

func containerOf(head []byte) container {
	switch magic := string(head[:min(len(head), 4)]); {
	case string(head) == sqliteHeader:
		return database
	case magic == "PK\x03\x04", magic == "PK\x05\x06":
		return zipArchive
	case strings.HasPrefix(magic, "\x1f\x8b"):
		return gzipStream
	// pzstd, which Lichess uses, begins with a skippable frame.
	case magic == "\x28\xb5\x2f\xfd", len(magic) == 4 && magic[0]>>4 == 5 && magic[1:] == "\x2a\x4d\x18":
		return zstdStream
	default:
		return plainText
	}
}

func (u *unpacker) open(name string, content io.Reader, depth int) error {
	buffered := bufio.NewReader(content)
	// An error here comes again when the content is read.
	head, _ := buffered.Peek(len(sqliteHeader))
	kind := containerOf(head)
	switch {
	case kind == plainText:
		return u.each(Source{name, sourceText{buffered, &u.games}})
	case kind == database:
		return &NotPGNError{Database: true}
	case depth == maxArchiveDepth:
		return &LimitError{ArchiveDepth, maxArchiveDepth}
	case kind == gzipStream:
		inner, err := gzip.NewReader(buffered)
		if err != nil {
			return archiveError(name, err)
		}
		return u.openPacked(name, inner, depth)
	case kind == zstdStream:
		inner, err := zstd.NewReader(buffered, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
		if err != nil {
			return archiveError(name, err)
		}
		defer inner.Close()
		return u.openPacked(name, inner, depth)
	}
	if file, ok := content.(*io.SectionReader); ok {
		return u.openZip(name, file, file.Size(), depth)
	}
	// A zip's directory is at its end, so one inside a stream has to be held whole.
	whole, err := io.ReadAll(io.LimitReader(buffered, maxInnerZip+1))
	if err != nil {
		return err
	}
	if len(whole) > maxInnerZip {
		return &LimitError{InnerZipBytes, maxInnerZip}
	}
	return u.openZip(name, bytes.NewReader(whole), int64(len(whole)), depth)
}

func (u *unpacker) openPacked(name string, content io.Reader, depth int) error {
	return u.open(name, &meteredReader{unpacker: u, name: name, content: content}, depth+1)
}

func (u *unpacker) openZip(name string, file io.ReaderAt, size int64, depth int) error {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return archiveError(name, err)
	}
	if err := u.members.take(len(archive.File)); err != nil {
		return err
	}
	archive.RegisterDecompressor(zstd.ZipMethodWinZip, zstd.ZipDecompressor())
	var broken []error
	found := false
	for _, member := range archive.File {
		if member.UncompressedSize64 == 0 || strings.HasPrefix(path.Base(member.Name), "._") {
			continue
		}
		err := u.openMember(name+"/"+memberName(member), member, depth)
		if _, other := errors.AsType[*NotPGNError](err); other {
			continue
		}
		found = true
		if _, damaged := errors.AsType[*ArchiveError](err); damaged {
			broken = append(broken, err)
		} else if err != nil {
			return err
		}
	}
	if !found {
		return &NotPGNError{}
	}
	return errors.Join(broken...)
}

func memberName(member *zip.File) string {
	western := newDecoder(Western)
	return string(western.decode(nil, []byte(member.Name), func(recoded) {}))
}

var errEncrypted = errors.New("it is protected by a password")

func (u *unpacker) openMember(name string, member *zip.File, depth int) error {
	if member.Flags&1 != 0 {
		return archiveError(name, errEncrypted)
	}
	content, err := member.Open()
	if err != nil {
		return archiveError(name, err)
	}
	defer func() { _ = content.Close() }()
	return u.openPacked(name, content, depth)
}

// archiveError leaves alone an error that came from an outer container.
func archiveError(name string, err error) error {
	_, limit := errors.AsType[*LimitError](err)
	if _, named := errors.AsType[*ArchiveError](err); limit || named {
		return err
	}
	return &ArchiveError{name, err}
}

// meteredReader counts what is unpacked, since the sizes that an archive declares may be false.
type meteredReader struct {
	*unpacker
	name    string
	content io.Reader
	err     error
}

func (m *meteredReader) Read(into []byte) (int, error) {
	if m.err != nil {
		return 0, m.err
	}
	n, err := m.content.Read(into)
	exceeded := m.unpacked.take(n)
	switch {
	case exceeded != nil:
		m.err = exceeded
	case err == nil, errors.Is(err, io.EOF):
		m.err = err
	default:
		m.err = archiveError(m.name, err)
	}
	return n, m.err
}
