package library

import (
	"sync"

	"rookery/core/record"
)

// SaveOptions says how a study's edits reach the disk. With the zero SaveOptions, each is stored before Edit returns.
type SaveOptions struct {
	// Start arranges for save to be called on another goroutine. Edits made until then share that one save.
	Start func(save func())
	// Unsaved is given the edits after each save that fails, and nil after each
	// that works. It runs on the goroutine that saves.
	Unsaved func(*Study, *Draft)
	// Unkept, if set, is called for each edit that is not saved, because the study is only in memory.
	Unkept func()
}

// saver is what a study shares with the goroutines that save it.
type saver struct {
	// writing is held for a whole save, which keeps them in order.
	writing sync.Mutex

	// mu guards the rest, and is never held during slow work.
	mu     sync.Mutex
	saving SaveOptions
	// unsaved is the latest tree, until it is stored.
	unsaved *record.Tree
	// started is true while a save has been asked for and has not yet taken its tree.
	started bool
	failure error
}

// SaveWith sets how the edits from now on are saved.
func (s *Study) SaveWith(saving SaveOptions) {
	s.saver.mu.Lock()
	defer s.saver.mu.Unlock()
	s.saver.saving = saving
}

func (s *Study) requestSave() {
	if s.unkept {
		if edited := s.saver.saving.Unkept; edited != nil {
			edited()
		}
		return
	}
	tree := s.tree.Clone() // Encoding a tree sorts its tags, so goroutines cannot share one.
	s.saver.mu.Lock()
	start, started := s.saver.saving.Start, s.saver.started
	s.saver.unsaved, s.saver.started = tree, true
	s.saver.mu.Unlock()
	switch {
	case start == nil:
		s.Save()
	case !started:
		start(s.Save)
	}
}

// Save returns once every edit so far is stored, or SaveError says why not. Any goroutine may call it.
func (s *Study) Save() {
	s.saver.writing.Lock()
	defer s.saver.writing.Unlock()
	s.saver.mu.Lock()
	tree, target, unsaved := s.saver.unsaved, s.target, s.saver.saving.Unsaved
	s.saver.started = false
	s.saver.mu.Unlock()
	if tree == nil {
		return
	}

	target, err := s.library.saveStudy(target, tree)
	var draft *Draft
	if err != nil {
		draft = draftOf(target, tree)
	}
	if unsaved != nil {
		unsaved(s, draft)
	}

	s.saver.mu.Lock()
	defer s.saver.mu.Unlock()
	s.target, s.saver.failure = target, err
	if err == nil && s.saver.unsaved == tree {
		s.saver.unsaved = nil
	}
}

// SaveError says why the last save failed, or is nil.
func (s *Study) SaveError() error {
	s.saver.mu.Lock()
	defer s.saver.mu.Unlock()
	return s.saver.failure
}

func (s *Study) currentTarget() saveTarget {
	s.saver.mu.Lock()
	defer s.saver.mu.Unlock()
	return s.target
}
