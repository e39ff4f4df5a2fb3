package library

import (
	"cmp"
	"strings"

	"rookery/core/library/internal/block"
	"rookery/core/record"
)

// reread corrects a stored game that was imported in the wrong encoding.
// misread and right are its two readings. The player's edits are kept.
func reread(stored, misread, right block.Entry) block.Entry {
	if stored.Flags&block.Edited == 0 {
		return right
	}
	var edited, wrong, correct record.Tree
	if cmp.Or(edited.UnmarshalBinary(stored.Body), wrong.UnmarshalBinary(misread.Body), correct.UnmarshalBinary(right.Body)) != nil {
		return stored
	}
	for i, tag := range edited.Tags {
		if value := correct.Tags.Get(tag.Name); value != "" && tag.Value == wrong.Tags.Get(tag.Name) {
			edited.Tags[i].Value = value
		}
	}
	rereadComments(&edited, &wrong, &correct, [3]record.NodeID{})
	entry := new(block.Builder).Entry(&edited)
	entry.Digest, entry.Flags = right.Digest, right.Flags|block.Edited
	return entry
}

// rereadComments follows the moves that the three trees share, from a node of each.
func rereadComments(edited, wrong, correct *record.Tree, at [3]record.NodeID) {
	notes, was, is := edited.Notes(at[0]), wrong.Notes(at[1]), correct.Notes(at[2])
	notes.Before = corrected(notes.Before, was.Before, is.Before)
	notes.After = corrected(notes.After, was.After, is.After)
	notes.AfterVariation = corrected(notes.AfterVariation, was.AfterVariation, is.AfterVariation)
	edited.SetNotes(at[0], notes)
	// Where a wrong encoding swallowed a closing brace, the moves after it come back.
	for child := range correct.Children(at[2]) {
		move := correct.Move(child)
		inEdited, inWrong := edited.ChildWith(at[0], move), wrong.ChildWith(at[1], move)
		if inWrong == record.Root && inEdited == record.Root {
			copyLine(edited, at[0], correct, child)
		} else if inWrong != record.Root && inEdited != record.Root {
			rereadComments(edited, wrong, correct, [3]record.NodeID{inEdited, inWrong, child})
		}
	}
}

// corrected keeps what the player has written around the garbled text.
func corrected(edited, wrong, correct record.Comment) record.Comment {
	if edited == wrong {
		return correct
	}
	if prose, garbled := edited.Prose(), wrong.Prose(); garbled != "" && strings.Contains(prose, garbled) {
		return edited.WithProse(strings.Replace(prose, garbled, correct.Prose(), 1))
	}
	return edited
}

func copyLine(to *record.Tree, parent record.NodeID, from *record.Tree, first record.NodeID) {
	copied := to.AddUnchecked(parent, from.Move(first))
	to.SetNotes(copied, from.Notes(first))
	for child := range from.Children(first) {
		copyLine(to, copied, from, child)
	}
}
