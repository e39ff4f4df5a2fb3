package games

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// panel is beside the list. It shows a room, an imported game, or a selection of several.
type panel struct {
	parent      *Screen
	content     fyne.CanvasObject
	room        *roomPane
	imported    *importedPane
	several     *fyne.Container
	count, help *controls.Text
	// single is the pane in view, or nil unless exactly one game is selected.
	single gamePane
}

// gamePane is a roomPane or an importedPane.
type gamePane interface {
	show(library.GameSummary)
	drawAccuracy()
	open()
	askToDelete()
}

func newPanel(s *Screen) *panel {
	p := &panel{parent: s, room: newRoomPane(s), imported: newImportedPane(s), count: controls.NewParagraph("", controls.Headline)}
	p.help = controls.NewParagraph("", controls.Quiet)
	gap := layout.NewSpacer()
	p.several = controls.Column(theme.Gap, gap, p.count, p.help, gap,
		controls.NewButton(text.Get("games.select-all"), s.selectAll),
		controls.NewButton(text.Get("games.select-none"), func() { s.setPicking(false) }),
		controls.NewButton(text.Get("details.edit"), s.editDetails),
		controls.NewButton(text.Get("collection.choose"), s.chooseCollections),
		controls.NewButton(text.Get("review.selection"), s.reviewSelection),
		controls.NewMainButton(text.Get("games.export-selection"), s.exportSelection))
	p.content = controls.NewPanel(container.NewStack(p.room.column, p.imported.column, p.several))
	return p
}

func (p *panel) draw() {
	rows := p.parent.selection.rows
	p.single = nil
	controls.SetVisible(p.content, len(rows) > 0)
	if len(rows) == 0 {
		return
	}
	game := p.parent.list.games.Game(rows[0])
	switch {
	case len(rows) > 1, p.parent.picking:
	case game.Room != nil:
		p.single = p.room
	default:
		p.single = p.imported
	}
	controls.SetVisible(p.several, p.single == nil)
	controls.SetVisible(p.room.column, p.single == p.room)
	controls.SetVisible(p.imported.column, p.single == p.imported)
	if p.single != nil {
		p.single.show(game)
		p.single.drawAccuracy()
		return
	}
	p.count.Set(text.Count("games.selected", len(rows)))
	if p.parent.picking {
		p.help.Set(text.Get("games.picking-help"))
	} else {
		p.help.Set(text.Get("games.select-help"))
	}
	controls.Arrange(p.several)
}

func (p *panel) drawAccuracy() {
	if p.single != nil {
		p.single.drawAccuracy()
	}
}

// paneBase is what the panes of a room and of an imported game share.
type paneBase struct {
	parent *Screen
	game   library.GameSummary

	column                      *fyne.Container
	caption, headline, accuracy *controls.Text
	board                       *boardview.Board
	notice                      *controls.Notice
}

// build puts the details below the board, and the buttons at the foot.
func (p *paneBase) build(parent *Screen, details fyne.CanvasObject, buttons ...fyne.CanvasObject) {
	p.parent, p.board, p.notice = parent, boardview.New(boardview.Look{}), controls.NewNotice()
	p.caption, p.headline = controls.NewLine("", controls.Caption), controls.NewLine("", controls.Headline)
	p.accuracy = controls.NewLine("", controls.Caption)
	body := controls.SquareOver(theme.Gap, p.board, controls.Column(2, nil, details, p.accuracy))
	p.column = controls.Column(theme.Gap, body,
		append([]fyne.CanvasObject{controls.Column(2, nil, p.caption, p.headline), body, p.notice}, buttons...)...)
}

// newTiles returns what can be done with any game, between a pane's own tiles.
func newTiles(s *Screen, first []fyne.CanvasObject, last ...fyne.CanvasObject) fyne.CanvasObject {
	return controls.Spread(slices.Concat(first, []fyne.CanvasObject{
		controls.NewTile(fynetheme.DocumentCreateIcon(), text.Get("details.tile"), s.editDetails),
		controls.NewTile(fynetheme.FolderIcon(), text.Get("collection.tile"), s.chooseCollections),
	}, last)...)
}

func (p *paneBase) drawAccuracy() { p.accuracy.Set(accuracyLine(p.parent.accuracies.of(p.game.Ref))) }

func (p *paneBase) setGame(game library.GameSummary) {
	p.game = game
	bottom := board.White
	if sides := p.parent.Me().Sides(&game); len(sides) == 1 {
		bottom = sides[0]
	}
	p.board.SetBottom(bottom)
	p.board.SetLook(boardview.Look{Palette: p.parent.Settings.Current().Palette, MoveMarks: true})
}

// showError clears the notice for nil.
func (p *paneBase) showError(err error) {
	p.notice.SetMessage(controls.Complaint(err))
	controls.Arrange(p.column)
}

func (p *paneBase) openStudy(game library.GameRef, review bool) error {
	return p.parent.Router.Try(screen.StudyGame{Game: game, Review: review, Ply: p.parent.filters.only.PlyOf(game)})
}
