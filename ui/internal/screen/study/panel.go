package study

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/core/record"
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

	header            *header
	lines             *analysisview.Pane
	review            *reviewview.Compact
	notes             *notesPane
	explorer          *explorer.Pane
	tabs              *tabArea
	second            *secondPanel
	warning, feedback *controls.Notice
	status            *statusLine
	bindings          controls.Bindings

	rule fyne.CanvasObject
	// linesHolder can be hidden for lack of room while the engine is on.
	linesHolder, notices, tools *fyne.Container
	noticesClip, tabsClip       *container.Clip
}

func newPanel(s *Screen) *panel {
	p := &panel{
		parent: s, bindings: controls.Bindings{},
		header: newHeader(s.Router.Back, s.switchEngine), notes: newNotesPane(s),
		lines: s.newLinesPane(), review: reviewview.NewCompact(s.reviewActions()),
		warning: controls.NewNotice(), feedback: controls.NewNotice(),
		status: newStatusLine(), rule: widget.NewSeparator(),
	}
	p.explorer = s.newExplorer()
	p.tabs = newTabArea(p.notes.list, p.notes.below, p.explorer.Content(), p.review, p.tabChanged)
	p.tabs.picked, p.second = p.pick, newSecondPanel(s.reviewActions(), p.pick)
	p.tabs.typing = func() bool { return p.notes.comment.focused || s.cursor.place() != record.AfterMove }
	p.linesHolder, p.tools = container.NewStack(p.lines.Content), p.newTools(s.commands())
	p.notices = controls.Column(theme.Gap, nil, p.warning, p.feedback)
	p.noticesClip, p.tabsClip = newClip(p.notices), newClip(p.tabs.content)
	p.column = controls.Custom(fyne.Size{}, p.layoutColumn, p.header.content, p.rule, p.linesHolder, p.tabsClip, p.noticesClip, p.tools)
	p.content = container.New(p, controls.NewPanel(p.column))
	return p
}

func (p *panel) newTools(commands commands) *fyne.Container {
	steps := p.bindings.Steps(commands.First, commands.Back, commands.Forward, commands.Last)
	more := controls.NewTile(fynetheme.MoreHorizontalIcon(), text.Get("study.more"), nil)
	more.OnPressed = func() { p.parent.showAbove(more, p.parent.moreMenu()) }
	edit := controls.NewTile(fynetheme.DocumentCreateIcon(), text.Get("correct.edit"), nil)
	edit.OnPressed = func() { p.parent.showAbove(more, p.parent.editMenu()) }
	actions := controls.Spread(
		p.bindings.Tile(fynetheme.ContentUndoIcon(), text.Get("study.undo"), commands.Undo),
		edit,
		p.bindings.Tile(fynetheme.MoveUpIcon(), text.Get("study.promote"), commands.Promote),
		p.bindings.Tile(fynetheme.DeleteIcon(), text.Get("action.delete"), commands.Delete),
		p.bindings.Tile(theme.FlipIcon, text.Get("action.flip"), commands.Flip),
		more)
	return controls.Column(2, nil, controls.Row(theme.Gap, p.parent.board.Entry, p.parent.board.Entry, steps), actions, p.status.content)
}

// choose brings a tab into sight at the next layout, in whichever panel has it.
func (p *panel) choose(chosen tab) {
	p.tabs.chosen = chosen
	if chosen != movesTab {
		p.second.explorerChosen = chosen == explorerTab
	}
}

func (p *panel) pick(chosen tab) {
	p.choose(chosen)
	p.arrange()
	p.tabChanged()
}

func (p *panel) tabChanged() {
	p.explore()
	p.parent.drawAdvice()
}

// shows reports whether the review or the explorer is in sight.
func (p *panel) shows(wanted tab) bool {
	if p.tabs.wide {
		return p.second.current() == wanted
	}
	return p.tabs.current() == wanted || wanted == explorerTab && p.tabs.explorer.Visible()
}

// setWide is told at each layout whether the second panel is there.
func (p *panel) setWide(wide bool) {
	changed := wide != p.tabs.wide
	if changed {
		p.tabs.explorer.Objects, p.second.explorer.Objects = p.second.explorer.Objects, p.tabs.explorer.Objects
		p.tabs.explorer.Refresh()
		p.second.explorer.Refresh()
	}
	p.tabs.setReview(p.parent.review.exists(), wide)
	if changed {
		p.arrange()
		p.tabChanged()
	}
}

func (p *panel) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (p *panel) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	p.fit(size.Height)
	objects[0].Resize(size)
}

// fit uses the whole panel's height, so that only a correction's notice changes the layout.
func (p *panel) fit(height float32) {
	const roomForAll = 640
	p.tabs.tall = height >= tallPanel
	mending := p.parent.mending()
	p.tabs.keepForMoves = 0
	if mending {
		p.tabs.keepForMoves = movesWhileMending
	}
	crowded := p.parent.engineOn() || p.parent.review.exists() && !p.tabs.wide
	compact := height < roomForAll && (crowded || mending)
	p.header.fit(compact)
	p.notes.fit(compact)
	p.lines.SetBrief(compact && (mending || p.tabs.current() == reviewTab))
	// Mending leaves the status line alone, or the tools would move under the pointer.
	controls.SetVisible(p.status.content, !compact || !crowded || p.status.essential)
}

func (p *panel) arrange() {
	p.fit(p.content.Size().Height)
	controls.Arrange(p.column, p.tools, p.tabs.content)
	p.second.draw()
}

func (p *panel) draw() {
	s := p.parent
	p.header.draw(event(s.cursor.study), s.cursor.tree(), s.opening())
	p.warning.SetMessage(s.warning())
	if s.feedback.Text != "" {
		p.feedback.SetMessage(s.feedback)
	} else {
		p.feedback.SetMessage(s.prompt())
	}
	p.status.show(s.status())
	p.bindings.Update()
	p.review.Show(s.review.model)
	p.second.hasReview = s.review.exists()
	tree := s.cursor.tree()
	isGame := !isStudy(s.cursor.study) || !s.cursor.study.Summary().MadeHere // More offers a review of the others.
	complete := isGame && !s.cursor.study.Entering() && !s.cursor.awaitsCorrection() && !tree.StopsAt(tree.End(record.Root))
	p.notes.offerReview(complete && !s.review.exists() && s.review.mainLine.Len() > 0, s.reviewRefusal())
	p.notes.drawComment(s.cursor) // Its pager takes room.
	p.arrange()
	p.notes.draw(s.cursor)
}
