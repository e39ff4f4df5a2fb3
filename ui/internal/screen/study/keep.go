package study

import (
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// isStudy is true of what has no players, and so goes by its own name.
func isStudy(game *library.Study) bool {
	tags := game.Tree().Tags
	return !game.Fixed() && tagValue(tags, "White")+tagValue(tags, "Black") == ""
}

// askName keeps an analysis board under a name, or renames a study.
func (s *Screen) askName() {
	const longest = 200
	study := s.cursor.study
	title, confirm := text.Key("keep.rename-title"), text.Key("keep.rename-confirm")
	if !study.Kept() {
		title, confirm = "keep.title", "action.save"
	}
	var accept *controls.Button
	var field *controls.Field
	name := func() string { return strings.TrimSpace(text.OneLine(text.Shorten(field.Text, longest))) }
	field = controls.NewField(text.Get("keep.name"), func() { controls.SetEnabled(accept, name() != "") })
	field.Fill(s.suggestedName())
	prompt := controls.NewPrompt(s.Window, text.Get(title), controls.NewParagraph(text.Get("keep.where"), controls.Quiet), field)
	accept = prompt.Ask(text.Get(confirm), func() {
		if name() != "" {
			prompt.Close()
			s.do(func() {
				s.cursor.endPreview()
				study.Rename(name())
			})
		}
	})
	controls.SetEnabled(accept, name() != "")
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// suggestedName is the study's own, or else that of the opening on the board.
func (s *Screen) suggestedName() string {
	if name := tagValue(s.cursor.study.Tree().Tags, "Event"); name != "" && name != library.Unnamed {
		return name
	}
	return s.Opening(s.cursor.tree().Position(record.Root), s.cursor.moves()).Name
}
