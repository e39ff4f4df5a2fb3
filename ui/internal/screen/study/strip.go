package study

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// strip is one player's line beside the board: their name, their rating, and the time that they had left.
type strip struct {
	content            *fyne.Container
	side               board.Color
	name, rating, time *controls.Text
	clock              *controls.Surface
}

func newStrip(side board.Color) *strip {
	s := &strip{
		side: side, name: controls.NewLine("", controls.Strong),
		rating: controls.NewText("", controls.Quiet), time: controls.NewText("", controls.Strong),
	}
	s.clock = controls.NewSurface(theme.Panel, controls.Inset(10, 4, s.time))
	s.content = container.New(s, s.name, s.rating, s.clock)
	return s
}

func (s *strip) show(player string, tree *record.Tree, at record.NodeID, turn board.Color) {
	s.name.Set(strings.TrimSpace(known(tree.Tags, sideTags[s.side]+"Title") + " " + player))
	const longestFigure = 12 // These two are never cut to fit.
	s.rating.Set(text.Shorten(known(tree.Tags, sideTags[s.side]+"Elo"), longestFigure))
	if turn == s.side {
		at = tree.Parent(at)
	}
	s.time.Set(text.Shorten(timeLeft(tree, at), longestFigure))
	controls.SetVisible(s.clock, s.time.String() != "")
	controls.Arrange(s.content)
}

// timeLeft finds the last %clk among a move and the same side's moves before it.
func timeLeft(tree *record.Tree, move record.NodeID) string {
	for ; move != record.Root; move = tree.Parent(tree.Parent(move)) {
		if comment := tree.Notes(move).After; strings.Contains(string(comment), "[%clk") && comment.Command("clk") != "" {
			left := comment.Command("clk")
			if short, underAnHour := strings.CutPrefix(left, "0:"); underAnHour && strings.Contains(short, ":") {
				return strings.TrimPrefix(short, "0")
			}
			return left
		}
	}
	return ""
}

func (*strip) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, boardview.StripHeight) }

// Layout keeps the clock at the right, and cuts a long name short before anything else.
func (s *strip) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const gap = 8
	put := func(o fyne.CanvasObject, x, width float32) {
		height := o.MinSize().Height
		controls.Place(o, x, (size.Height-height)/2, width, height)
	}
	clock, rating := s.clock.MinSize().Width, s.rating.MinSize().Width
	name := max(0, min(s.name.FullWidth(), size.Width-clock-rating-2*gap))
	put(s.name, 0, name)
	put(s.rating, name+gap, rating)
	put(s.clock, size.Width-clock, clock)
}
