// Package repertoire is one kind of exercise: recalling the openings that the player has chosen. Each colour's
// repertoire is a study in the library, so it is edited, exported and backed up as any other is.
package repertoire

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/train"
)

// Book is a repertoire by position, so that transpositions are one. It never changes.
type Book struct {
	Side board.Color

	trees []*record.Tree
	// nodes are in the order of the fewest moves that reach them. The first is the start.
	nodes  []*node
	byHash map[board.Hash]*node
}

type node struct {
	position board.Position
	// key is empty unless the player has a move here.
	key   train.Key
	edges []edge
	// parent and move are the last step of the shortest way here.
	parent *node
	move   board.Move
}

type edge struct {
	move    board.Move
	to      *node
	comment string
}

// NewBook joins some trees that begin at the usual start.
func NewBook(side board.Color, trees ...*record.Tree) *Book {
	b := &Book{Side: side, trees: trees, byHash: map[board.Hash]*node{}}
	root := b.nodeAt(new(board.Start(board.Standard)))
	for _, tree := range trees {
		b.read(tree, record.Root, root)
	}
	b.nodes = []*node{root}
	for at := 0; at < len(b.nodes); at++ {
		from := b.nodes[at]
		if from.position.Turn() == side && len(from.edges) > 0 {
			from.key = keyOf(&from.position)
		}
		for _, e := range from.edges {
			if e.to.parent == nil && e.to != root {
				e.to.parent, e.to.move, b.nodes = from, e.move, append(b.nodes, e.to)
			}
		}
	}
	return b
}

// Trees returns the studies that the book was made of, which must not be changed.
func (b *Book) Trees() []*record.Tree { return b.trees }

func keyOf(position *board.Position) train.Key { return "opening " + train.Key(position.EPD()) }

func (b *Book) nodeAt(position *board.Position) *node {
	if b.byHash[position.Hash()] == nil {
		b.byHash[position.Hash()] = &node{position: *position}
	}
	return b.byHash[position.Hash()]
}

func (b *Book) read(tree *record.Tree, id record.NodeID, from *node) {
	for child := range tree.Children(id) {
		move, notes := tree.Move(child), tree.Notes(child)
		// A move of the player's that is marked as bad is in the tree as a warning.
		if move == board.NoMove || from.position.Turn() == b.Side && notes.Judgement().IsBad() {
			continue
		}
		position := from.position.AfterUnchecked(move)
		to := b.nodeAt(&position)
		if from.edge(move) == nil {
			from.edges = append(from.edges, edge{move: move, to: to})
		}
		from.edge(move).comment = joined(from.edge(move).comment, joined(notes.Before.Prose(), notes.After.Prose()))
		b.read(tree, child, to)
	}
}

func (n *node) edge(move board.Move) *edge {
	if at := slices.IndexFunc(n.edges, func(e edge) bool { return e.move == move }); at >= 0 {
		return &n.edges[at]
	}
	return nil
}

// line returns the shortest way to a node.
func (n *node) line() (moves []board.Move) {
	for ; n.parent != nil; n = n.parent {
		moves = append(moves, n.move)
	}
	slices.Reverse(moves)
	return moves
}

// after returns the position that any move leads to, if the book has it.
func (b *Book) after(from *node, move board.Move) *node {
	position := from.position.AfterUnchecked(move)
	return b.byHash[position.Hash()]
}

// Size counts the positions in which the player has a move to know.
func (b *Book) Size() int { return b.count(func(train.Key) bool { return true }) }

// Due counts those that are new or have come back.
func (b *Book) Due(log *train.Log) int { return b.count(log.IsDue) }

// Learned counts those that no longer come back.
func (b *Book) Learned(log *train.Log) int {
	return b.count(func(key train.Key) bool {
		schedule, _ := log.Schedule(key)
		return schedule.Learned()
	})
}

func (b *Book) count(counts func(train.Key) bool) (count int) {
	for _, n := range b.nodes {
		if n.key != "" && counts(n.key) {
			count++
		}
	}
	return count
}

// Comment returns what is written on a game's last move.
func (b *Book) Comment(game record.Record) string {
	last, played := game.Entry(game.Len())
	if from := b.byHash[game.Position(game.Len()-1).Hash()]; played && from != nil && from.edge(last.Move) != nil {
		return from.edge(last.Move).comment
	}
	return ""
}
