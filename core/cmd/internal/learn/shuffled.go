package learn

import "math/rand/v2"

// Shuffled is some examples in an endless run of shuffles, one for each epoch.
type Shuffled[T any] struct {
	Items []T
	order []int32
	epoch int
}

// At depends on nothing but its arguments, so a resumed run gets the same examples.
func (s *Shuffled[T]) At(index int, seed uint64) T {
	if epoch := index / len(s.Items); s.order == nil || epoch != s.epoch {
		s.order, s.epoch = make([]int32, len(s.Items)), epoch
		for i := range s.order {
			s.order[i] = int32(i)
		}
		rand.New(rand.NewPCG(seed, uint64(1+epoch))).Shuffle(len(s.order), func(a, b int) { s.order[a], s.order[b] = s.order[b], s.order[a] })
	}
	return s.Items[s.order[index%len(s.order)]]
}
