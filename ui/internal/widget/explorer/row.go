package explorer

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// row is a move, a game or the heading between them. All are one height, which
// keeps Fyne's list quick with any number of games.
type row struct {
	widget.BaseWidget
	pane   *Pane
	button *controls.Pressable

	move, game            *fyne.Container
	heading               *controls.Text
	san, count, last      *controls.Text
	bar                   *bar
	players, result, year *controls.Text
}

func newRow(pane *Pane) *row {
	const sanWidth, countWidth, resultWidth, yearWidth, lastWidth = 46, 42, 30, 30, 44
	trailing := controls.Caption.Aligned(fyne.TextAlignTrailing)
	small := controls.Body
	small.Size = controls.Caption.Size
	r := &row{
		pane: pane, bar: newBar(), heading: controls.NewText(text.Get("explorer.games"), controls.Strong),
		san: controls.NewText("", controls.Strong), count: controls.NewText("", trailing), last: controls.NewText("", trailing),
		players: controls.NewLine("", small), result: controls.NewText("", small.Aligned(fyne.TextAlignCenter)), year: controls.NewText("", trailing),
	}
	r.move = controls.Row(theme.Gap, r.bar, controls.Wide(sanWidth, r.san), controls.Wide(countWidth, r.count), r.bar, controls.Wide(lastWidth, r.last))
	r.game = controls.Row(theme.Gap, r.players, r.players, controls.Wide(resultWidth, r.result), controls.Wide(yearWidth, r.year))
	r.button = controls.NewPressable(controls.Inset(theme.Gap, 1+fynetheme.Padding()/2, container.NewStack(r.move, r.game, r.heading)), nil)
	r.button.SkipTab = true
	r.ExtendBaseWidget(r)
	return r
}

// CreateRenderer spreads the button over the gap that the list leaves between rows, where a click would be lost.
func (r *row) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(controls.Inset(0, -fynetheme.Padding()/2, r.button))
}

func (r *row) MinSize() fyne.Size {
	const height = 22
	return fyne.NewSize(0, height)
}

func (r *row) show(index int) {
	found, config := &r.pane.searchResult, r.pane.config
	gameIndex := index - len(found.Moves) - 1
	controls.SetVisible(r.move, gameIndex < -1)
	controls.SetVisible(r.heading, gameIndex == -1)
	controls.SetVisible(r.game, gameIndex >= 0)
	switch {
	case gameIndex < -1:
		played := found.Moves[index]
		r.san.Set(found.position.SAN(played.Move))
		r.count.Set(text.Number(played.Results.Games()))
		r.bar.set(played.Results)
		r.last.Set(played.Last.Month().String())
		r.onPress(func() { config.Play(played.Move) })
	case gameIndex >= 0 && gameIndex < found.Games.Len():
		game := found.Games.Game(gameIndex)
		r.showGame(&game)
		r.onPress(func() { config.Open(game, found.position.Hash()) })
	default:
		r.button.Disable()
	}
	r.button.Refresh()
}

func (r *row) onPress(do func()) {
	r.button.Enable()
	r.button.OnPressed = func() {
		if r.pane.searchResult.current {
			do()
		}
	}
}

func (r *row) showGame(game *library.GameSummary) {
	const besideNames = 90
	r.players.Set(player(game, board.White, true) + " – " + player(game, board.Black, true))
	if r.players.FullWidth() > r.pane.rows.Size().Width-besideNames {
		r.players.Set(player(game, board.White, false) + " – " + player(game, board.Black, false))
	}
	r.result.Set(text.ShortResult(game.Result))
	year, _, _ := strings.Cut(game.Date.String(), "-")
	r.year.Set(year)
}

// player gives the surname alone, since two names share one line.
func player(game *library.GameSummary, side board.Color, rated bool) string {
	if game.Room != nil {
		return text.Player(game.Names, game.Players, side)
	}
	name, _, _ := strings.Cut(text.Player(game.Names, record.Players{}, side), ",")
	if rated && game.Elo[side] != 0 {
		return name + " " + strconv.Itoa(int(game.Elo[side]))
	}
	return name
}
