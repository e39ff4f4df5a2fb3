package play

import (
	"context"
	"log"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardpane"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// ProposalEntry lists the screen that every Play from here leads to.
var ProposalEntry = screen.Entry{
	Name: screen.Proposal, Parent: screen.Play, Transient: true,
	New: func(env *screen.Env) screen.Screen { return &proposal{Env: env} },
}

// proposal shows a game as it would start from a position. Neither the room nor the settings change before Start.
type proposal struct {
	screen.Base
	*screen.Env

	// from is the game up to the position. It has no ID unless it is a room's.
	from    store.Game
	against settings.Opponent
	// control is the last clock that could be read from the options.
	control clock.Control
	refusal error

	board       *boardpane.Pane
	clocks      [2]*clockFace // by board.Color
	column      *fyne.Container
	facts, note *controls.Text
	opponent    *opponentOptions
	clock       *clockOptions
	notice      *controls.Notice
}

// Build implements screen.Screen.
func (p *proposal) Build(ctx context.Context) fyne.CanvasObject {
	p.board = boardpane.New(ctx, p.Session, p.Window.Canvas(), boardpane.Config{OnMove: func(board.Request) {}, OnStep: func(int) {}})
	for side, strip := range p.board.Strips {
		p.clocks[side] = newClockFace(board.Color(side))
		strip.SetClock(p.clocks[side].surface)
	}
	p.opponent = newOpponentOptions(p.Session, func(edit func(*settings.Opponent)) {
		edit(&p.against)
		p.edited()
	})
	p.clock = newClockOptions(p.control, clockForm{edited: p.edited, chosen: func() {}, submitted: p.start})
	p.facts, p.note, p.notice = controls.NewLine("", controls.Quiet), controls.NewParagraph("", controls.Caption), controls.NewNotice()
	form := container.NewVScroll(controls.Column(theme.Gap, nil, p.opponent.content, p.clock.content))
	p.column = controls.Column(theme.Gap, form,
		controls.Column(0, nil, controls.NewLine(p.Headline(), controls.Headline), p.facts), widget.NewSeparator(), form, p.notice, p.note,
		container.NewGridWithRows(1,
			controls.NewButton(text.Get("action.cancel"), p.Router.Back), controls.NewMainButton(text.Get("action.start"), p.start)))
	return p.board.Place(controls.NewPanel(p.column), boardpane.Extras{})
}

// Enter implements screen.Screen. It offers a room's own opponent and clock, or else those last chosen.
func (p *proposal) Enter(ctx context.Context, route screen.Route) error {
	switch usual := p.Settings.Current(); route := route.(type) {
	case screen.PlayFrom:
		p.offer(store.Game{Record: record.New(route.Position), Control: usual.Clock.Control()}, usual.Opponent)
	case screen.PlayOpening:
		colour := usual.Opponent.Colour
		p.offer(store.Game{Record: route.Moves, Control: usual.Clock.Control()}, usual.Opponent)
		p.against.Colour = colour
	case screen.PlayOut:
		against := usual.Opponent
		if !against.Computer || against.Engine != "" || against.Strength.Rating() == record.FullStrength {
			if against.ChooseMatch(); route.Rating != 0 {
				against.Choose(record.AtRating(route.Rating.Playable()))
			}
		}
		p.offer(store.Game{Record: route.Moves, Control: usual.Clock.Control()}, against)
		p.against.Colour = colourOf[route.Side]
	case screen.PlayOn:
		route.Game.Record = route.Game.Record.UpTo(route.Ply)
		p.offer(route.Game, opponent.ChoiceOf(route.Game.Players, usual.Opponent))
	}
	p.SettingsChanged.Subscribe(ctx, p.draw)
	p.edited()
	return nil
}

var colourOf = [2]settings.Colour{board.White: settings.AsWhite, board.Black: settings.AsBlack}

func (p *proposal) offer(from store.Game, against settings.Opponent) {
	p.from, p.against = from, against
	p.against.Colour = colourOf[p.Position().Turn()]
	p.opponent.randomSide = opponent.Toss()
	p.clock.load(from.Control)
}

// Headline implements screen.Screen.
func (*proposal) Headline() string { return text.Get("action.play-from-here") }

// Position implements screen.Screen.
func (p *proposal) Position() *board.Position { return p.from.Record.Current() }

// Commands implements screen.Screen.
func (p *proposal) Commands() screen.Commands {
	return screen.Commands{Start: controls.Always(p.start), Flip: controls.Always(p.board.Flip)}
}

// TypedKey starts the game with Enter, and cancels with Escape.
func (p *proposal) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		p.start()
	case fyne.KeyEscape:
		p.Router.Back()
	default:
	}
}

func (p *proposal) edited() {
	if control, err := p.clock.control(); err == nil {
		p.control = control
	}
	p.refusal = nil
	p.draw()
}

func (p *proposal) draw() {
	moves := p.from.Record
	game := room.Continuation(p.from, p.opponent.preview(p.against, moves.Rules()), p.control)
	p.board.SetView(boardview.ViewOf(moves, moves.Len()))
	for side, strip := range p.board.Strips {
		p.clocks[side].show(game.Control, clock.Stopped(game.TimesAfter(moves.Len())))
		strip.Set(describePlayer(moves, game.Names, game.Players, board.Color(side)))
	}
	p.board.SetOrientation(bottomFor(game.Players))
	p.facts.Set(text.Join(text.Turn(p.Position().Turn()), text.Rules(moves.Rules())))
	p.opponent.draw(p.against, moves.Rules())
	p.clock.draw()
	p.notice.SetMessage(controls.Complaint(p.refusal))
	p.note.Set(p.consequences())
	controls.Arrange(p.column)
}

func (p *proposal) consequences() string {
	words := text.Get("proposal.new-room")
	if p.from.Record.Len() > 0 {
		words = text.Get("proposal.keeps-moves")
	}
	if p.Room.Running() {
		words += " " + text.Get("proposal.open-game")
	}
	return words
}

// start stays here if the game cannot start, so that the choices are not lost.
func (p *proposal) start() {
	control, err := p.clock.control()
	if err == nil {
		game := room.Continuation(p.from, p.opponent.chosen(p.against, p.from.Record.Rules()), control)
		err = p.Room.PlayOn(game, game.Record.Len())
	}
	if err != nil {
		p.refusal = err
		p.draw()
		p.CheckStorage()
		return
	}
	if p.from.ID == "" {
		p.remember()
	}
	p.Router.Go(screen.Play)
}

// remember keeps the choices for the next game, but not the side, which was this position's.
func (p *proposal) remember() {
	p.clock.save(p.Settings)
	against := p.against
	against.Colour = p.Settings.Current().Opponent.Colour
	if err := p.Settings.Update(func(chosen *settings.Settings) { chosen.Opponent = against }); err != nil {
		log.Print(err) // The game has started all the same.
	}
}
