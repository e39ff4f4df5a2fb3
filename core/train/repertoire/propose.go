package repertoire

import (
	"cmp"
	"context"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/train"
)

// Propose returns the lines that the player repeats in some games: their commonest move in each position,
// against each reply that they have met more than once. It keeps the book's moves, and stops short of a mistake.
func (b *Book) Propose(ctx context.Context, analyst review.Analyst, games []Game) (*record.Tree, error) {
	const fewGames, rareShare = 8, 100
	p := proposer{book: b, played: map[board.Hash]map[board.Move]int{}, visited: map[board.Hash]bool{}, tree: record.NewTree(board.Start(board.Standard))}
	games = slices.DeleteFunc(slices.Clone(games), func(game Game) bool { return game.Side != b.Side })
	for _, game := range games {
		position := board.Start(board.Standard)
		for _, move := range game.Moves[:min(len(game.Moves), proposedPlies)] {
			if move == board.NoMove {
				break
			}
			if p.played[position.Hash()] == nil {
				p.played[position.Hash()] = map[board.Move]int{}
			}
			p.played[position.Hash()][move]++
			position.PlayUnchecked(move)
		}
	}
	if p.often = max(2, len(games)/rareShare); len(games) < fewGames {
		p.often = 1
	}
	return train.WithEngine(ctx, analyst, func(evaluate train.Searcher) (*record.Tree, error) {
		p.evaluate = evaluate
		return p.tree, p.grow(record.Root, record.New(board.Start(board.Standard)))
	})
}

const proposedPlies = 16

type proposer struct {
	book    *Book
	played  map[board.Hash]map[board.Move]int
	visited map[board.Hash]bool
	// often is how many games make a habit.
	often    int
	evaluate train.Searcher
	tree     *record.Tree
}

// habits lists the moves that were played often in a position, the commonest first.
func (p *proposer) habits(position *board.Position) []board.Move {
	counts := p.played[position.Hash()]
	moves := slices.DeleteFunc(position.AppendMoves(nil), func(move board.Move) bool { return counts[move] < p.often })
	slices.SortFunc(moves, func(a, b board.Move) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return moves
}

// grow adds the player's move after a node, or else each reply that they have an answer to.
func (p *proposer) grow(at record.NodeID, game record.Record) error {
	position := game.Current()
	if p.visited[position.Hash()] {
		return nil
	}
	p.visited[position.Hash()] = true
	if position.Turn() == p.book.Side {
		move, err := p.ownMove(game)
		if err != nil || move == board.NoMove {
			return err
		}
		return p.grow(p.tree.AddUnchecked(at, move), train.Continued(game, move))
	}
	for _, move := range p.habits(position) {
		id, after := p.tree.AddUnchecked(at, move), train.Continued(game, move)
		transposes := p.visited[after.Current().Hash()]
		if err := p.grow(id, after); err != nil {
			return err
		}
		if p.tree.Next(id) == record.Root && !transposes {
			if err := (record.Editor{Tree: p.tree}).Delete(id); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *proposer) ownMove(game record.Record) (board.Move, error) {
	const searchTime = 40 * time.Millisecond
	if known := p.book.byHash[game.Current().Hash()]; known != nil && known.key != "" {
		return known.edges[0].move, nil
	}
	habits := p.habits(game.Current())
	if len(habits) == 0 {
		return board.NoMove, nil
	}
	best, err := p.evaluate(game, searchTime)
	if err != nil {
		return board.NoMove, err
	}
	reply, err := p.evaluate(train.Continued(game, habits[0]), searchTime)
	if review.MarkOf(best.Score, reply.Score, p.book.Side) >= review.Mistake {
		return board.NoMove, err
	}
	return habits[0], err
}
