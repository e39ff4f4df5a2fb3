package study

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/analysisview"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/explorer"
	"rookery/ui/internal/widget/reviewview"
)

// panel is the column beside the board.
type panel struct {
	parent  *Screen
	content *fyne.Container
	column  *fyne.Container

	header          *header
	lines           *analysisview.Pane
	review          *reviewview.Compact
	notes           *notes
	explorer        *explorer.Pane
	panes           *panes
	warning, remark *controls.Notice
	advice          *controls.Text
	bound           controls.Bindings
}

func newPanel(s *Screen) *panel {
	p := &panel{
		parent: s, bound: controls.Bindings{},
		header: newHeader(s.Router.Back, s.switchEngine), notes: newNotes(s),
		lines: analysisview.NewPane(s.playLine, s.showEngineMenu, func() { s.do(s.Analyser.Stop) }), review: reviewview.NewCompact(s.reviewActions()),
		warning: controls.NewNotice(), remark: controls.NewNotice(),
		advice: controls.NewLine("", controls.Caption.Aligned(fyne.TextAlignCenter)),
	}
	p.explorer = explorer.New(explorer.Config{
		Explore: s.Library.Explore, Read: s.Games.Read,
		Open: func(game library.GameSummary, at board.Hash) { s.Router.Go(screen.StudyGame{Game: game.Ref, At: at}) },
		Play: func(move board.Move) { s.play(move.Request()) },
	})
	p.panes = newPanes(p.notes.list, p.notes.below, p.explorer.Content(), p.review, func() {
		p.explore()
		s.drawAdvice()
	})
	p.panes.picked = p.arrange
	p.column = controls.Column(theme.Gap, p.panes.content,
		p.header.content, widget.NewSeparator(), p.lines.Content, p.panes.content, p.warning, p.remark, p.newTools(s.commands()))
	p.content = container.New(p, controls.NewPanel(p.column))
	return p
}

func (p *panel) newTools(commands commands) *fyne.Container {
	steps := p.bound.Steps(commands.First, commands.Back, commands.Forward, commands.Last)
	more := controls.NewTile(fynetheme.MoreHorizontalIcon(), text.Get("study.more"), nil)
	more.OnPressed = func() { p.parent.showMoreMenu(more) }
	actions := controls.Spread(
		p.bound.Tile(fynetheme.ContentUndoIcon(), text.Get("study.undo"), commands.Undo),
		p.bound.Tile(fynetheme.MoveUpIcon(), text.Get("study.promote"), commands.Promote),
		p.bound.Tile(fynetheme.DeleteIcon(), text.Get("action.delete"), commands.Delete),
		p.bound.Tile(theme.FlipIcon, text.Get("action.flip"), commands.Flip),
		more)
	return controls.Column(2, nil, controls.Row(theme.Gap, p.parent.board.Entry, p.parent.board.Entry, steps), actions, p.advice)
}

func (p *panel) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (p *panel) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	p.fit(size.Height)
	objects[0].Resize(size)
}

// fit goes by the whole panel, so that a notice never rearranges it.
func (p *panel) fit(height float32) {
	const roomForAll = 640
	p.panes.tall = height >= roomForBoth
	cramped := height < roomForAll && p.parent.engineOn()
	p.header.fit(cramped)
	p.notes.fit(cramped)
	p.lines.SetBrief(cramped && p.panes.showing() == reviewTab)
	controls.SetVisible(p.advice, !cramped)
}

func (p *panel) arrange() {
	p.fit(p.content.Size().Height)
	controls.Arrange(p.column, p.panes.content)
}

func (p *panel) draw() {
	s := p.parent
	p.header.draw(event(s.cursor.study), s.cursor.tree(), s.Opening(s.cursor.tree().Position(record.Root), s.cursor.moves()))
	p.warning.Say(s.warning())
	p.remark.Say(s.remark)
	p.advice.Set(text.Get(advice(s.cursor)))
	p.bound.Update()
	p.review.Show(s.review.account)
	p.notes.offerReview(!s.review.exists() && s.review.mainLine.Len() > 0, s.reviewRefusal())
	p.notes.drawComment(s.cursor) // Its pager takes room.
	p.arrange()
	p.notes.draw(s.cursor)
}

// explore keeps the explorer on the board's position, but only while it can be seen.
func (p *panel) explore() {
	if p.parent.shown && p.explorer.Content().Visible() {
		p.explorer.Follow(p.parent.Position())
	} else {
		p.explorer.Stop()
	}
}

// advice says why Promote or Delete is greyed out, where the played line is the reason.
func advice(c *cursor) text.Key {
	switch {
	case c.excursion != nil:
		return "review.line-unsaved"
	case !c.study.Played():
		return "study.saves-itself"
	case c.at != record.Root && protected(c):
		return "study.played-line"
	default:
		return "study.try-moves"
	}
}

func protected(c *cursor) bool {
	return errors.Is(c.place().remove, record.ErrPlayedLine) || errors.Is(c.place().promote, record.ErrPlayedLine)
}
