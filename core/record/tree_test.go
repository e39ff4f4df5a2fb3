package record_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/record"
)

// line plays moves after a node and returns the last one's.
func line(t *testing.T, e record.Editor, at record.NodeID, moves string) record.NodeID {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		request, err := board.ParseRequest(text)
		if err == nil {
			at, err = e.Play(at, request)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return at
}

// outline writes the moves after a node, each alternative in brackets.
func outline(tree *record.Tree, at record.NodeID) string {
	var text string
	for child := range tree.Children(at) {
		san := "--"
		if move := tree.Move(child); move != board.NoMove {
			san = tree.Position(at).SAN(move)
		}
		rest := strings.TrimSpace(san + " " + outline(tree, child))
		if text != "" {
			rest = " [" + rest + "]"
		}
		text += rest
	}
	return text
}

func TestAnOpenGameCanBeRearranged(t *testing.T) {
	e := record.Editor{Tree: record.NewTree(board.Start(board.Standard))}
	old := line(t, e, record.Root, "e2e4 e7e5 g1f3")
	sicilian := line(t, e, record.Root, "e2e4 c7c5 b1c3")
	if err := e.Promote(sicilian); err != nil || outline(e.Tree, record.Root) != "e4 c5 Nc3 [e5 Nf3]" {
		t.Errorf("promoted: %s (%v)", outline(e.Tree, record.Root), err)
	}
	if err := e.Promote(sicilian); !errors.Is(err, record.ErrNothingToPromote) {
		t.Errorf("promoting the main line: %v", err)
	}
	if err := e.Delete(e.Tree.Parent(old)); err != nil || e.Tree.Has(old) || outline(e.Tree, record.Root) != "e4 c5 Nc3" {
		t.Errorf("deleted: %s (%v)", outline(e.Tree, record.Root), err)
	}
}

func TestAPlayedLineStaysAsItIs(t *testing.T) {
	e := record.Editor{Tree: record.NewTree(board.Start(board.Standard))}
	last := line(t, e, record.Root, "e2e4 e7e5")
	e.Played = true
	line(t, e, last, "g1f3")
	line(t, e, last, "g1f3 b8c6")
	french := line(t, e, record.Root, "e2e4 e7e6")
	if err := e.Promote(french); err != nil {
		t.Fatal(err)
	}
	for _, err := range []error{e.Promote(french), e.Delete(last)} {
		if !errors.Is(err, record.ErrPlayedLine) {
			t.Errorf("got %v", err)
		}
	}
	if got := outline(e.Tree, record.Root); got != "e4 e5 [e6] [e5 Nf3 Nc6]" {
		t.Error(got)
	}
}

func TestMovesTakenBackBecomeAVariation(t *testing.T) {
	e := record.Editor{Tree: record.NewTree(board.Start(board.Standard))}
	line(t, e, record.Root, "e2e4 e7e5 g1f3")
	played, err := record.New(board.Start(board.Standard)).Play(e.Tree.Move(e.Tree.Next(record.Root)).Request())
	if err != nil {
		t.Fatal(err)
	}
	e.Tree.Follow(played)
	if outline(e.Tree, record.Root) != "e4 [e4 e5 Nf3]" {
		t.Error(outline(e.Tree, record.Root))
	}
}

func TestCommandsAndProseAreEditedApart(t *testing.T) {
	comment := record.Comment("Good [%clk 0:01:02] move [%cal Ge2e4, Rzz][%csl Rd4]")
	shapes := comment.Shapes()
	if comment.Prose() != "Good move" || comment.Command("clk") != "0:01:02" || len(shapes) != 2 {
		t.Fatalf("%q, %q, %v", comment.Prose(), comment.Command("clk"), shapes)
	}
	if got := comment.WithShapes(shapes[1:]).WithProse("Bad"); got != "[%cal Ge2e4] [%clk 0:01:02] Bad" {
		t.Error(got)
	}
	if got := (record.Notes{NAGs: []record.NAG{14, record.Good}}).WithJudgement(record.Blunder).NAGs; !slices.Equal(got, []record.NAG{record.Blunder, 14}) {
		t.Error(got)
	}
}

func FuzzTheBinaryFormIsReadOrRefused(f *testing.F) {
	tree := record.NewTree(board.Start(board.Standard))
	tree.Tags.Set("White", "Ada")
	for _, move := range tree.Position(record.Root).AppendMoves(nil)[:3] {
		tree.SetNotes(tree.AddUnchecked(tree.AddUnchecked(record.Root, move), board.NoMove), record.Notes{After: "Pass.", NAGs: []record.NAG{1}})
	}
	if err := (record.Editor{Tree: tree}).Delete(3); err != nil {
		f.Fatal(err)
	}
	whole, _ := tree.AppendBinary(nil)
	var read record.Tree
	if err := read.UnmarshalBinary(whole); err != nil || read.Has(4) || !reflect.DeepEqual(read.Notes(6), tree.Notes(6)) || !slices.Equal(read.Tags, tree.Tags) {
		f.Fatalf("read back as %+v (%v)", read, err)
	}
	for end := range len(whole) + 1 {
		f.Add(whole[:end])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second record.Tree
		if first.UnmarshalBinary(data) != nil {
			return
		}
		again, _ := first.AppendBinary(nil)
		if err := second.UnmarshalBinary(again); err != nil || second.Size() != first.Size() {
			t.Errorf("what was read cannot be stored: %v", err)
		}
	})
}
