package library

import (
	"hash/maphash"
	"math"
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/store"
)

// mostPerAddress is how many games of two players may share an address. With more,
// it is the page of a collection, and comparing them all would take too long.
const mostPerAddress = 32

// addressIndex finds the stored games that have the address and the players of a file's game. Unlike linkIndex,
// it reads the bodies of only those blocks whose headers have these players. It serves one import.
type addressIndex struct {
	seed   maphash.Seed
	blocks []store.BlockID
	// players is sorted. Each has a pair's hash in its high half, and an index in blocks in its low half.
	players []uint64
	// searched has the pairs, and opened the indexes in blocks, whose games are in games.
	searched map[uint64]bool
	opened   []bool
	games    map[uint64][]GameID
}

func (ix *addressIndex) hash(white, black string) uint64 {
	return maphash.Comparable(ix.seed, [2]string{white, black}) &^ math.MaxUint32
}

func (ix *addressIndex) read(tx store.LibraryTx, blocks []store.BlockID) error {
	*ix = addressIndex{seed: maphash.MakeSeed(), blocks: blocks, opened: make([]bool, len(blocks))}
	for number, id := range blocks {
		headers, err := block.Load(tx, id, block.HeadersPart, block.ReadHeaders)
		if err != nil {
			return err
		}
		for slot := 0; headers != nil && slot < len(headers.Games); slot++ {
			ix.players = append(ix.players, ix.hash(headers.Text(slot, block.White), headers.Text(slot, block.Black))|uint64(number))
		}
	}
	slices.Sort(ix.players)
	ix.players, ix.searched, ix.games = slices.Compact(ix.players), map[uint64]bool{}, map[uint64][]GameID{}
	return nil
}

// find searches the given blocks, which are the same at each call. They are not read for a game without an address.
func (ix *addressIndex) find(tx store.LibraryTx, entry *block.Entry, blocks []store.BlockID) (found []GameID, err error) {
	if len(blocks) == 0 {
		return nil, nil
	}
	for _, address := range linksOf(entry.Body) {
		if ix.games == nil {
			if err := ix.read(tx, blocks); err != nil {
				return nil, err
			}
		}
		pair := ix.hash(entry.Fields[block.White], entry.Fields[block.Black])
		if err := ix.search(tx, pair); err != nil {
			return nil, err
		}
		if games := ix.games[pair^uint64(address)]; len(games) <= mostPerAddress {
			found = append(found, games...)
		}
	}
	slices.Sort(found)
	return slices.Compact(found), nil
}

func (ix *addressIndex) search(tx store.LibraryTx, pair uint64) error {
	if ix.searched[pair] {
		return nil
	}
	first, _ := slices.BinarySearch(ix.players, pair)
	at := first
	for ; at < len(ix.players) && ix.players[at]&^math.MaxUint32 == pair; at++ {
		if number := ix.players[at] & math.MaxUint32; !ix.opened[number] {
			if err := ix.open(tx, ix.blocks[number]); err != nil {
				return err
			}
			ix.opened[number] = true
		}
	}
	if at-first > 1 {
		ix.searched[pair] = true
	}
	return nil
}

func (ix *addressIndex) open(tx store.LibraryTx, id store.BlockID) error {
	headers, err := block.Load(tx, id, block.HeadersPart, block.ReadHeaders)
	if headers == nil {
		return err
	}
	bodies, err := block.Load(tx, id, block.BodiesPart, block.ReadBodies)
	for slot, body := range bodies[:min(len(bodies), len(headers.Games))] {
		for _, address := range linksOf(body) {
			key := ix.hash(headers.Text(slot, block.White), headers.Text(slot, block.Black)) ^ uint64(address)
			ix.games[key] = append(ix.games[key], id.GameID(slot))
		}
	}
	return err
}
