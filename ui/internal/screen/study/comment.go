package study

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"rookery/core/record"
	"rookery/ui/internal/platform/language"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// fullPage is how far typing may stretch a page before it is split.
const fullPage = pageLetters * 3 / 2

// commentField edits the prose of the comment on the current move, a page at a time.
type commentField struct {
	widget.Entry
	pager *controls.Pager
	store func(record.Comment)
	done  func()

	// node is the comment on show, and original its text with the commands, such as clocks, that the prose joins.
	node     commentPlace
	original record.Comment
	prose    pagedText
	// typing is true from the first key until the screen's finishTyping.
	typing, shift bool
	// stale is true if the prose has been typed in since it was read.
	stale bool

	compact, focused bool
	rows             int
}

// newCommentField returns a field that calls store after every change, so that
// nothing typed is ever only here, and done when the player presses Enter or Escape.
func newCommentField(store func(record.Comment), done func()) *commentField {
	f := &commentField{store: store, done: done, prose: paginate("")}
	f.pager = controls.NewPager(f.turnTo)
	f.MultiLine, f.Wrapping, f.OnChanged = true, fyne.TextWrapWord, f.edited
	f.ExtendBaseWidget(f)
	f.fit(false)
	return f
}

// fit shows one line in a panel that is short of room, until the player comes to type.
func (f *commentField) fit(compact bool) {
	rows := 2
	f.compact = compact
	if compact && !f.focused {
		rows = 1
	}
	if rows != f.rows {
		f.rows = rows
		f.SetMinRowsVisible(rows)
	}
}

// show leaves the field alone while the player types in it.
func (f *commentField) show(node commentPlace, comment record.Comment, hint text.Key) {
	if f.typing {
		return
	}
	if f.stale || node != f.node || comment != f.original {
		page := 0
		if node == f.node {
			page = f.prose.open
		}
		f.node, f.original, f.prose, f.stale = node, comment, paginate(comment.Prose()), false
		f.turnTo(page)
	}
	if f.PlaceHolder != text.Get(hint) {
		f.SetPlaceHolder(text.Get(hint))
	}
}

func (f *commentField) turnTo(page int) {
	f.prose.turnTo(page)
	f.pager.Set(f.prose.open, len(f.prose.pages))
	if f.Text != f.prose.page() {
		f.Wrapping = fyne.TextWrapOff // Otherwise SetText would wrap the new page with the old page's setting.
		f.withoutOnChanged(func() { f.SetText(f.prose.page()) })
		f.Wrapping = wrappingOf(f.Text)
		f.Refresh()
		f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageUp})
	}
}

// wrappingOf leaves a page unwrapped if much of it cannot be drawn. Wrapping measures
// each letter many times, and Fyne gets slower with every missing glyph that it measures.
func wrappingOf(page string) fyne.TextWrap {
	const mostMissing = 40
	if language.MissingGlyphs(page) > mostMissing {
		return fyne.TextWrapOff
	}
	return fyne.TextWrapWord
}

// withoutOnChanged makes a change without reporting it as an edit.
func (f *commentField) withoutOnChanged(change func()) {
	f.OnChanged = nil
	change()
	f.OnChanged = f.edited
}

func (f *commentField) edited(page string) {
	f.typing, f.stale, f.prose.pages[f.prose.open] = true, true, page
	f.store(f.original.WithProse(f.prose.whole()))
}

// insert puts words of any length at the cursor, and breaks the page after them.
func (f *commentField) insert(words string) {
	const marker = '\uffff' // No text has it. Fyne types it in place of any selection.
	f.withoutOnChanged(func() { f.Entry.TypedRune(marker) })
	before, after, _ := strings.Cut(f.Text, string(marker))
	f.prose.split(before+words, after)
	f.turnTo(f.prose.open)
	f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
	f.edited(f.Text)
}

func (f *commentField) fits(words string) bool {
	return utf8.RuneCountInString(f.Text)+utf8.RuneCountInString(words) <= fullPage
}

func (f *commentField) TypedRune(r rune) {
	if f.fits(string(r)) {
		f.Entry.TypedRune(r)
	} else {
		f.insert(string(r))
	}
}

func (f *commentField) TypedShortcut(shortcut fyne.Shortcut) {
	if paste, pasting := shortcut.(*fyne.ShortcutPaste); pasting && !f.fits(paste.Clipboard.Content()) {
		f.insert(paste.Clipboard.Content())
	} else {
		f.Entry.TypedShortcut(shortcut)
	}
}

func (*commentField) AcceptsTab() bool { return false }

func (f *commentField) FocusGained() {
	f.Entry.FocusGained()
	f.focused = true
	f.fit(f.compact)
}

func (f *commentField) FocusLost() {
	f.Entry.FocusLost()
	f.focused, f.shift = false, false
	f.fit(f.compact)
}

func isShift(key fyne.KeyName) bool {
	return key == desktop.KeyShiftLeft || key == desktop.KeyShiftRight
}

func (f *commentField) KeyDown(event *fyne.KeyEvent) {
	f.shift = f.shift || isShift(event.Name)
	f.Entry.KeyDown(event)
}

func (f *commentField) KeyUp(event *fyne.KeyEvent) {
	f.shift = f.shift && !isShift(event.Name)
	f.Entry.KeyUp(event)
}

// TypedKey ends the comment at Enter, and breaks the line at Shift+Enter.
func (f *commentField) TypedKey(event *fyne.KeyEvent) {
	enter := event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
	if event.Name == fyne.KeyEscape || enter && !f.shift {
		f.done()
	} else {
		f.Entry.TypedKey(event)
	}
}
