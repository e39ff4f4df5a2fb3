package study

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
)

// excursion is a line that is being looked at. It is in a copy of the tree, and joins the study only if it is edited.
type excursion struct {
	tree  *record.Tree
	moves []board.Move
	// nodes has the position that the line starts from, and then one for each move.
	nodes []record.NodeID
	// home is the move that the line is about.
	home record.NodeID
}

// playLine returns the nodes of some moves, after the one that they start from.
func playLine(e record.Editor, from record.NodeID, moves []board.Move) ([]record.NodeID, error) {
	nodes := []record.NodeID{from}
	for _, move := range moves {
		next, err := e.Play(nodes[len(nodes)-1], move.Request())
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, next)
	}
	return nodes, nil
}

// setOut shows a line that starts from the position before the current move, at its first move that is another.
func (c *cursor) setOut(moves []board.Move) error {
	tree := c.study.Tree().Clone()
	nodes, err := playLine(record.Editor{Tree: tree, Played: c.study.Played()}, c.previous(), moves)
	if err != nil {
		return err
	}
	c.excursion = &excursion{tree: tree, moves: moves, nodes: nodes, home: c.at}
	if nodes[1] != c.at {
		c.at = nodes[1]
	} else {
		c.at = c.next()
	}
	return nil
}

// goTo ends an excursion if the move is not on it.
func (c *cursor) goTo(id record.NodeID) {
	c.at = id
	if c.excursion != nil && !slices.Contains(c.excursion.nodes, id) {
		c.excursion = nil
	}
}

func (c *cursor) goHome() {
	if c.excursion != nil {
		c.at, c.excursion = c.excursion.home, nil
	}
}

// after returns the move that follows one on the line, or that one at the line's end.
func (x *excursion) after(id record.NodeID) record.NodeID {
	return x.nodes[min(slices.Index(x.nodes, id)+1, len(x.nodes)-1)]
}

func (c *cursor) onSavedMove() bool { return c.study.Tree().Has(c.at) }

// adopt adds the line to the study, if the cursor is on a move that only the line has.
func (c *cursor) adopt(e record.Editor) error {
	x := c.excursion
	if x == nil || c.onSavedMove() {
		return nil
	}
	_, err := playLine(e, x.nodes[0], x.moves) // The same moves in the same tree get the same nodes.
	return err
}

// follows reports whether a request is the next move of the line.
func (c *cursor) follows(request board.Request) bool {
	move, err := c.position().Resolve(request)
	return err == nil && c.excursion != nil && c.next() != c.at && c.tree().Move(c.next()) == move
}
