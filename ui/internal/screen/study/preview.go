package study

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
)

// previewLine is a line from the review, shown in a copy of the tree. It is saved in the study only if it is edited.
type previewLine struct {
	tree  *record.Tree
	moves []board.Move
	// nodes has the position that the line starts from, and then one for each move.
	nodes []record.NodeID
	// origin is the reviewed move, to which the cursor returns.
	origin record.NodeID
}

// playLine plays moves from a node, and returns that node followed by theirs.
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

// startPreview shows a line from the position before the current move, and goes to its first move that differs.
func (c *cursor) startPreview(moves []board.Move) error {
	tree := c.study.Tree().Clone()
	nodes, err := playLine(record.Editor{Tree: tree, Played: c.study.Played()}, c.previous(), moves)
	if err != nil {
		return err
	}
	c.preview = &previewLine{tree: tree, moves: moves, nodes: nodes, origin: c.at}
	if nodes[1] != c.at {
		c.at = nodes[1]
	} else {
		c.at = c.next()
	}
	return nil
}

// goTo ends a preview if the move is not on it.
func (c *cursor) goTo(id record.NodeID) {
	c.at = id
	if c.preview != nil && !slices.Contains(c.preview.nodes, id) {
		c.preview = nil
	}
}

func (c *cursor) endPreview() {
	if c.preview != nil {
		c.at, c.preview = c.preview.origin, nil
	}
}

// after returns the move that follows one on the line, or that one at the line's end.
func (line *previewLine) after(id record.NodeID) record.NodeID {
	return line.nodes[min(slices.Index(line.nodes, id)+1, len(line.nodes)-1)]
}

func (c *cursor) onSavedMove() bool { return c.study.Tree().Has(c.at) }

// savePreview adds the line to the study, if the cursor is on a move that only the line has.
func (c *cursor) savePreview(e record.Editor) error {
	line := c.preview
	if line == nil || c.onSavedMove() {
		return nil
	}
	_, err := playLine(e, line.nodes[0], line.moves) // The same moves in the same tree get the same nodes.
	return err
}

// continuesPreview reports whether a request is the next move of the line.
func (c *cursor) continuesPreview(request board.Request) bool {
	move, err := c.position().Resolve(request)
	return err == nil && c.preview != nil && c.next() != c.at && c.tree().Move(c.next()) == move
}
