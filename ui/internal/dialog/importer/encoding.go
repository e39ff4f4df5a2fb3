package importer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/core/pgn"
	"rookery/core/settings"
	"rookery/ui/internal/app/importqueue"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// encodingForm is the dialog that asks for a file's encoding.
type encodingForm struct {
	canvas  fyne.Canvas
	scroll  *container.Scroll
	rows    []*encodingRow
	chosen  int
	confirm func()
}

// AskEncoding shows a sample of the file in each usual encoding. Closing the dialog cancels the import.
func AskEncoding(window fyne.Window, language settings.Language, question importqueue.EncodingQuestion) {
	const width, minHeight, maxHeight, restOfDialog = 600, 150, 400, 290
	f, list := &encodingForm{canvas: window.Canvas()}, controls.Column(2, nil)
	for index, encoding := range text.OfferedEncodings(language) {
		f.rows = append(f.rows, newEncodingRow(f, index, encoding, question.Sample.Read(encoding)))
		list.Add(f.rows[index])
	}
	f.scroll = container.NewVScroll(list)
	f.scroll.SetMinSize(fyne.NewSize(0, min(max(f.canvas.Size().Height-restOfDialog, minHeight), maxHeight)))
	forOthers := controls.NewCheck(text.Get("encoding.for-others"), nil)
	forOthers.Hidden = !question.Others
	choices := controls.NewSurface(fynetheme.ColorNameInputBackground, controls.Inset(4, 4, f.scroll))
	dialog := controls.NewDialog(window, text.Get("encoding.title"), width, controls.Column(theme.Margin, choices,
		controls.NewParagraph(text.Format("encoding.why", text.Args{"File": text.Quote(question.Name)}), controls.Quiet),
		choices, forOthers))
	dialog.OnClosed = question.Cancel
	f.confirm = func() {
		dialog.OnClosed = nil
		dialog.Close()
		question.Answer(f.rows[f.chosen].encoding, forOthers.Checked)
	}
	dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, dialog.Close)
	dialog.AddButton(text.Get("encoding.import"), widget.HighImportance, f.confirm)
	f.rows[0].setChosen(true)
	dialog.Show(f.rows[0])
}

// choose selects a row, focuses it and scrolls it into view.
func (f *encodingForm) choose(index int) {
	f.rows[f.chosen].setChosen(false)
	f.chosen = min(max(index, 0), len(f.rows)-1)
	row := f.rows[f.chosen]
	row.setChosen(true)
	f.canvas.Focus(row)
	top := row.Position().Y
	f.scroll.ScrollToOffset(fyne.NewPos(0, min(max(f.scroll.Offset.Y, top+row.Size().Height-f.scroll.Size().Height), top)))
}

// encodingRow is one encoding, with the sample decoded in it.
type encodingRow struct {
	controls.Pressable
	form     *encodingForm
	encoding pgn.Encoding
	mark     *widget.Icon
}

func newEncodingRow(form *encodingForm, index int, encoding pgn.Encoding, sample []string) *encodingRow {
	const nameWidth = 170
	r := &encodingRow{form: form, encoding: encoding, mark: widget.NewIcon(nil)}
	name := controls.Column(0, nil, controls.NewLine(text.Encoding(encoding), controls.Strong), controls.NewLine(encoding.String(), controls.Caption))
	reading := controls.NewLine(text.Join(sample...), controls.Body)
	r.Extend(r, controls.Inset(theme.Gap, 4, controls.Row(theme.Gap, reading, r.mark, controls.Wide(nameWidth, name), reading)),
		func() { form.choose(index) })
	r.setChosen(false)
	return r
}

// setChosen marks the row by shape as well as by colour. Tab stops only at the chosen one.
func (r *encodingRow) setChosen(chosen bool) {
	r.SkipTab = !chosen
	r.SetSelected(chosen)
	r.mark.SetResource(controls.RadioIcon(chosen))
}

// TypedKey implements fyne.Focusable.
func (r *encodingRow) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyUp:
		r.form.choose(r.form.chosen - 1)
	case fyne.KeyDown:
		r.form.choose(r.form.chosen + 1)
	case fyne.KeyReturn, fyne.KeyEnter:
		r.form.confirm()
	default:
		r.Pressable.TypedKey(event)
	}
}
