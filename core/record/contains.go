package record

import (
	"bytes"
	"slices"
	"strings"
)

// Contains reports whether the tree has every move of another, and all that is
// written there. A comment may go on from the other's. Tags are not compared.
func (t *Tree) Contains(other *Tree) bool {
	return t.start == other.start && t.containsFrom(Root, other, Root)
}

func (t *Tree) containsFrom(ours NodeID, other *Tree, theirs NodeID) bool {
	if !t.Notes(ours).contains(other.Notes(theirs)) {
		return false
	}
	for wanted := range other.Children(theirs) {
		found := false
		// A variation may repeat the move that it replaces.
		for child := range t.Children(ours) {
			found = found || t.Move(child) == other.Move(wanted) && t.containsFrom(child, other, wanted)
		}
		if !found {
			return false
		}
	}
	return true
}

func (n Notes) contains(other Notes) bool {
	return n.Before.contains(other.Before) && n.After.contains(other.After) && n.AfterVariation.contains(other.AfterVariation) &&
		(len(other.Pending) == 0 || bytes.Equal(appendRuns(nil, n.Pending), appendRuns(nil, other.Pending))) &&
		!slices.ContainsFunc(other.NAGs, func(nag NAG) bool { return !slices.Contains(n.NAGs, nag) })
}

func (c Comment) contains(other Comment) bool {
	if other == "" || c == other {
		return true
	}
	lacks := func(written string) bool { return !strings.Contains(string(c), written) }
	return strings.HasPrefix(c.Prose(), other.Prose()) && !slices.ContainsFunc(command.FindAllString(string(other), -1), lacks)
}
