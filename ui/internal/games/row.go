package games

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/store"
	"rookery/ui/internal/boardview"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/pieces"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

const thumbnailSide = 88

type row struct {
	widget.BaseWidget
	screen    *Screen
	button    *controls.Pressable
	thumbnail *canvas.Image

	players, standing, facts, played *controls.Text
}

func newRow(screen *Screen) *row {
	r := &row{
		screen: screen, thumbnail: &canvas.Image{ScaleMode: canvas.ImageScaleFastest},
		players: controls.NewLine("", controls.Strong), standing: controls.NewLine("", controls.Body),
		facts: controls.NewLine("", controls.Caption), played: controls.NewLine("", controls.Caption),
	}
	r.thumbnail.SetMinSize(fyne.NewSquareSize(thumbnailSide))
	words := controls.Column(1, nil, r.players, r.standing, r.facts, r.played)
	r.button = controls.NewPressable(controls.Inset(theme.Gap, theme.Gap, controls.Row(theme.Margin, words, r.thumbnail, words)), nil)
	r.button.SkipTab = true
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.button) }

func (r *row) show(index int) {
	game := &r.screen.games[index]
	last, _ := game.Last() // A damaged position shows as an empty board; opening the game says why.
	r.thumbnail.Image = boardview.Picture(&last.Placement, r.screen.settings.Current().Palette, int(thumbnailSide/8*pieces.PixelsPerUnit()+0.5))
	r.thumbnail.Refresh()

	r.players.Set(text.Player(game.Players, game.Opponent, board.White) + " – " + text.Player(game.Players, game.Opponent, board.Black))
	r.standing.Set(standing(game))
	r.facts.Set(text.Join(text.ListedRoom(game.Room), text.Rules(game.Rules),
		text.Count("games.moves", (int(game.Plies)+1)/2)))
	r.played.Set(lastPlayed(game.Played, time.Now()))
	r.button.SetSelected(index == r.screen.chosen)
	r.button.OnPressed = func() { r.screen.pressed(index) }
}

// standing is the result, or whose turn it is.
func standing(game *store.Summary) string {
	if game.Outcome.Decided() {
		return text.Join(game.Outcome.Result(), text.Verdict(game.Outcome))
	}
	last, _ := game.Last() // As in show.
	return text.Turn(last.Turn)
}

func lastPlayed(played, now time.Time) string {
	args := text.Args{"Date": played.Format(time.DateOnly), "Time": played.Format("15:04")}
	switch args["Date"] {
	case now.Format(time.DateOnly):
		return text.Format("games.today", args)
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return text.Format("games.yesterday", args)
	default:
		return text.Format("games.earlier", args)
	}
}
