package study

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"rookery/core/record"
)

func (d *driver) storedProse() string {
	tree := d.reopen().Tree()
	return tree.Notes(tree.Next(record.Root)).After.Prose()
}

func TestEachKeyIsSavedOffTheWindowAndAllAreOneEdit(t *testing.T) {
	d := openGame(t, annotated)
	d.Work.Hold()
	inLibrary := func() string {
		stored, err := d.Library.Open(d.game, nil)
		if err != nil {
			t.Fatal(err)
		}
		return stored.Tree().Notes(d.screen.cursor.at).After.Prose()
	}
	d.keys(fyne.KeyRight)
	d.PressLabel("!")
	d.typeComment(" Best")
	if d.Work.Waiting() != 1 || inLibrary() != "" {
		t.Fatalf("%d saves were started, and %q is stored", d.Work.Waiting(), inLibrary())
	}
	d.Work.Release()
	if inLibrary() != "Best" {
		t.Errorf("%q is stored", inLibrary())
	}
	d.typeComment(" by test")
	d.screen.Commands().Undo.Do()
	d.wantStored("e4 $1 {[%clk 0:03:00]}")
	if shown := d.screen.panel.notes.comment.Text; shown != "" {
		t.Errorf("the field still holds %q", shown)
	}
}

func TestEditingACommentKeepsItsParagraphs(t *testing.T) {
	d := openGame(t, annotated)
	d.keys(fyne.KeyRight)
	d.screen.do(func() {
		d.screen.cursor.annotate(record.Notes{After: "[%clk 0:03:00] First.\n\nPlan:\n- develop\n- castle"})
	})
	d.typeComment("")
	field, shift := d.screen.panel.notes.comment, &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
	d.keys(fyne.KeyPageDown)
	field.KeyDown(shift)
	d.keys(fyne.KeyReturn)
	field.KeyUp(shift)
	d.typeComment("- attack")
	d.keys(fyne.KeyReturn)
	if got := d.storedProse(); got != "First.\n\nPlan:\n- develop\n- castle\n- attack" {
		t.Errorf("%q is stored", got)
	}
}

func TestALongCommentIsEditedAPageAtATime(t *testing.T) {
	for name, long := range map[string]string{
		"words":     strings.Repeat("many words ", 10_000) + "end",
		"no spaces": strings.Repeat("é", 100_000),
	} {
		t.Run(name, func(t *testing.T) {
			d := openGame(t, "1. e4 {"+long+"} e5 *")
			d.keys(fyne.KeyRight)
			field := d.screen.panel.notes.comment
			first := field.Text
			field.pager.Next.OnPressed()
			d.typeComment("HERE")
			d.keys(fyne.KeyReturn)
			if !strings.HasPrefix(field.Text, "HERE") || !field.fits("") {
				t.Errorf("the field has %d bytes, from %.20q", len(field.Text), field.Text)
			}
			if d.storedProse() != first+"HERE"+long[len(first):] {
				t.Error("the comment changed elsewhere too")
			}
		})
	}
}

func TestALongPasteGoesInAtTheCursor(t *testing.T) {
	d := openGame(t, "1. e4 {ab} e5 *")
	d.keys(fyne.KeyRight)
	d.typeComment("")
	d.keys(fyne.KeyRight)
	long, clipboard, field := strings.Repeat("many words ", 10_000), test.NewClipboard(), d.screen.panel.notes.comment
	clipboard.SetContent(long)
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	typed := strings.Repeat("x", fullPage)
	d.typeComment(typed)
	if d.storedProse() != "a"+long+typed+"b" || !field.fits("") {
		t.Errorf("%d bytes are stored, and %d are in the field", len(d.storedProse()), len(field.Text))
	}
}

func TestGameDetailsPageThroughEveryLetter(t *testing.T) {
	tags := record.Tags{{Name: "Event", Value: strings.Repeat("long ", 5000)}, {Name: "Site"}, {Name: "White", Value: "Ann"}}
	read := map[string]string{}
	pages := tagPages(tags)
	for _, page := range pages {
		for _, row := range page {
			read[row.Name] += row.Value
		}
	}
	if len(pages) < 10 || len(read) != 3 || read["Event"] != tags[0].Value || read["White"] != "Ann" {
		t.Errorf("%d pages hold %d tags, and %d bytes of the long one", len(pages), len(read), len(read["Event"]))
	}
}

func TestLettersThatNoFontHasAreNotWrapped(t *testing.T) {
	const unassigned = "\U00050000"
	d := openGame(t, "1. e4 {"+strings.Repeat(unassigned, pageLetters)+"} e5 {"+strings.Repeat("Лучший ход. ", 40)+unassigned+"} *")
	for _, want := range []fyne.TextWrap{fyne.TextWrapOff, fyne.TextWrapWord} {
		d.keys(fyne.KeyRight)
		if field := d.screen.panel.notes.comment; field.Wrapping != want {
			t.Errorf("%.10q has wrapping %d", field.Text, field.Wrapping)
		}
	}
}
