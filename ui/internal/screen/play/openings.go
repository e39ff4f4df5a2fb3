package play

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/opening"
	"rookery/core/record"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardpane"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// OpeningsEntry lists the screen on which an opening is chosen to play from.
var OpeningsEntry = screen.Entry{
	Name: screen.Openings, Parent: screen.Play, Transient: true,
	New: func(env *screen.Env) screen.Screen { return &openingPicker{Env: env} },
}

// openingPicker lists the named openings, with the chosen one on its board.
type openingPicker struct {
	screen.Base
	*screen.Env

	found  []opening.Line
	chosen int
	// game has the chosen opening's moves, or none.
	game record.Record

	board        *boardpane.Pane
	column       *fyne.Container
	search       *openingField
	list         *controls.List
	empty, moves *controls.Text
	next         *controls.Button
}

// openingField lets the arrow keys move through the list while the player types.
type openingField struct {
	controls.Field
	picker *openingPicker
}

// TypedKey implements fyne.Focusable.
func (f *openingField) TypedKey(event *fyne.KeyEvent) {
	if !f.picker.handleKey(event.Name) {
		f.Field.TypedKey(event)
	}
}

// openingRow has the variation under the family, since names are too long for one line.
type openingRow struct {
	controls.Pressable
	family, variation *controls.Text
	index             int
}

// Build implements screen.Screen.
func (p *openingPicker) Build(ctx context.Context) fyne.CanvasObject {
	p.board = boardpane.New(ctx, p.Session, p.Window.Canvas(), boardpane.Config{OnMove: func(board.Request) {}, OnStep: func(int) {}})
	for side, strip := range p.board.Strips {
		strip.Set(boardpane.Player{Name: text.Side(board.Color(side))})
	}
	p.search = &openingField{picker: p}
	p.search.Extend(p.search, text.Get("openings.search"), p.find)
	p.list = controls.NewList(func() int { return len(p.found) }, p.newRow, p.fillRow)
	p.empty, p.moves = controls.NewParagraph("", controls.Quiet), controls.NewParagraph("", controls.Caption)
	p.next = controls.NewMainButton(text.Get("openings.next"), p.propose)
	p.column = controls.Column(theme.Gap, p.list, controls.NewLine(p.Headline(), controls.Headline), p.search, p.empty, p.list, p.moves,
		container.NewGridWithRows(1, controls.NewButton(text.Get("action.cancel"), p.Router.Back), p.next))
	return p.board.Place(controls.NewPanel(p.column), boardpane.Extras{})
}

// Enter implements screen.Screen.
func (p *openingPicker) Enter(ctx context.Context, _ screen.Route) error {
	p.OpeningsLoaded.Subscribe(ctx, p.find)
	p.LoadOpenings()
	last := p.chosen // One opening is often played again and again.
	p.find()
	p.choose(last)
	p.Window.Canvas().Focus(p.search)
	return nil
}

// Headline implements screen.Screen.
func (*openingPicker) Headline() string { return text.Get("openings.title") }

// Position implements screen.Screen.
func (p *openingPicker) Position() *board.Position { return p.game.Current() }

// Commands implements screen.Screen.
func (p *openingPicker) Commands() screen.Commands {
	return screen.Commands{Flip: controls.Always(p.board.Flip)}
}

// TypedKey implements screen.Screen.
func (p *openingPicker) TypedKey(event *fyne.KeyEvent) { p.handleKey(event.Name) }

func (p *openingPicker) handleKey(key fyne.KeyName) (handled bool) {
	switch key {
	case fyne.KeyUp:
		p.choose(p.chosen - 1)
	case fyne.KeyDown:
		p.choose(p.chosen + 1)
	case fyne.KeyReturn, fyne.KeyEnter:
		p.propose()
	case fyne.KeyEscape:
		p.Router.Back()
	default:
		return false
	}
	return true
}

func (p *openingPicker) newRow() fyne.CanvasObject {
	row := &openingRow{family: controls.NewLine(" ", controls.Body), variation: controls.NewLine(" ", controls.Caption)}
	row.Extend(row, controls.Inset(6, 2, controls.Column(0, nil, row.family, row.variation)), func() { p.choose(row.index) })
	row.SkipTab = true
	return row
}

func (p *openingPicker) fillRow(index int, object fyne.CanvasObject) {
	if row, isRow := object.(*openingRow); isRow && index < len(p.found) {
		family, variation, _ := strings.Cut(p.found[index].Name, ": ")
		row.index = index
		row.family.Set(family)
		row.variation.Set(text.Join(p.found[index].Code, variation))
		row.SetSelected(index == p.chosen)
	}
}

func (p *openingPicker) find() {
	var loaded bool
	p.found, loaded = p.FindOpenings(p.search.Text)
	if loaded {
		p.empty.Set(text.Get("openings.none"))
	} else {
		p.empty.Set(text.Get("openings.loading"))
	}
	p.choose(0)
}

func (p *openingPicker) choose(index int) {
	p.chosen, p.game = max(0, min(index, len(p.found)-1)), record.New(board.Start(board.Standard))
	if len(p.found) > 0 {
		p.game = p.found[p.chosen].Record()
	}
	p.moves.Set(text.MovesFrom(p.game, 0))
	p.board.SetView(boardview.ViewOf(p.game, p.game.Len()))
	controls.SetVisible(p.empty, len(p.found) == 0)
	controls.SetEnabled(p.next, p.playable())
	controls.Arrange(p.column)
	p.list.Refresh()
	p.list.ScrollTo(p.chosen)
}

// playable is false for the few named lines that end in mate.
func (p *openingPicker) playable() bool {
	return len(p.found) > 0 && !p.game.OutcomeByRules().Decided()
}

func (p *openingPicker) propose() {
	if p.playable() {
		p.Router.Go(screen.PlayOpening{Moves: p.game})
	}
}
