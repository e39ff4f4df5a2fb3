package play

import (
	"strconv"

	"fyne.io/fyne/v2"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/opening"
	"rookery/core/record"
	"rookery/core/remote"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// header is the top of the panel: which game this is and where it stands.
type header struct {
	content  *fyne.Container
	caption  *controls.Text
	headline *controls.Text
	detail   *controls.Text
	opening  *controls.Text
}

func newHeader() *header {
	h := &header{
		caption:  controls.NewLine("", controls.Caption),
		headline: controls.NewText("", controls.Headline),
		detail:   controls.NewParagraph("", controls.Body),
		opening:  controls.NewLine("", controls.Caption),
	}
	h.content = controls.Column(2, nil, h.caption, h.headline, h.detail, h.opening)
	return h
}

func (h *header) draw(s *Screen) {
	h.caption.Set(s.caption())
	if s.viewingHistory() {
		h.headline.Set(text.Get("headline.looking-back"))
	} else {
		h.headline.Set(s.Headline())
	}
	h.detail.Set(s.detail())
	// The line is there before it has a name, so the move list does not jump.
	game := s.Room.Record()
	controls.SetVisible(h.opening, game.Exists() && game.Rules() == board.Standard && !s.optionsOpen)
	h.opening.Set(s.opening().String())
}

// opening is that of the position on the board, or of the last named one before it.
func (s *Screen) opening() opening.Opening {
	game := s.Room.Record()
	if !game.Exists() {
		return opening.Opening{}
	}
	return s.Opening(game.Position(0), func(yield func(board.Move) bool) {
		for _, entry := range game.UpTo(s.viewedPly).Entries() {
			if !yield(entry.Move) {
				return
			}
		}
	})
}

func (s *Screen) caption() string {
	game := s.shownGame()
	var parts []string
	if number := s.Room.Game().Room; number != 0 {
		parts = append(parts, text.Room(number))
	}
	parts = append(parts, text.Rules(game.Rules()))
	if arrangement, ok := game.Position(0).Arrangement(); ok && game.Rules() == board.Chess960 {
		parts = append(parts, text.Format("header.arrangement", text.Args{"Number": strconv.Itoa(int(arrangement))}))
	}
	if control := s.Room.Game().Control; control.Timed() {
		parts = append(parts, text.Control(control))
	}
	if s.Room.Running() && s.Room.Game().Rated {
		parts = append(parts, text.Get("rating.rated"))
	}
	return text.Join(parts...)
}

// detail keeps its height through checks and looking back, so the move list
// does not jump under the pointer.
func (s *Screen) detail() string {
	game := s.Room.Record()
	position := game.Current()
	switch {
	case !game.Exists() && s.Settings.Current().Opponent.IsRemote():
		return text.Get("remote.welcome")
	case !game.Exists():
		return text.Get("header.welcome")
	case s.viewingHistory() && s.Room.Running():
		return text.Get("header.looking-back")
	case !s.Room.Running():
		return s.resultText()
	case s.Remote.Status().Phase == remote.Inviting:
		return text.Get("remote.nobody-yet")
	case s.Computer.Thinking():
		return text.Get("header.thinking")
	case s.Computer.Warning() != nil:
		return text.Get("coach.waits")
	case s.Room.ComputerToMove():
		return text.Get("header.computer-waits")
	case position.KingAttacked(position.Turn()) && game.Rules() == board.KingCapture:
		return text.Format("header.king-attacked", text.Args{"Side": text.Side(position.Turn())})
	case position.KingAttacked(position.Turn()):
		return text.Get("header.check")
	case s.Room.Paused() && s.playing() && s.Remote.Status().Phase == remote.Connected:
		return text.Get("remote.paused")
	case s.Room.Paused() && s.Room.Players().IsShared():
		return text.Get("remote.clocks-wait")
	case s.Room.Paused():
		return text.Get("header.paused")
	case game.Len() < 2 && s.Room.Players() == record.Players{}:
		return text.Get("header.both-sides")
	default:
		return text.Format("header.move", text.Args{"Number": strconv.Itoa(position.FullMove())})
	}
}

func (s *Screen) resultText() string {
	game := s.Room.Record()
	score := core.ScoreOf(game.Current())
	points := text.Format("header.points", text.Args{
		"White": score[board.White].Total().String(), "Black": score[board.Black].Total().String(),
	})
	if s.Room.Stopped() {
		return text.WinOnPoints(score) + ".\n" + points + "\n" + text.Get("header.can-continue")
	}
	result := text.Reason(game) + "\n" + points
	if counted, found := s.Ratings().Find(s.Room.Game().ID); found && !counted.Before.Rated() {
		result += "\n" + text.Format("rating.link", text.Args{"Rating": text.OwnRating(counted.After)})
	} else if found {
		result += "\n" + text.Format("rating.after-game", text.Args{
			"Rating": counted.After.Rating().String(), "Change": text.RatingChange(counted.Before, counted.After),
		})
	} else if against, _ := s.Room.Players().Opponent(); against.IsRated() && !s.Room.Game().Rated {
		result += "\n" + text.Get("rating.not-counted")
	}
	return result
}
