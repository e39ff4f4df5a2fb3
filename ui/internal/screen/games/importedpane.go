package games

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

const ratingWidth = 36

// importedPane shows an imported game or an analysis board.
type importedPane struct {
	paneBase
	reading task.Latest

	review                 *controls.Button
	players, ratings       [2]*controls.Text
	pages                  [2]*controls.Pressable
	event, opening, source *controls.Text
}

func newImportedPane(parent *Screen) *importedPane {
	p := &importedPane{
		event: controls.NewLine("", controls.Body), opening: controls.NewLine("", controls.Caption), source: controls.NewLine("", controls.Caption),
	}
	facts := controls.Column(2, nil)
	for _, side := range []board.Color{board.White, board.Black} {
		p.players[side] = controls.NewLine("", controls.Style{Size: controls.Strong.Size, Color: theme.AccentText, Bold: true})
		p.pages[side] = controls.NewPressable(p.players[side], func() { parent.Router.Go(screen.ShowPlayer{Name: p.game.Names[side]}) })
		p.ratings[side] = controls.NewText("", controls.Quiet.Aligned(fyne.TextAlignTrailing))
		facts.Add(controls.Labelled(text.Side(side), controls.Row(0, p.pages[side], p.pages[side], controls.Wide(ratingWidth, p.ratings[side]))))
	}
	facts.Objects = append(facts.Objects, p.event, p.opening, p.source)
	p.review = controls.NewButton(text.Get("review.start"), func() { p.study(true) })
	p.build(parent, facts,
		newTiles(parent, nil,
			controls.NewTile(fynetheme.UploadIcon(), text.Get("action.export"), parent.exportSelection),
			controls.NewTile(fynetheme.DeleteIcon(), text.Get("action.delete"), p.askToDelete)),
		container.NewGridWithRows(1, p.review, controls.NewMainButton(text.Get("action.open"), p.open)))
	return p
}

func (p *importedPane) show(game library.GameSummary) {
	p.setGame(game)
	controls.SetEnabled(p.review, game.Plies > 0)
	if game.Damaged {
		p.setCaption("") // It may be in a variant that only its tags name.
	} else {
		p.setCaption(text.Rules(game.Rules))
	}
	p.headline.Set(headline(game.Result, ""))
	for side, label := range p.players {
		label.Set(cmp.Or(text.OneLine(game.Names[side]), "?"))
		controls.SetEnabled(p.pages[side], game.Names[side] != "")
		p.ratings[side].Set(game.Elo[side].String())
	}
	p.event.Set(text.OneLine(game.Event))
	p.opening.Set(text.OneLine(game.Opening))
	p.source.Set(text.Join(statusFlags(&game), p.parent.filters.source.ImportName(game.Source)))
	games := p.parent.Library
	p.reading.Start(p.parent.Tasks, func(context.Context) func() {
		study, err := games.Open(game.Ref, nil)
		return func() {
			var view boardview.View
			if err == nil {
				view = lastView(study.Tree())
				p.setCaption(text.RulesOf(study.Tree()))
				p.headline.Set(headline(game.Result, text.Forfeit(study.Tree().Tags)))
			}
			p.board.SetView(view)
			p.showError(err)
		}
	})
}

// headline says how a game ended. A forfeit is known only once its tags have been read.
func headline(result record.Result, forfeit string) string {
	words := cmp.Or(forfeit, text.Get([...]text.Key{"games.unfinished", "games.white-won", "games.black-won", "games.drawn"}[result]))
	if result == record.Unfinished {
		return words
	}
	return text.Join(text.ShortResult(result), words)
}

func (p *importedPane) setCaption(rules string) {
	p.caption.Set(text.Join(p.game.Date.String(), rules, moveCount(p.game.Plies)))
}

func lastView(tree *record.Tree) boardview.View {
	last := record.Root
	for node := range tree.Line(record.Root) {
		last = node
	}
	return boardview.ViewAfter(tree.Position(last), tree.Move(last))
}

func (p *importedPane) open() { p.study(false) }

func (p *importedPane) study(review bool) { p.showError(p.openStudy(p.game.Ref, review)) }

func (p *importedPane) askToDelete() {
	id, games := p.game.Ref, p.parent.Library
	controls.Confirm(p.parent.Window, text.Get("games.remove-question"), text.Get("games.remove-warning"),
		text.Get("action.delete"), text.Get("action.cancel"), func() {
			p.parent.changeLibrary(func() (string, error) { return "", games.Remove(id) })
		})
}
