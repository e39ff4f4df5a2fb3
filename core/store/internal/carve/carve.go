// Package carve reads the rows of a SQLite file page by page. It needs no
// header, schema or interior page, so damage hides only the rows that it hit.
// The layout is that of sqlite.org/fileformat.html.
package carve

import (
	"database/sql/driver"
	"encoding/binary"
	"io"
)

// Row is one row of some table. The caller tells which by its values' types.
type Row struct {
	ID int64
	// Values are nil, int64, string or []byte. An INTEGER PRIMARY KEY is nil, and is in ID.
	Values []driver.Value
}

// The first byte of a b-tree page.
const (
	indexInterior = 2
	tableInterior = 5
	indexLeaf     = 10
	tableLeaf     = 13
)

const (
	leafHeaderSize = 8
	// freelistOffset is where the file's header names the first page of the free list.
	freelistOffset = 32
)

// The page sizes that Rookery writes.
const (
	smallPage = 4096
	largePage = 32768
)

var order = binary.BigEndian

// pageNumber counts from 1.
type pageNumber uint32

type file struct {
	io.ReaderAt
	size     int64
	pageSize int
	// done marks the pages that hold no cells, or whose cells have all been read.
	done map[pageNumber]bool
}

// Rows calls visit for each row that can be read, until it returns false. Rows from
// damaged pages come last. If one repeats an earlier row, prefer the earlier.
func Rows(from io.ReaderAt, size int64, visit func(Row) bool) {
	f := withLikeliestPageSize(from, size)
	f.skipFreePages()
	for _, read := range []func(pageNumber, func(Row) bool) bool{f.readListedCells, f.searchForCells} {
		// The first page holds only the schema.
		for number := pageNumber(2); number <= f.pages(); number++ {
			if !f.done[number] && !read(number, visit) {
				return
			}
		}
	}
}

// withLikeliestPageSize infers the page size from the pages, since the header may be lost.
func withLikeliestPageSize(from io.ReaderAt, size int64) *file {
	small := &file{from, size, smallPage, map[pageNumber]bool{}}
	large := &file{from, size, largePage, map[pageNumber]bool{}}
	// A large page's cells lie beyond the end of a small one, so a file of large pages has no small leaf.
	if leaves := small.leaves(); leaves > 0 && leaves >= large.leaves() {
		return small
	}
	return large
}

func (f *file) leaves() (count int) {
	for number := pageNumber(2); number <= f.pages(); number++ {
		if len(cellOffsets(f.page(number))) > 0 {
			count++
		}
	}
	return count
}

func (f *file) pages() pageNumber {
	return pageNumber((f.size + int64(f.pageSize) - 1) / int64(f.pageSize))
}

func (f *file) page(number pageNumber) []byte {
	page := make([]byte, f.pageSize)
	_, _ = f.ReadAt(page, int64(number-1)*int64(f.pageSize)) // What cannot be read stays zero, like any other damage.
	return page
}

// skipFreePages keeps deleted rows from coming back.
func (f *file) skipFreePages() {
	trunk := pageNumber(order.Uint32(f.page(1)[freelistOffset:]))
	for trunk > 1 && trunk <= f.pages() && !f.done[trunk] {
		page := f.page(trunk)
		count := int(order.Uint32(page[4:]))
		if page[0] != 0 || count > len(page)/4-2 {
			return // The header points at something else.
		}
		f.done[trunk] = true
		for i := range count {
			f.done[pageNumber(order.Uint32(page[8+4*i:]))] = true
		}
		trunk = pageNumber(order.Uint32(page))
	}
}

// cellOffsets returns nil unless the page is a table's leaf with a valid list of cells.
func cellOffsets(page []byte) []int {
	count := int(order.Uint16(page[3:]))
	listEnd := leafHeaderSize + 2*count
	if page[0] != tableLeaf || listEnd > len(page) {
		return nil
	}
	offsets := make([]int, count)
	for i := range offsets {
		offsets[i] = int(order.Uint16(page[leafHeaderSize+2*i:]))
		if offsets[i] < listEnd || offsets[i] >= len(page) {
			return nil
		}
	}
	return offsets
}

func (f *file) readListedCells(number pageNumber, visit func(Row) bool) bool {
	page := f.page(number)
	offsets := cellOffsets(page)
	if offsets != nil || page[0] == indexInterior || page[0] == tableInterior || page[0] == indexLeaf {
		f.done[number] = true
	}
	for _, offset := range offsets {
		if row, length := f.cell(page[offset:]); length > 0 && !visit(row) {
			return false
		}
	}
	return true
}

// searchForCells tries every offset of a page whose list of cells is lost.
func (f *file) searchForCells(number pageNumber, visit func(Row) bool) bool {
	for rest := f.page(number); len(rest) > 0; {
		row, length := f.cell(rest)
		if length > 0 && !visit(row) {
			return false
		}
		rest = rest[max(length, 1):]
	}
	return true
}
