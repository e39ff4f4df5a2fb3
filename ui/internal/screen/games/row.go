package games

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/pieces"
)

const thumbnailSide, roomHeight, gameHeight = 72, 84, 46

// row is a room with its thumbnail, or an imported game on two lines.
type row struct {
	controls.Pressable
	// modifiers holds the modifier keys of the last press.
	modifiers  fyne.KeyModifier
	thumbnail  *canvas.Image
	containers []*fyne.Container

	players, result, status, facts, accuracy, played *controls.Text
}

func newRow() *row {
	r := &row{
		thumbnail: &canvas.Image{ScaleMode: canvas.ImageScaleFastest},
		players:   controls.NewLine("", controls.Strong), result: controls.NewText("", controls.Body),
		status: controls.NewLine("", controls.Body),
		facts:  controls.NewLine("", controls.Caption), played: controls.NewText("", controls.Caption),
		accuracy: controls.NewText("", controls.Style{Size: controls.Caption.Size, Color: theme.AccentText}),
	}
	r.thumbnail.SetMinSize(fyne.NewSquareSize(thumbnailSide))
	first, last := controls.Row(theme.Gap, r.players, r.players, r.result), controls.Row(theme.Gap, r.facts, r.facts, r.accuracy, r.played)
	words := controls.Column(1, nil, first, r.status, last)
	whole := controls.Row(theme.Margin, words, r.thumbnail, words)
	r.containers = []*fyne.Container{whole, words, first, last}
	r.Extend(r, controls.Inset(theme.Gap, 0, whole), nil)
	r.SkipTab = true
	return r
}

func (r *row) MouseDown(event *desktop.MouseEvent) {
	r.modifiers = event.Modifier
	r.Pressable.MouseDown(event)
}

func (r *row) show(game library.GameSummary, chosen settings.Settings) {
	isRoom := game.Room != nil
	if isRoom {
		r.showRoom(&game, chosen.Palette)
	} else {
		r.players.Set(title(&game))
		r.result.Set(text.Join(text.ShortResult(game.Result), ownResult(&game, library.Me(chosen.OwnNames))))
		event := text.OneLine(game.Event)
		if isStudy(&game) {
			event = moveCount(game.Plies)
		}
		r.facts.Set(text.Join(statusFlags(&game), event, variant(game.Rules), text.OneLine(game.Opening)))
		r.played.Set(game.Date.String())
	}
	controls.SetVisible(r.thumbnail, isRoom)
	controls.SetVisible(r.status, isRoom)
	controls.Arrange(r.containers...)
}

func (r *row) showRoom(listed *library.GameSummary, palette settings.Palette) {
	game := listed.Room
	last, _ := game.Last() // A damaged position shows as an empty board; opening the game says why.
	r.thumbnail.Image = boardview.Picture(&last.Placement, palette, int(thumbnailSide/8*pieces.PixelsPerUnit()+0.5))
	r.thumbnail.Refresh()
	r.players.Set(text.Pairing(game.Names, game.Players))
	r.result.Set("")
	r.status.Set(roomStatus(game))
	r.facts.Set(text.Join(text.ListedRoom(game.Room), text.OneLine(listed.Event), text.Rules(game.Rules), moveCount(game.Plies)))
	if date := listed.Date.String(); date != game.Played.Format(time.DateOnly) {
		r.played.Set(date) // The player has set it.
	} else {
		r.played.Set(lastPlayed(game.Played, time.Now()))
	}
}

func title(game *library.GameSummary) string {
	switch {
	case !isStudy(game):
		return text.Pairing(game.Names, game.Players)
	case game.Event == library.Unnamed:
		return text.Get("study.analysis")
	default:
		return text.OneLine(game.Event)
	}
}

// isStudy reports whether a game goes by its event, for want of players.
func isStudy(game *library.GameSummary) bool {
	return game.Names == (record.Names{}) && game.Event != ""
}

// ownResult says whether the player won or lost, if the game is theirs.
func ownResult(game *library.GameSummary, me library.Player) string {
	switch sides := me.Sides(game); {
	case len(sides) != 1:
		return ""
	case game.Result == record.WonBy(sides[0]):
		return text.Get("winner.you-won")
	case game.Result == record.WonBy(sides[0].Other()):
		return text.Get("winner.you-lost")
	default:
		return ""
	}
}

func moveCount(plies record.Ply) string { return text.Count("games.moves", (int(plies)+1)/2) }

// statusFlags says whether a game is damaged, waits for a correction or is edited.
func statusFlags(game *library.GameSummary) string {
	var words []string
	if game.Damaged {
		words = append(words, text.Get("games.damaged"))
	}
	if game.Stopped {
		words = append(words, text.Get("games.stopped"))
	}
	if game.Edited && !game.MadeHere {
		words = append(words, text.Get("games.edited"))
	}
	return text.Join(words...)
}

// variant names any rules but Standard, which nearly all imported games have.
func variant(rules board.Rules) string {
	if rules == board.Standard {
		return ""
	}
	return text.Rules(rules)
}

// roomStatus is the result, or whose turn it is.
func roomStatus(game *store.Summary) string {
	if game.Outcome.Decided() {
		return text.Join(game.Outcome.Result(), text.WinnerAmong(game.Players, game.Outcome))
	}
	last, _ := game.Last() // As in showRoom.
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
