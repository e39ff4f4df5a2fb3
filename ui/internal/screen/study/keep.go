package study

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// isStudy is true of what has no players, and so goes by its own name.
func isStudy(game *library.Study) bool {
	tags := game.Tree().Tags
	return !game.Fixed() && tagValue(tags, "White")+tagValue(tags, "Black") == ""
}

// askName keeps an analysis board under a name, or renames a study.
func (s *Screen) askName() {
	const width, longest = 360, 200
	study := s.cursor.study
	title, confirm := text.Key("keep.rename-title"), text.Key("keep.rename-confirm")
	if !study.Kept() {
		title, confirm = "keep.title", "keep.confirm"
	}
	var accept *controls.Button
	var field *controls.Field
	name := func() string { return strings.TrimSpace(text.OneLine(text.Shorten(field.Text, longest))) }
	field = controls.NewField(text.Get("keep.name"), func() { controls.SetEnabled(accept, name() != "") })
	dialog := controls.NewDialog(s.Window, text.Get(title), width,
		controls.Column(theme.Gap, nil, field, controls.NewParagraph(text.Get("keep.where"), controls.Caption)))
	rename := func() {
		if name() != "" {
			dialog.Close()
			s.do(func() {
				s.cursor.endPreview()
				study.Rename(name())
			})
		}
	}
	dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, dialog.Close)
	accept = dialog.AddButton(text.Get(confirm), widget.HighImportance, rename)
	field.OnSubmitted = func(string) { rename() }
	field.Fill(s.suggestedName())
	controls.SetEnabled(accept, name() != "")
	dialog.Show(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// suggestedName is the study's own, or else that of the opening on the board.
func (s *Screen) suggestedName() string {
	if name := tagValue(s.cursor.study.Tree().Tags, "Event"); name != "" && name != library.Unnamed {
		return name
	}
	return s.Opening(s.cursor.tree().Position(record.Root), s.cursor.moves()).Name
}
