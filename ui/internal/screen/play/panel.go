package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/core"
	"rookery/core/remote"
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

	header        *header
	connection    *connectionLine
	invitation    *invitationCard
	options       *options
	points        *pointsTable
	moves         *movelist.List
	game          *fyne.Container // the points and the moves
	notice        *controls.Notice
	nextStep      *controls.Button
	nextCommand   controls.Command
	playOn        *controls.Button // beside Rematch
	review        *controls.Button
	postGame      *fyne.Container // Review and Study
	nextRow       *fyne.Container
	tools         *fyne.Container
	resign        *controls.Tile
	pause         *controls.Tile
	optionsToggle *optionsToggle

	start, status *controls.Button
	bindings      controls.Bindings
}

func newPanel(parent *Screen) *panel {
	commands := parent.Commands()
	p := &panel{
		parent: parent, bindings: controls.Bindings{},
		header: newHeader(), options: newOptions(parent), points: newPointsTable(),
		moves: movelist.New(parent.goToPly), notice: controls.NewNotice(),
		optionsToggle: newOptionsToggle(parent.toggleOptions), connection: newConnectionLine(parent), invitation: newInvitationCard(parent),
	}
	p.game = container.New(pointsOverMoves{p.points}, p.points.scroll, p.moves)
	p.nextStep = controls.NewButton("", func() { p.nextCommand.Run() })
	p.playOn = controls.NewButton(text.Get("action.play-from-here"), commands.PlayOn.Run)
	p.nextRow = controls.Row(theme.Gap, p.nextStep, p.nextStep, p.playOn)
	p.review = controls.NewButton("", commands.Review.Run)
	p.postGame = container.NewGridWithRows(1, p.review, controls.NewButton(text.Get("menu.study"), commands.Study.Run))
	p.tools = p.newTools(commands)
	p.start = p.bindings.Button(text.Get("action.start"), commands.Start)
	end := p.bindings.Button(text.Get("action.end"), commands.End)
	p.status = p.bindings.Button(text.Get("action.status"), commands.Status)

	body := container.NewStack(p.game, p.invitation.content, p.options.content)
	p.column = controls.Column(theme.Gap, body,
		controls.Column(0, nil, p.header.content, p.connection.content), widget.NewSeparator(), body, p.notice, p.postGame, p.nextRow, p.tools, widget.NewSeparator(), p.optionsToggle.Pressable,
		container.NewGridWithColumns(3, p.start, end, p.status))
	p.content = controls.NewPanel(p.column)
	return p
}

func (p *panel) newTools(commands screen.Commands) *fyne.Container {
	steps := p.bindings.Steps(commands.First, commands.Back, commands.Forward, commands.Last)
	p.resign = p.bindings.Tile(theme.ResignIcon, text.Get("action.resign"), commands.Resign)
	p.pause = p.bindings.Tile(fynetheme.MediaPauseIcon(), text.Get("action.pause"), commands.Pause)
	actions := controls.Spread(
		p.bindings.Tile(fynetheme.ContentUndoIcon(), text.Get("action.undo"), commands.Undo),
		p.bindings.Tile(theme.HintIcon, text.Get("action.hint"), commands.Hint),
		p.bindings.Tile(theme.FlipIcon, text.Get("action.flip"), commands.Flip),
		p.pause,
		p.bindings.Tile(theme.DrawIcon, text.Get("action.draw"), commands.Draw),
		p.resign)
	return controls.Column(4, nil, controls.Row(theme.Gap, p.parent.board.Entry, p.parent.board.Entry, steps), actions)
}

func (p *panel) draw() {
	s, game := p.parent, p.parent.Room.Record()
	optionsOpen := s.optionsOpen || !game.Exists()

	p.header.draw(s)
	p.options.draw()
	controls.SetVisible(p.options.content, optionsOpen)
	inviting := s.Remote.Status().Phase == remote.Inviting && s.Room.Running() && !s.pointsVisible()
	p.connection.draw(!optionsOpen && !inviting)
	p.invitation.draw(!optionsOpen && inviting)
	controls.SetVisible(p.game, !optionsOpen && !inviting)
	controls.SetVisible(p.tools, !optionsOpen && !s.finalPoints && !s.awaitsAnswer()) // A small window has no room for both.
	controls.SetVisible(p.optionsToggle.Pressable, game.Exists())
	p.optionsToggle.show(p.options.summary(), optionsOpen)
	p.drawPoints()
	p.notice.SetMessage(s.notice())
	p.drawNextStep()
	controls.SetVisible(p.postGame, !optionsOpen && !s.Room.Running() && game.Len() > 0)
	p.drawButtons(optionsOpen)
	controls.Arrange(p.column, p.game, p.nextRow)
	p.moves.Set(game, s.viewedPly)
}

func (p *panel) drawPoints() {
	s := p.parent
	if s.pointsVisible() {
		score := core.ScoreOf(s.Room.Record().Position(s.viewedPly))
		title := text.Lead(score)
		if s.finalPoints && !s.viewingHistory() {
			title = text.Get("points.final")
		}
		p.points.show(score, title)
	}
	controls.SetVisible(p.points.scroll, s.pointsVisible())
}

func (p *panel) drawButtons(optionsOpen bool) {
	s, decided := p.parent, p.parent.Room.Record().Outcome().Decided()
	p.review.Set(text.Get("review.start"), decided && !s.friendWaits())
	p.resign.Set(theme.ResignIcon, text.Get("action.resign"), s.pending == confirmResign)
	controls.SetVisible(p.pause, s.Room.Game().Control.Timed())
	if s.Room.Paused() {
		p.pause.Set(fynetheme.MediaPlayIcon(), text.Get("action.unpause"), false)
	} else {
		p.pause.Set(fynetheme.MediaPauseIcon(), text.Get("action.pause"), false)
	}
	if p.options.continues() {
		p.start.Set(text.Get("action.continue"), true)
	} else {
		p.start.Set(text.Get("action.start"), optionsOpen || decided && !s.friendWaits())
	}
	p.status.Set(text.Get("action.status"), s.pointsVisible())
	controls.SetEnabled(s.board.Entry, s.playing())
	p.bindings.Update()
}

// drawNextStep offers Play from here, Continue or Rematch, whichever fits.
func (p *panel) drawNextStep() {
	s := p.parent
	var label text.Key
	switch commands := s.Commands(); {
	case s.optionsOpen, s.awaitsAnswer():
	case s.viewingHistory() && s.SharedInProgress() != "":
	case s.viewingHistory():
		label, p.nextCommand = "action.play-from-here", commands.PlayOn
	case s.Room.Stopped():
		label, p.nextCommand = "action.continue", commands.Continue
	case s.Room.Record().Outcome().Decided() && commands.Rematch.Enabled():
		label, p.nextCommand = "action.rematch", commands.Rematch
	}
	controls.SetVisible(p.playOn, label == "action.rematch" && s.Commands().PlayOn.Enabled())
	controls.SetVisible(p.nextRow, label != "")
	if label != "" {
		p.nextStep.Set(text.Get(label), label == "action.continue" || label == "action.rematch" && s.friendWaits())
	}
}
