package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/core"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/movelist"
)

// panel is the column beside the board. Start, End and Status are always at its foot.
type panel struct {
	parent  *Screen
	content fyne.CanvasObject
	column  *fyne.Container

	header  *header
	options *options
	points  *pointsCard
	moves   *movelist.List
	game    *fyne.Container // the points and the moves
	notice  *controls.Notice
	offer   *controls.Button
	offered controls.Command
	playOn  *controls.Button // beside the offer of a rematch
	review  *controls.Button
	after   *fyne.Container // Review and Study
	offers  *fyne.Container
	tools   *fyne.Container
	resign  *controls.Tile
	pause   *controls.Tile
	next    *disclosure

	start, status *controls.Button
	bound         controls.Bindings
}

func newPanel(parent *Screen) *panel {
	commands := parent.Commands()
	p := &panel{
		parent: parent, bound: controls.Bindings{},
		header: newHeader(), options: newOptions(parent), points: newPointsCard(),
		moves: movelist.New(parent.lookAt), notice: controls.NewNotice(),
		next: newDisclosure(parent.toggleOptions),
	}
	p.game = container.New(pointsOverMoves{p.points}, p.points.scroll, p.moves)
	p.offer = controls.NewButton("", func() { p.offered.Run() })
	p.playOn = controls.NewButton(text.Get("action.play-from-here"), commands.PlayOn.Run)
	p.offers = controls.Row(theme.Gap, p.offer, p.offer, p.playOn)
	p.review = controls.NewButton("", commands.Review.Run)
	p.after = container.NewGridWithRows(1, p.review, controls.NewButton(text.Get("menu.study"), commands.Study.Run))
	p.tools = p.newTools(commands)
	p.start = p.bound.Button(text.Get("action.start"), commands.Start)
	end := p.bound.Button(text.Get("action.end"), commands.End)
	p.status = p.bound.Button(text.Get("action.status"), commands.Status)

	body := container.NewStack(p.game, p.options.content)
	p.column = controls.Column(theme.Gap, body,
		p.header.content, widget.NewSeparator(), body, p.notice, p.after, p.offers, p.tools, widget.NewSeparator(), p.next.Pressable,
		container.NewGridWithColumns(3, p.start, end, p.status))
	p.content = controls.NewPanel(p.column)
	return p
}

func (p *panel) newTools(commands screen.Commands) *fyne.Container {
	steps := p.bound.Steps(commands.First, commands.Back, commands.Forward, commands.Last)
	p.resign = p.bound.Tile(theme.ResignIcon, text.Get("action.resign"), commands.Resign)
	p.pause = p.bound.Tile(fynetheme.MediaPauseIcon(), text.Get("action.pause"), commands.Pause)
	actions := controls.Spread(
		p.bound.Tile(fynetheme.ContentUndoIcon(), text.Get("action.undo"), commands.Undo),
		p.bound.Tile(theme.HintIcon, text.Get("action.hint"), commands.Hint),
		p.bound.Tile(theme.FlipIcon, text.Get("action.flip"), commands.Flip),
		p.pause,
		p.bound.Tile(theme.DrawIcon, text.Get("action.draw"), commands.Draw),
		p.resign)
	return controls.Column(4, nil, controls.Row(theme.Gap, p.parent.board.Entry, p.parent.board.Entry, steps), actions)
}

func (p *panel) draw() {
	s, game := p.parent, p.parent.Room.Record()
	choosing := s.choosing || !game.Exists()

	p.header.draw(s)
	p.options.draw()
	controls.SetVisible(p.options.content, choosing)
	controls.SetVisible(p.game, !choosing)
	controls.SetVisible(p.tools, !choosing && !s.finalPoints) // A small window has no room for both.
	controls.SetVisible(p.next.Pressable, game.Exists())
	p.next.show(p.options.summary(), choosing)
	p.drawPoints()
	p.notice.Say(s.notice())
	p.drawOffer()
	controls.SetVisible(p.after, !choosing && !s.Room.Running() && game.Len() > 0)
	p.drawButtons(choosing)
	controls.Arrange(p.column, p.game, p.offers)
	p.moves.Set(game, s.viewed)
}

func (p *panel) drawPoints() {
	s := p.parent
	if s.pointsOnShow() {
		score := core.ScoreOf(s.Room.Record().Position(s.viewed))
		title := text.Lead(score)
		if s.finalPoints && !s.lookingBack() {
			title = text.Get("points.final")
		}
		p.points.show(score, title)
	}
	controls.SetVisible(p.points.scroll, s.pointsOnShow())
}

func (p *panel) drawButtons(choosing bool) {
	s, decided := p.parent, p.parent.Room.Record().Outcome().Decided()
	p.review.Set(text.Get("review.start"), decided)
	p.resign.Set(theme.ResignIcon, text.Get("action.resign"), s.asking == resigning)
	controls.SetVisible(p.pause, s.Room.Game().Control.Timed())
	if s.Room.Paused() {
		p.pause.Set(fynetheme.MediaPlayIcon(), text.Get("action.unpause"), false)
	} else {
		p.pause.Set(fynetheme.MediaPauseIcon(), text.Get("action.pause"), false)
	}
	if p.options.continues() {
		p.start.Set(text.Get("action.continue"), true)
	} else {
		p.start.Set(text.Get("action.start"), choosing || decided)
	}
	p.status.Set(text.Get("action.status"), s.pointsOnShow())
	controls.SetEnabled(s.board.Entry, s.Room.Running())
	p.bound.Update()
}

// drawOffer shows the one step that naturally follows, if there is one.
func (p *panel) drawOffer() {
	s := p.parent
	var label text.Key
	switch commands := s.Commands(); {
	case s.choosing:
	case s.lookingBack():
		label, p.offered = "action.play-from-here", commands.PlayOn
	case s.Room.Stopped():
		label, p.offered = "action.continue", commands.Continue
	case s.Room.Record().Outcome().Decided():
		label, p.offered = "action.rematch", commands.Rematch
	}
	controls.SetVisible(p.playOn, label == "action.rematch" && s.Commands().PlayOn.Enabled())
	controls.SetVisible(p.offers, label != "")
	if label != "" {
		p.offer.Set(text.Get(label), label == "action.continue")
	}
}
