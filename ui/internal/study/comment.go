package study

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/record"
	"rookery/ui/internal/text"
)

// typingPause is how long the keys must rest before a comment is stored unfinished.
const typingPause = 1500 * time.Millisecond

// commentField edits the prose of the comment on the current move.
type commentField struct {
	widget.Entry
	store func(record.Comment)
	post  func(func())
	done  func()

	// original holds the commands, such as clocks and arrows, that the prose joins.
	original record.Comment
	// typing is true from the first key until finish, and unsaved until the next save.
	typing, unsaved bool
	pause           *time.Timer

	cramped, focused bool
	rows             int
}

// newCommentField returns a field that calls done when the player presses Enter or Escape.
func newCommentField(store func(record.Comment), done func(), post func(func())) *commentField {
	f := &commentField{store: store, done: done, post: post}
	f.MultiLine, f.Wrapping, f.OnChanged = true, fyne.TextWrapWord, f.edited
	f.ExtendBaseWidget(f)
	f.fit(false)
	return f
}

// fit shows one line in a panel that is short of room, until the player comes to type.
func (f *commentField) fit(cramped bool) {
	rows := 2
	if f.cramped = cramped; cramped && !f.focused {
		rows = 1
	}
	if rows != f.rows {
		f.rows = rows
		f.SetMinRowsVisible(rows)
	}
}

// show leaves the field alone while the player types in it.
func (f *commentField) show(comment record.Comment, hint text.Key) {
	if f.typing {
		return
	}
	if f.original = comment; f.Text != comment.Prose() {
		f.OnChanged = nil
		f.SetText(comment.Prose())
		f.OnChanged = f.edited
	}
	if f.PlaceHolder != text.Get(hint) {
		f.SetPlaceHolder(text.Get(hint))
	}
}

func (f *commentField) edited(string) {
	f.typing, f.unsaved = true, true
	f.stopWaiting()
	f.pause = time.AfterFunc(typingPause, func() { f.post(f.save) })
}

func (f *commentField) stopWaiting() {
	if f.pause != nil {
		f.pause.Stop()
	}
}

func (f *commentField) save() {
	if f.stopWaiting(); f.unsaved {
		f.unsaved = false
		f.store(f.original.WithProse(f.Text))
	}
}

func (f *commentField) finish() {
	f.save()
	f.typing = false
}

func (*commentField) AcceptsTab() bool { return false }

func (f *commentField) FocusGained() {
	f.Entry.FocusGained()
	f.focused = true
	f.fit(f.cramped)
}

func (f *commentField) FocusLost() {
	f.Entry.FocusLost()
	f.focused = false
	f.fit(f.cramped)
	f.save()
}

// TypedKey ends the comment at Enter, since PGN keeps no line breaks.
func (f *commentField) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyEscape:
		f.done()
	default:
		f.Entry.TypedKey(event)
	}
}
