package train

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/online"
	"rookery/core/record"
	"rookery/core/train"
	"rookery/ui/internal/dialog/chooser"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

const dialogWidth = 520

func (s *Screen) repertoireSources() []*fyne.MenuItem {
	side := s.side
	return []*fyne.MenuItem{
		fyne.NewMenuItem(text.Get("repertoire.from-games"), func() { s.propose(side) }),
		fyne.NewMenuItem(text.Get("repertoire.from-file"), func() {
			chooser.File(s.Window, s.Tasks, text.Get("import.choose"), s.Settings, func(path string) { s.ImportRepertoire(side, path) })
		}),
		fyne.NewMenuItem(text.Get("repertoire.from-study"), func() { s.askForStudy(side) }),
	}
}

func (s *Screen) askForStudy(side board.Color) {
	field := controls.NewField(text.Get("repertoire.study-hint"), func() {})
	prompt := controls.NewPrompt(s.Window, text.Repertoire(side), controls.NewParagraph(text.Get("repertoire.study-about"), controls.Quiet), field)
	prompt.Ask(text.Get("repertoire.accept"), func() {
		if study, isLink := online.ParseLink(field.Text); isLink && study.Study != "" {
			prompt.Close()
			s.FetchRepertoire(side, study)
		} else {
			prompt.Refuse(text.Get("repertoire.not-a-study"))
		}
	})
}

// propose shows the lines that the player repeats, and adds them if they agree.
func (s *Screen) propose(side board.Color) {
	const height = 260
	book, games, analyst := s.overview.Repertoires[side], s.overview.Games, s.analyst(board.Standard)
	about, lines := controls.NewParagraph(text.Get("train.reading"), controls.Quiet), controls.Column(4, nil)
	scroll := container.NewVScroll(lines)
	scroll.SetMinSize(fyne.NewSize(0, height))
	dialog := controls.NewDialog(s.Window, text.Repertoire(side), dialogWidth, controls.Column(theme.Gap, scroll, about, scroll))
	cancel := dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, dialog.Close)
	accept := dialog.AddButton(text.Get("repertoire.accept"), widget.HighImportance, nil)
	accept.Disable()
	dialog.Show(cancel)
	dialog.OnClosed = s.Tasks.Go(func(ctx context.Context) func() {
		tree, err := book.Propose(ctx, analyst, games)
		return func() {
			switch {
			case !dialog.Shown():
				return
			case err != nil:
				about.Set(text.Explain(err))
			case tree.Next(record.Root) == record.Root:
				about.Set(text.Get("repertoire.no-habits"))
			default:
				about.Set(text.Get("repertoire.proposal"))
				for _, line := range linesOf(tree, record.Root, record.New(board.Start(board.Standard))) {
					lines.Add(controls.NewParagraph(line, controls.Body))
				}
				accept.OnTapped = func() {
					dialog.Close()
					s.AddToRepertoire(side, tree)
				}
				accept.Enable()
			}
			lines.Resize(scroll.Size()) // Wrapped text needs a width before it knows its height.
			scroll.Refresh()
			dialog.Fit()
		}
	})
}

// linesOf writes out each line through a node, whose game is given.
func linesOf(tree *record.Tree, at record.NodeID, game record.Record) (lines []string) {
	for child := range tree.Children(at) {
		lines = append(lines, linesOf(tree, child, train.Continued(game, tree.Move(child)))...)
	}
	if len(lines) == 0 {
		return []string{strings.TrimSpace(text.MovesFrom(game, 0))}
	}
	return lines
}
