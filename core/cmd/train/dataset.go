package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"

	"rookery/core/cmd/internal/sample"
)

// dataset holds shards in memory, as they are on disk.
type dataset struct {
	shards [][]byte
	groups []place
	// order is the groups as they are shuffled for epoch.
	order []place
	epoch int
}

type place struct{ shard, offset uint32 }

// readShards reads the first shard, and those up to the last that there are.
func readShards(folder string, first, last sample.Shard) (*dataset, error) {
	d := &dataset{}
	for shard := first; shard <= last; shard++ {
		data, err := os.ReadFile(shard.Path(folder))
		if errors.Is(err, fs.ErrNotExist) && shard > first {
			continue
		} else if err != nil {
			return nil, err
		}
		for offset := 0; offset < len(data); {
			size, err := sample.Size(data[offset:])
			if err != nil {
				return nil, fmt.Errorf("%s: %w", shard.Path(folder), err)
			}
			d.groups = append(d.groups, place{uint32(len(d.shards)), uint32(offset)})
			offset += size
		}
		d.shards = append(d.shards, data)
	}
	if len(d.groups) == 0 {
		return nil, fmt.Errorf("%s is empty", first.Path(folder))
	}
	return d, nil
}

// fill takes groups from an endless run of shuffles, starting at an index. They
// depend on nothing else but the seed, so a resumed run gets the same ones.
func (d *dataset) fill(batch [][]byte, start int, seed uint64) {
	for i := range batch {
		if epoch := (start + i) / len(d.groups); d.order == nil || epoch != d.epoch {
			d.order, d.epoch = append(d.order[:0], d.groups...), epoch
			rand.New(rand.NewPCG(seed, uint64(1+epoch))).Shuffle(len(d.order), func(a, b int) { d.order[a], d.order[b] = d.order[b], d.order[a] })
		}
		at := d.order[(start+i)%len(d.order)]
		batch[i] = d.shards[at.shard][at.offset:]
	}
}
