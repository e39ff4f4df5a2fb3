package library_test

import (
	"os"
	"testing"

	"rookery/core/record"
)

// The fixture is 1. e4 c5 (1... e5), and never changes.
func TestTheFirstFormatOfTheLastBoardOpens(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/last-board")))
	study := newLibrary(t, folder).LastBoard()
	tree := study.Tree()
	var replies string
	for reply := range tree.Children(tree.Next(record.Root)) {
		replies += after(t, "e4").SAN(tree.Move(reply)) + " "
	}
	if replies != "c5 e5 " || study.Kept() {
		t.Errorf("the replies are %q, or the board is in the library", replies)
	}
}
