// Package checksum guards stored blobs, for which SQLite has no check of its own.
package checksum

import (
	"encoding/binary"
	"hash/crc32"
)

// Size is how many bytes Seal adds.
const Size = crc32.Size

// Seal appends the content's CRC-32.
func Seal(content []byte) []byte {
	return binary.LittleEndian.AppendUint32(content, crc32.ChecksumIEEE(content))
}

// Unseal returns what was sealed, or false if it has changed since.
func Unseal(data []byte) (content []byte, intact bool) {
	end := len(data) - Size
	if end < 0 || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil, false
	}
	return data[:end], true
}
