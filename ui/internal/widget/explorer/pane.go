// Package explorer shows what the library knows of a position: the moves that
// were played there, how those games ended, and the games.
package explorer

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// Config is what the pane needs from its screen.
type Config struct {
	// Explore is Library.Explore. It is called off the window's goroutine.
	Explore func(context.Context, *board.Position, library.PlayerFilter) (library.Exploration, error)
	// Read is app.Games.Read.
	Read func(*task.Latest, task.Work)
	Play func(board.Move)
	Open func(game library.GameSummary, at board.Hash)
}

// Pane is the explorer.
type Pane struct {
	config Config
	// wanted is the position on the board, or nil while the pane is hidden.
	wanted       *board.Position
	search       task.Latest
	searchResult searchResult

	player          *controls.Field
	side            *controls.Select
	summary, legend *controls.Text
	empty           *controls.Text
	notice          *controls.Notice
	rows            *controls.List
	counts, content *fyne.Container
}

// searchResult stays visible during the next search, so that stepping does not
// flicker, but can then no longer be clicked.
type searchResult struct {
	library.Exploration
	position board.Position
	current  bool
}

// New returns a pane that does nothing until it is given a position.
func New(config Config) *Pane {
	p := &Pane{
		config: config, notice: controls.NewNotice(),
		summary: controls.NewText("", controls.Caption), empty: controls.NewParagraph("", controls.Quiet),
		legend: controls.NewLine(text.Get("explorer.legend"), controls.Caption.Aligned(fyne.TextAlignTrailing)),
	}
	p.player = controls.NewField(text.Get("explorer.player"), p.Reload)
	p.side = controls.NewSelect([]string{text.Get("explorer.either"), text.Get("explorer.as-white"), text.Get("explorer.as-black")},
		func(int) { p.Reload() })
	p.side.PlaceHolder = text.Get("explorer.either") // Fyne sizes the list by this.
	p.side.Disable()
	p.rows = controls.NewList(p.searchResult.rows,
		func() fyne.CanvasObject { return newRow(p) },
		func(id widget.ListItemID, item fyne.CanvasObject) { item.(*row).show(id) })
	p.counts = controls.Row(theme.Gap, p.legend, p.summary, p.legend)
	body := container.NewStack(p.rows, controls.Column(0, nil, p.empty))
	p.content = controls.Column(theme.Gap, body,
		controls.Row(theme.Gap, p.player, p.player, p.side), p.counts, p.notice, body)
	return p
}

// Content returns the pane's widgets.
func (p *Pane) Content() fyne.CanvasObject { return p.content }

// Follow searches for a position, unless that is the one shown.
func (p *Pane) Follow(position *board.Position) {
	if p.wanted == nil || *p.wanted != *position {
		wanted := *position
		p.wanted = &wanted
		p.Reload()
	}
}

// Stop stops searching until the next Follow.
func (p *Pane) Stop() {
	p.wanted = nil
	p.Reload()
}

// Reload searches again, after the library or the choice of player has changed.
func (p *Pane) Reload() {
	p.search.Cancel()
	p.searchResult.current = false
	if p.wanted == nil {
		return
	}
	position, filter := *p.wanted, p.filter()
	controls.SetEnabled(p.side, filter.Player != "")
	p.summary.Set(text.Get("explorer.searching"))
	controls.Arrange(p.counts)
	p.config.Read(&p.search, func(ctx context.Context) func() {
		found, err := p.config.Explore(ctx, &position, filter)
		return func() {
			p.searchResult = searchResult{found, position, true}
			p.draw(filter, err)
		}
	})
}

func (p *Pane) filter() library.PlayerFilter {
	sides := [][]board.Color{nil, {board.White}, {board.Black}}
	return library.PlayerFilter{Player: strings.TrimSpace(p.player.Text), Sides: sides[max(0, p.side.SelectedIndex())]}
}

func (p *Pane) draw(filter library.PlayerFilter, err error) {
	p.summary.Set(text.Count("explorer.count", p.searchResult.Games.Len()))
	controls.SetVisible(p.legend, len(p.searchResult.Moves) > 0)
	p.notice.SetMessage(controls.Complaint(err))
	if filter.Player == "" {
		p.empty.Set(text.Get("explorer.empty"))
	} else {
		p.empty.Set(text.Get("explorer.empty-player"))
	}
	controls.SetVisible(p.empty, p.searchResult.rows() == 0 && err == nil)
	p.rows.ScrollToOffset(0)
	p.content.Refresh()
}

// rows counts the moves, a heading and the games.
func (a *searchResult) rows() int {
	if a.Games.Len() == 0 {
		return len(a.Moves)
	}
	return len(a.Moves) + 1 + a.Games.Len()
}
