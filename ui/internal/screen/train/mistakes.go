package train

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/train"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

func (s *Screen) mistakesPage() page {
	deck := s.overview.Mistakes.Deck
	shown := page{headline: text.Get("mistakes.headline"), others: []controls.Action{action("train.open-insights", func() { s.Router.Go(screen.ShowPlayer{}) })}}
	switch {
	case len(deck.Due) > 0:
		shown.main = action("train.practise", func() { s.begin(practice{source: train.ListOf(deck.Due), total: len(deck.Due)}) })
		shown.caption = counted(len(deck.Due), len(deck.Learned), deck.Size())
	case len(deck.Later) > 0:
		shown.caption = text.Format("train.next-due", text.Args{"When": formatDue(deck.Later[0].Due, s.now())})
	case len(deck.Learned) > 0:
		shown.caption = text.Get("train.all-learned")
	default:
		shown.caption = text.Get("train.empty")
	}
	shown.body = []fyne.CanvasObject{s.pages.gamesForm.content, widget.NewSeparator(), s.mistakesByKind(deck)}
	return shown
}

// counted says how some exercises stand.
func counted(due, learned, all int) string {
	return text.Format("train.counts", text.Args{"Due": text.Number(due), "Learned": text.Number(learned), "All": text.Number(all)})
}

// mistakesByKind shows how far each kind of mistake has been learned. A kind leads to those that are due, or else to the next ones.
func (s *Screen) mistakesByKind(deck mistakes.Deck) fyne.CanvasObject {
	var cards []fyne.CanvasObject
	for _, kind := range deck.ByKind() {
		name, items := text.MistakeKind(kind.Kind), kind.Due
		if len(items) == 0 {
			items = slices.Concat(kind.Later, kind.Learned)
		}
		cards = append(cards, s.pages.card(name, counted(len(kind.Due), len(kind.Learned), kind.Size()), "", func() {
			s.begin(practice{source: train.ListOf(items), total: len(items), title: func() string { return name }})
		}))
	}
	return section(text.Get("train.by-kind"), 2, cards, text.Get("train.no-exercises"))
}

func heading(key text.Key) *controls.Text { return controls.NewLine(text.Get(key), controls.Strong) }

func (d *description) ofMistake(e *exercise, m *mistakes.Item) {
	const red = 'R'
	position := e.game.Current()
	d.title, d.facts = describeGame(&m.Origin)
	d.players = [2]string{playerName(&m.Origin, board.White), playerName(&m.Origin, board.Black)}
	d.task = text.Format("train.task", text.Args{"Side": text.Side(e.solver())})
	d.detail = text.Format("train.played", text.Args{"Move": text.Numbered(position, m.Played.Move), "Mark": text.Mark(m.Played.Mark)})
	if e.depth() == 0 {
		if e.over() {
			d.shapes = train.MoveHint.Shapes(position, m.Best())
		}
		d.shapes = append([]record.Shape{{Color: red, From: m.Played.Move.From(), To: m.Played.Move.Landing()}}, d.shapes...)
	}
	switch {
	case e.stage == judging:
		d.feedback = note("train.judging", nil)
	case e.stage == solved && e.verdict.Line[0] == m.Best():
		d.feedback = note("train.best", text.Args{"Move": e.move()})
	case e.stage == solved:
		d.feedback = note("train.as-good", text.Args{"Move": e.move(), "Best": position.SAN(m.Best())})
	case e.came(train.Wrong) && e.verdict.Line[0] == m.Played.Move:
		d.feedback.Text = text.Format("train.same-again", text.Args{"Move": e.move()}) + " " + text.Refutation(e.verdict.Reason)
	}
	// What was wrong with the move played is told once that can give nothing away.
	if e.over() && m.Played.Reason.Kind != explain.Unexplained {
		d.explanation = text.Format("train.why-not", text.Args{"Played": m.Played.SAN}) + " " + text.Refutation(m.Played.Reason)
	}
}

func playerName(game *library.GameSummary, side board.Color) string {
	if game.Room != nil {
		return text.Player(game.Names, game.Players, side)
	}
	return cmp.Or(text.Tag(game.Names[side]), text.Side(side))
}

func describeGame(game *library.GameSummary) (origin, facts string) {
	origin = cmp.Or(text.Tag(game.Event), text.Get("train.a-game"))
	if game.Room != nil {
		origin = text.ListedRoom(game.Room.Room)
	}
	return origin, text.Join(game.Date.String(), text.Rules(game.Rules))
}
