package record

import "iter"

// EncodedTags returns the names and values of the tags in a tree's stored form,
// without reading its moves. They are slices of data.
func EncodedTags(data []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(name, value []byte) bool) {
		d := decoder{rest: data}
		d.number(len(usualStarts))
		d.items(1) // the starting FEN
		for range d.number(len(d.rest)) {
			name, value := d.items(1), d.items(1)
			if d.failed || !yield(name, value) {
				return
			}
		}
	}
}
