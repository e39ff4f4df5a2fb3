package board

// Perft counts the move sequences of the given length, to check and to time the
// move generator. The last ply is generated but not played, as in Stockfish.
func (p *Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	return p.perft(depth, make([]Move, 0, depth*MoveCapacity))
}

func (p *Position) perft(depth int, buffer []Move) uint64 {
	moves := p.AppendMoves(buffer)
	if depth == 1 {
		return uint64(len(moves))
	}
	var nodes uint64
	// Declared inside the loop, it would escape to the heap through the recursion.
	var next Position
	for _, m := range moves {
		next = *p
		next.PlayUnchecked(m)
		nodes += next.perft(depth-1, moves[len(moves):])
	}
	return nodes
}
