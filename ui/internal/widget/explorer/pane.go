// Package explorer shows what the library knows of a position: the moves that
// were played there, how those games ended, and the games.
package explorer

import (
	"context"

	"rookery/ui/internal/app"
	"rookery/ui/internal/widget/namefield"
	"rookery/ui/internal/widget/sources"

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
	Session *app.Session
	// Explore is Library.Explore. It is called off the window's goroutine.
	Explore func(context.Context, *board.Position, library.Query) (library.Exploration, error)
	Play    func(board.Move)
	Open    func(game library.GameSummary, at board.Hash)
}

// Pane is the explorer.
type Pane struct {
	config Config
	// wanted is the position on the board, or nil while the pane is hidden.
	wanted          *board.Position
	search, listing task.Latest
	searchResult    searchResult

	filters                 *filters
	summary, legend         *controls.Text
	empty                   *controls.Text
	notice                  *controls.Notice
	rows                    *controls.List
	counts, column, content *fyne.Container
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
		legend: controls.NewLine(text.Get("explore.legend"), controls.Caption.Aligned(fyne.TextAlignTrailing)),
	}
	layer := namefield.NewLayer()
	p.filters = newFilters(config.Session, layer, p.searchAgain)
	p.rows = controls.NewList(p.searchResult.rows,
		func() fyne.CanvasObject { return newRow(p) },
		func(id widget.ListItemID, item fyne.CanvasObject) { item.(*row).show(id) })
	p.counts = controls.Row(theme.Gap, p.legend, p.summary, p.legend)
	body := container.NewStack(p.rows, controls.Column(0, nil, p.empty))
	p.column = controls.Column(theme.Gap, body, p.filters.content, p.counts, p.notice, body)
	p.content = layer.Over(p.column)
	return p
}

// Content returns the pane's widgets.
func (p *Pane) Content() fyne.CanvasObject { return p.content }

// Follow searches for a position, unless that is the one shown.
func (p *Pane) Follow(position *board.Position) {
	if p.wanted == nil || *p.wanted != *position {
		hidden := p.wanted == nil
		p.wanted = new(*position)
		p.searchAgain()
		if hidden {
			p.readSources()
		}
	}
}

// Stop stops searching until the next Follow.
func (p *Pane) Stop() {
	p.wanted = nil
	p.searchAgain()
}

func (p *Pane) searchAgain() {
	p.search.Cancel()
	p.searchResult.current = false
	if p.wanted == nil {
		return
	}
	if p.filters.awaitsPlayer() {
		p.searchResult = searchResult{}
		p.draw(nil)
		return
	}
	position, query, session := *p.wanted, p.filters.query(), p.config.Session
	p.summary.Set(text.Get("explorer.searching"))
	controls.Arrange(p.counts, p.column)
	session.Games.Read(&p.search, func(ctx context.Context) func() {
		found, err := p.config.Explore(ctx, &position, query)
		return func() {
			p.searchResult = searchResult{found, position, true}
			p.draw(err)
		}
	})
}

// Reload searches again and lists the sources afresh, after the library has changed.
func (p *Pane) Reload() {
	p.searchAgain()
	p.readSources()
}

// readSources is apart from the search, since counting every import's games would slow each step.
func (p *Pane) readSources() {
	if p.wanted == nil {
		return
	}
	session := p.config.Session
	session.Games.Read(&p.listing, func(context.Context) func() {
		available := sources.Read(session.Library)
		return func() {
			if !p.filters.source.Update(available) {
				p.filters.source.Set(sources.Source{})
				p.filters.edited()
			}
		}
	})
}

// ShowPlayer explores the games that one player had with a side, within the dates and
// ratings of a query. The empty name is the person at this board.
func (p *Pane) ShowPlayer(name string, side board.Color, within library.Query) {
	source := sources.Source{Kind: sources.OnePlayer}
	if name == "" {
		source.Kind = sources.Mine
	}
	p.filters.source.Set(source)
	p.filters.name.Fill(name)
	p.filters.side.Choose(1 + int(side))
	p.filters.setRanges(within)
	p.filters.setPlayer(name)
}

func (p *Pane) draw(err error) {
	p.summary.Set(text.Count("games.count", p.searchResult.Games.Len()))
	controls.SetVisible(p.legend, len(p.searchResult.Moves) > 0)
	p.notice.SetMessage(controls.Complaint(err))
	switch {
	case p.filters.awaitsPlayer():
		p.empty.Set(text.Get("explore.pick-player"))
	case p.filters.narrowed():
		p.empty.Set(text.Get("explore.no-match"))
	default:
		p.empty.Set(text.Get("explorer.empty"))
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
