package library

import (
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"rookery/core/atomicfile"
	"rookery/core/board"
	"rookery/core/record"
)

// lastBoardFile holds an analysis board from one run to the next, as a tree in its stored form.
const lastBoardFile = "analysis-board"

func (l *Library) lastBoardPath() string { return filepath.Join(l.folder, lastBoardFile) }

// LastBoard returns the analysis board that RememberBoard was given, or else a blank one.
func (l *Library) LastBoard() *Study {
	data, err := os.ReadFile(l.lastBoardPath())
	var tree *record.Tree
	if err == nil {
		tree, err = record.DecodeTree(data)
	}
	if err == nil {
		return &Study{library: l, tree: tree, unkept: true}
	}
	if !errors.Is(err, fs.ErrNotExist) {
		log.Print(err)
	}
	return l.Analyse(board.Start(board.Standard))
}

// RememberBoard keeps an analysis board for the next run, outside the library. One that is blank or has joined the library needs no file.
func (l *Library) RememberBoard(study *Study) error {
	if !study.Kept() && study.tree.Next(record.Root) != record.Root {
		return atomicfile.WriteFile(l.lastBoardPath(), study.tree.Encode(), 0o600)
	}
	if err := os.Remove(l.lastBoardPath()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
