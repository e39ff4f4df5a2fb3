package carve

import "database/sql/driver"

// A record's header gives each value a serial type.
const (
	nullType  = 0
	int64Type = 6
	zeroType  = 8
	oneType   = 9
	// From here on, even types are blobs and odd ones texts.
	firstSizedType = 12
)

var integerSizes = [...]uint64{0, 1, 2, 3, 4, 6, 8}

// cell reads the cell at the start of data, and returns how much of data it
// takes. That is 0 unless its header and its length agree exactly.
func (f *file) cell(data []byte) (Row, int) {
	size, sizeLength := varint(data)
	id, idLength := varint(data[sizeLength:])
	if idLength == 0 || size < 2 || size > uint64(f.size) {
		return Row{}, 0
	}
	start, local := sizeLength+idLength, f.localSize(int(size))
	end := start + local
	if local < int(size) {
		end += 4
	}
	if end > len(data) {
		return Row{}, 0
	}
	payload := data[start : start+local : start+local]
	types, headerSize := serialTypes(payload, size)
	if types == nil {
		return Row{}, 0
	}
	if local < int(size) {
		payload = f.withOverflow(payload, int(size), pageNumber(order.Uint32(data[end-4:])))
	}
	if payload == nil {
		return Row{}, 0
	}
	return Row{ID: int64(id), Values: values(types, payload[headerSize:])}, end
}

// localSize is how much of a payload stays on the leaf, by the format's rule.
func (f *file) localSize(size int) int {
	maxLocal, minLocal := f.pageSize-35, (f.pageSize-12)*32/255-23
	if size <= maxLocal {
		return size
	}
	if local := minLocal + (size-minLocal)%(f.pageSize-4); local <= maxLocal {
		return local
	}
	return minLocal
}

// withOverflow returns nil if the chain of pages is broken.
func (f *file) withOverflow(payload []byte, size int, next pageNumber) []byte {
	for len(payload) < size {
		if next < 2 || next > f.pages() {
			return nil
		}
		page := f.page(next)
		if page[0] != 0 {
			return nil // No file has so many pages, so this is a page of another kind.
		}
		f.done[next] = true
		payload = append(payload, page[4:][:min(size-len(payload), f.pageSize-4)]...)
		next = pageNumber(order.Uint32(page))
	}
	return payload
}

// serialTypes returns nil unless the values fill a payload of the given size.
func serialTypes(payload []byte, size uint64) (types []uint64, headerSize uint64) {
	const maxHeaderSize = 127
	headerSize = uint64(payload[0])
	if headerSize < 2 || headerSize > min(maxHeaderSize, uint64(len(payload))) {
		return nil, 0
	}
	total := headerSize
	for header := payload[1:headerSize]; len(header) > 0; {
		kind, length := varint(header)
		valueSize, known := sizeOf(kind)
		if length == 0 || !known || valueSize > size-total {
			return nil, 0
		}
		types, header, total = append(types, kind), header[length:], total+valueSize
	}
	if total != size {
		return nil, 0
	}
	return types, headerSize
}

// sizeOf does not know floating-point numbers, which Rookery never stores.
func sizeOf(kind uint64) (size uint64, known bool) {
	switch {
	case kind <= int64Type:
		return integerSizes[kind], true
	case kind >= firstSizedType:
		return (kind - firstSizedType) / 2, true
	default:
		return 0, kind == zeroType || kind == oneType
	}
}

func values(types []uint64, body []byte) []driver.Value {
	all := make([]driver.Value, len(types))
	for i, kind := range types {
		size, _ := sizeOf(kind)
		data := body[:size]
		body = body[size:]
		switch {
		case kind == nullType:
		case kind <= int64Type:
			number := int64(int8(data[0]))
			for _, b := range data[1:] {
				number = number<<8 | int64(b)
			}
			all[i] = number
		case kind < firstSizedType:
			all[i] = int64(kind - zeroType)
		case kind%2 == 0:
			all[i] = data
		default:
			all[i] = string(data)
		}
	}
	return all
}

// varint reads SQLite's big-endian form. The length is 0 if data ends first.
func varint(data []byte) (value uint64, length int) {
	for i, b := range data {
		if i == 8 {
			return value<<8 | uint64(b), 9
		}
		value = value<<7 | uint64(b&0x7f)
		if b < 0x80 {
			return value, i + 1
		}
	}
	return 0, 0
}
