package main

// sides holds something of Rookery's and the same of its peer's.
type sides[T any] struct{ ours, peer T }

// takeTurns measures both subjects once a round. They swap places each round,
// so that a drifting load favours neither.
func takeTurns[S, R any](rounds int, subjects sides[S], measure func(S) (R, error)) (sides[[]R], error) {
	order := [2]S{subjects.ours, subjects.peer}
	var results [2][]R
	for round := range rounds {
		for turn := range order {
			side := (round + turn) % len(order)
			result, err := measure(order[side])
			if err != nil {
				return sides[[]R]{}, err
			}
			results[side] = append(results[side], result)
		}
	}
	return sides[[]R]{ours: results[0], peer: results[1]}, nil
}
