package study

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/opening"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// header is the top of the panel. It keeps its height, so the moves do not jump under the pointer.
type header struct {
	content, opening  *fyne.Container
	event, facts      *controls.Text
	family, variation *controls.Text
	engine            *controls.Switch
	// hasOpenings is false under rules that have no openings.
	hasOpenings bool
}

func newHeader(back, switchEngine func()) *header {
	h := &header{
		event: controls.NewLine("", controls.Strong), facts: controls.NewLine("", controls.Caption),
		family: controls.NewLine("", controls.Body), variation: controls.NewLine("", controls.Caption),
		engine: controls.NewSwitch(text.Get("analysis.switch"), switchEngine),
	}
	h.opening = controls.Column(0, nil, h.family, h.variation)
	game := controls.Column(0, nil, h.event, h.facts)
	h.content = controls.Column(4, nil,
		controls.Row(4, game, controls.NewTile(fynetheme.NavigateBackIcon(), "", back), game, h.engine), h.opening)
	return h
}

func (h *header) draw(event string, tree *record.Tree, named opening.Opening) {
	h.event.Set(event)
	facts := []string{text.Forfeit(tree.Tags), library.ParseDate(tree.Tags.Get("Date")).String(), text.RulesOf(tree)}
	if result := tree.Tags.Result(); result != record.Unfinished {
		facts = slices.Insert(facts, 0, text.ShortResult(result))
	}
	h.facts.Set(text.Join(facts...))

	// Names run to eighty letters, so the part after the colon has a line of its own.
	family, variation, _ := strings.Cut(named.String(), ": ")
	h.family.Set(family)
	h.variation.Set(variation)
	h.hasOpenings = tree.Rules() == board.Standard && pgn.UnplayedVariant(tree.Tags) == ""
}

// opening is that of the line on the board, or at the start that of the whole game.
func (s *Screen) opening() opening.Opening {
	tree, moves := s.cursor.tree(), s.cursor.moves()
	if s.cursor.at == record.Root {
		moves = tree.MainMoves()
	}
	return s.Opening(tree.Position(record.Root), moves)
}

// fit leaves the opening out of a panel that is short of room.
func (h *header) fit(compact bool) { controls.SetVisible(h.opening, h.hasOpenings && !compact) }

func tagValue(tags record.Tags, name string) string { return text.Tag(tags.Get(name)) }

func event(game *library.Study) string {
	if room := game.Summary().Room; room != nil {
		return text.ListedRoom(room.Room)
	}
	switch name := tagValue(game.Tree().Tags, "Event"); {
	case name == library.Unnamed:
		return text.Get("study.analysis")
	case name == "" && !isStudy(game):
		return pairing(game)
	default:
		return cmp.Or(name, text.Get("study.title"))
	}
}

// sideTags are the prefixes of the PGN tags about a player, by board.Color.
var sideTags = [2]string{"White", "Black"}

// playerName calls a room's players what Play calls them.
func playerName(game *library.Study, side board.Color) string {
	if summary := game.Summary(); summary.Room != nil {
		return text.Player(summary.Names, summary.Players, side)
	}
	return cmp.Or(tagValue(game.Tree().Tags, sideTags[side]), text.Side(side))
}

func headline(game *library.Study) string {
	if tags := game.Tree().Tags; tagValue(tags, "White")+tagValue(tags, "Black") == "" {
		return event(game)
	}
	return pairing(game)
}

func pairing(game *library.Study) string {
	return playerName(game, board.White) + " – " + playerName(game, board.Black)
}
