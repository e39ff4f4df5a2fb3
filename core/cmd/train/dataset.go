package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"rookery/core/cmd/internal/learn"
	"rookery/core/cmd/internal/sample"
)

// dataset holds shards in memory, as they are on disk.
type dataset struct {
	shards [][]byte
	groups learn.Shuffled[place]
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
			d.groups.Items = append(d.groups.Items, place{uint32(len(d.shards)), uint32(offset)})
			offset += size
		}
		d.shards = append(d.shards, data)
	}
	if len(d.groups.Items) == 0 {
		return nil, fmt.Errorf("%s is empty", first.Path(folder))
	}
	return d, nil
}

// fill takes the shuffled groups from an index on.
func (d *dataset) fill(batch [][]byte, start int, seed uint64) {
	for i := range batch {
		at := d.groups.At(start+i, seed)
		batch[i] = d.shards[at.shard][at.offset:]
	}
}
