package library

import (
	"slices"

	"rookery/core/library/internal/shelf"
)

// digestSet takes about ten bytes for each game, a third of what a map would.
type digestSet [][]shelf.Digest

const buckets = 1 << 14

// digestMark is the size of each bucket at one time. Buckets only grow, so that tells what they held.
type digestMark []int

func (set *digestSet) mark() digestMark {
	sizes := make(digestMark, buckets)
	for i, bucket := range *set {
		sizes[i] = len(bucket)
	}
	return sizes
}

// heldAt reports whether a digest of the set was in it when a mark was made.
func (set *digestSet) heldAt(mark digestMark, digest shelf.Digest) bool {
	i := digest % buckets
	return slices.Contains((*set)[i][:mark[i]], digest)
}

// add reports whether the digest is new.
func (set *digestSet) add(digest shelf.Digest) bool {
	if *set == nil {
		*set = make(digestSet, buckets)
	}
	bucket := &(*set)[digest%buckets]
	if slices.Contains(*bucket, digest) {
		return false
	}
	if len(*bucket) == cap(*bucket) {
		*bucket = append(make([]shelf.Digest, 0, len(*bucket)*5/4+4), *bucket...)
	}
	*bucket = append(*bucket, digest)
	return true
}
