package games

import (
	"cmp"
	"context"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/explorer"
)

const ratingWidth = 36

// storedDetail is the side panel for a game in the library.
type storedDetail struct {
	parent  *Screen
	column  *fyne.Container
	card    library.GameSummary
	reading task.Latest

	board  *boardview.Board
	notice *controls.Notice
	review *controls.Button

	players, ratings [2]*controls.Text

	caption, headline, event, opening, source *controls.Text
}

func newStoredDetail(parent *Screen) *storedDetail {
	d := &storedDetail{
		parent: parent, board: boardview.New(boardview.Look{}), notice: controls.NewNotice(),
		caption: controls.NewLine("", controls.Caption), headline: controls.NewLine("", controls.Headline),
		event: controls.NewLine("", controls.Body), opening: controls.NewLine("", controls.Caption), source: controls.NewLine("", controls.Caption),
	}
	facts := controls.Column(2, nil)
	for _, side := range []board.Color{board.White, board.Black} {
		d.players[side] = controls.NewLine("", controls.Strong)
		d.ratings[side] = controls.NewText("", controls.Quiet.Aligned(fyne.TextAlignTrailing))
		facts.Add(controls.Labelled(text.Side(side), controls.Row(0, d.players[side], d.players[side], controls.Wide(ratingWidth, d.ratings[side]))))
	}
	facts.Objects = append(facts.Objects, d.event, d.opening, d.source)
	d.review = controls.NewButton(text.Get("review.start"), func() { d.study(true) })
	body := controls.SquareOver(theme.Gap, d.board, facts)
	d.column = controls.Column(theme.Gap, body,
		controls.Column(2, nil, d.caption, d.headline), body, d.notice,
		container.NewGridWithRows(1,
			controls.NewTile(fynetheme.UploadIcon(), text.Get("action.export"), parent.exportSelection),
			controls.NewTile(fynetheme.DeleteIcon(), text.Get("action.remove"), d.askToRemove)),
		container.NewGridWithRows(1, d.review, controls.NewMainButton(text.Get("action.open"), d.open)))
	return d
}

func (d *storedDetail) show(card library.GameSummary, source string) {
	d.card = card
	controls.SetEnabled(d.review, card.Plies > 0)
	if card.Damaged {
		d.setCaption("") // It may be in a variant that only its tags name.
	} else {
		d.setCaption(text.Rules(card.Rules))
	}
	d.headline.Set(headline(card.Result, ""))
	for side, label := range d.players {
		label.Set(cmp.Or(text.OneLine(card.Names[side]), "?"))
		var rating string
		if elo := card.Elo[side]; elo != 0 {
			rating = strconv.Itoa(int(elo))
		}
		d.ratings[side].Set(rating)
	}
	d.event.Set(text.OneLine(card.Event))
	d.opening.Set(text.OneLine(card.Opening))
	d.source.Set(join(marks(&card), source))
	d.board.SetLook(boardview.Look{Palette: d.parent.Settings.Current().Palette, MoveMarks: true})
	games := d.parent.Library
	d.reading.Start(d.parent.Tasks, func(context.Context) func() {
		study, err := games.Open(card.Ref, nil)
		return func() {
			var view boardview.View
			if err == nil {
				view = lastView(study.Tree())
				d.setCaption(text.RulesOf(study.Tree()))
				d.headline.Set(headline(card.Result, text.Forfeit(study.Tree().Tags)))
			}
			d.board.SetView(view)
			d.report(err)
		}
	})
}

// headline says how a game ended. A forfeit is known only once its tags have been read.
func headline(result record.Result, forfeit string) string {
	verdict := cmp.Or(forfeit, text.Get([...]text.Key{"games.unfinished", "games.white-won", "games.black-won", "games.drawn"}[result]))
	if result == record.Unfinished {
		return verdict
	}
	return text.Join(explorer.Result(result), verdict)
}

func (d *storedDetail) setCaption(rules string) {
	d.caption.Set(join(d.card.Date.String(), rules, moves(d.card.Plies)))
}

func lastView(tree *record.Tree) boardview.View {
	last := record.Root
	for node := range tree.Line(record.Root) {
		last = node
	}
	return boardview.ViewAfter(tree.Position(last), tree.Move(last))
}

func (d *storedDetail) report(err error) {
	d.notice.Say(controls.Complaint(err))
	controls.Arrange(d.column)
}

func (d *storedDetail) open() { d.study(false) }

func (d *storedDetail) study(review bool) { d.report(d.parent.study(d.card.Ref, review)) }

func (d *storedDetail) askToRemove() {
	id, games := d.card.Ref, d.parent.Library
	controls.Confirm(d.parent.Window, text.Get("games.remove-question"), text.Get("games.remove-warning"),
		text.Get("action.remove"), text.Get("action.cancel"), func() {
			d.parent.change(func() (string, error) { return "", games.Remove(id) })
		})
}
