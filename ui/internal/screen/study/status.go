package study

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/record"
	"rookery/core/train/repertoire"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// status says what becomes of the player's moves, and has the action that changes it.
type status struct {
	words  string
	action controls.Action
	// essential keeps it in sight in a panel that is short of room.
	essential bool
}

func (s *Screen) status() status {
	c, study := s.cursor, s.cursor.study
	action := func(label text.Key, run func()) controls.Action {
		return controls.Action{Label: text.Get(label), Run: run}
	}
	stop, stopped := c.tree().Stop(record.Branch{After: c.tree().End(record.Root)})
	side, isRepertoire := repertoire.SideOf(study)
	switch {
	case c.preview != nil:
		return status{words: text.Get("review.line-unsaved")}
	case !study.Kept():
		return status{text.Get("keep.unkept"), action("keep.keep", s.askName), true}
	case stopped && c.at != stop.Branch.After:
		words := text.Format("correct.stops-at", text.Args{"Move": stopMove(stop)})
		return status{words, action("correct.go-there", func() { s.goTo(stop.Branch.After) }), true}
	case isRepertoire:
		return s.repertoireStatus(side)
	case study.Entering():
		return status{text.Get("correct.entering"), action("action.done", func() { s.setEntering(false) }), true}
	case c.awaitsCorrection():
		return status{words: text.Get("correct.next-corrects")}
	case !study.Played() && isStudy(study):
		return status{words: text.Get("keep.kept"), action: action("action.rename", s.askName)}
	case !study.Played():
		return status{words: text.Get("study.saves-itself")}
	case !study.Fixed():
		return status{words: text.Get("correct.try-moves"), action: action("correct.begin", func() { s.setEntering(true) })}
	case c.at != record.Root && onPlayedLine(c):
		return status{words: text.Get("correct.room")}
	default:
		return status{words: text.Get("study.try-moves")}
	}
}

func onPlayedLine(c *cursor) bool {
	return errors.Is(c.info().remove, record.ErrPlayedLine) || errors.Is(c.info().promote, record.ErrPlayedLine)
}

// playedLineRefusal says why the main line may not be changed as the player tried to.
func (s *Screen) playedLineRefusal() string {
	if s.cursor.study.Fixed() {
		return text.Get("correct.room")
	}
	return text.Get("study.played-line")
}

// statusLine shows a status at the foot of the panel.
type statusLine struct {
	content      *fyne.Container
	words, label *controls.Text
	link         *tapLink
	essential    bool
}

func newStatusLine() *statusLine {
	linkStyle := controls.Caption
	linkStyle.Color, linkStyle.Bold = theme.AccentText, true
	l := &statusLine{words: controls.NewLine("", controls.Caption), label: controls.NewText("", linkStyle)}
	l.link = new(tapLink)
	l.link.Extend(l.link, controls.Inset(6, 2, l.label), nil)
	words := controls.Inset(0, 2, l.words)
	l.content = controls.Row(0, words, words, l.link)
	return l
}

func (l *statusLine) show(now status) {
	style := controls.Caption
	if now.action.Run == nil {
		style.Align = fyne.TextAlignCenter
	}
	l.words.SetStyle(style)
	l.words.Set(now.words)
	l.label.Set(now.action.Label)
	l.link.OnPressed, l.essential = now.action.Run, now.essential
	controls.SetVisible(l.link, now.action.Run != nil)
	controls.Arrange(l.content)
}

// tapLink acts on the release. Fyne would take the focus from a dialog that was opened on the press.
type tapLink struct{ controls.Pressable }

func (*tapLink) MouseDown(*desktop.MouseEvent) {}

func (l *tapLink) Tapped(*fyne.PointEvent) { l.Press() }
