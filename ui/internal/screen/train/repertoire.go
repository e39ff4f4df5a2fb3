package train

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/core/train"
	"rookery/core/train/repertoire"
	"rookery/ui/internal/dialog/export"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

func (s *Screen) repertoirePage() page {
	const segmentsWidth = 170
	book, log := s.overview.Repertoires[s.side], s.overview.Log
	sides := controls.NewSegments([]string{text.Side(board.White), text.Side(board.Black)}, func(side int) {
		s.side = board.Color(side)
		s.pages.show(repertoireTab)
	})
	sides.Choose(int(s.side))
	gap, edit := layout.NewSpacer(), action("repertoire.edit", func() { s.editRepertoire(nil) })
	tools := controls.Row(theme.Gap, gap, controls.Wide(segmentsWidth, sides), gap, controls.NewMenuButton(text.Get("repertoire.add"), s.repertoireSources))
	shown := page{headline: text.Repertoire(s.side), tools: tools}
	if book.Size() == 0 {
		shown.caption, shown.main = text.Get("repertoire.empty"), edit
	} else {
		drill := func() {
			s.begin(practice{source: &repertoire.Source{Books: []*repertoire.Odds{book}, Random: s.random(), Everything: book.Due(log) == 0}})
		}
		shown.caption, shown.main, shown.others = counted(book.Due(log), book.Learned(log), book.Size()), action("train.practise", drill), []controls.Action{edit}
		tools.Add(controls.NewButton(text.Get("action.export"), func() { s.exportRepertoire(book.Book) }))
	}
	var gaps []fyne.CanvasObject
	for _, gap := range book.Gaps {
		gaps = append(gaps, s.gapCard(gap))
	}
	shown.body = []fyne.CanvasObject{
		section(text.Format("repertoire.gaps", text.Args{"Rating": s.overview.Rating.String()}), 2, gaps, text.Get("repertoire.no-gaps")),
		section(text.Get("repertoire.games"), 1, s.departureCards(), text.Get("repertoire.no-games")),
	}
	return shown
}

// editRepertoire opens the study board after some moves.
func (s *Screen) editRepertoire(moves []board.Move) {
	side := s.side
	s.OpenRepertoire(side, func(study library.GameRef, err error) {
		if s.Complain(err); err == nil && s.active {
			s.Router.Go(screen.StudyLine{Game: study, Moves: moves, Bottom: side})
		}
	})
}

func (s *Screen) exportRepertoire(book *repertoire.Book) {
	s.Export.AskFor(text.Repertoire(book.Side), export.NameOf(text.Repertoire(book.Side)), export.Small(func(to io.Writer) error {
		for _, tree := range book.Trees() {
			if err := pgn.WriteTree(to, tree); err != nil {
				return err
			}
		}
		return nil
	}))
}

func (s *Screen) gapCard(gap repertoire.Gap) fyne.CanvasObject {
	const shownPlies = 10
	game := train.Continued(record.New(board.Start(board.Standard)), gap.Line...)
	before := game.UpTo(game.Len() - 1)
	after := text.Get("repertoire.at-start")
	if from := max(0, before.Len()-shownPlies); before.Len() > 0 {
		after = text.Format("repertoire.after", text.Args{"Moves": strings.Repeat("… ", min(int(from), 1)) + text.MovesFrom(before, from)})
	}
	return s.pages.card(text.MovesFrom(game, before.Len()), after, fmt.Sprintf("%.0f%%", max(1, 100*gap.Reach)), func() { s.editRepertoire(gap.Line) })
}

func (s *Screen) departureCards() (cards []fyne.CanvasObject) {
	const perPage = 20
	all := s.overview.Departures[s.side]
	first := min(s.gamesPage*perPage, len(all))
	for _, d := range all[first:min(first+perPage, len(all))] {
		against := text.Format("repertoire.against", text.Args{"Name": playerName(&d.GameSummary, d.Side.Other())})
		open := func() {
			s.Router.Go(screen.StudyGame{Game: d.Ref, Ply: min(d.Ply+1, record.Ply(len(d.Moves))), Bottom: new(d.Side)})
		}
		cards = append(cards, s.pages.card(describeDeparture(&d), against, d.Date.String(), open))
	}
	if len(all) > perPage {
		pager := controls.NewPager(func(page int) {
			s.gamesPage = page
			s.draw()
		})
		pager.Set(s.gamesPage, (len(all)+perPage-1)/perPage)
		cards = slices.Insert(cards, 0, fyne.CanvasObject(pager.Content))
	}
	return cards
}

func describeDeparture(d *repertoire.Departure) string {
	if d.Played == board.NoMove {
		return text.Get("repertoire.stayed")
	}
	args := text.Args{"Move": text.Numbered(&d.Position, d.Played)}
	switch d.By {
	case repertoire.Player:
		args["Expected"] = d.Position.SAN(d.Expected)
		return text.Format("repertoire.you-left", args)
	case repertoire.Opponent:
		return text.Format("repertoire.they-left", args)
	default:
		return text.Format("repertoire.ran-out", args)
	}
}

func (s *Screen) describeDrill(d *description, e *exercise, drill *repertoire.Drill) {
	s.LoadOpenings()
	shown := e.line.UpTo(min(e.at, e.game.Len()))
	d.title, d.facts = text.Repertoire(drill.Side), s.Opening(shown.Position(0), slices.Values(search.GameOf(shown).Moves)).Name
	d.task, d.line, d.outcome = text.Get("repertoire.task"), text.MovesFrom(e.line, 0), ""
	// The comments are those on the player's last move and on its reply.
	var comments []string
	for ply := max(e.at-1, e.start.Len()+1); ply <= e.at && e.stage != refuted && e.stage != judging; ply++ {
		if comment := drill.Comment(e.line.UpTo(ply)); comment != "" {
			const longest = 1500
			comments = append(comments, text.MovesFrom(e.line.UpTo(ply), ply-1)+": "+text.Shorten(comment, longest))
		}
	}
	d.explanation = strings.Join(comments, "\n")
	switch {
	case e.stage == revealed:
		d.feedback = note("repertoire.answer", text.Args{"Move": e.game.Current().SAN(e.right)})
	case e.stage == solved:
		d.feedback = note("repertoire.line-end", text.Args{"Move": e.move()})
	case e.stage == judging:
	case e.came(train.Playable):
		d.feedback = note("repertoire.playable", text.Args{"Move": e.move()})
	}
	if e.over() && !e.line.OutcomeByRules().Decided() {
		d.other = action("action.play-from-here", func() { s.Router.Go(screen.PlayOut{Moves: e.line, Side: drill.Side, Rating: s.overview.Known}) })
	}
}
