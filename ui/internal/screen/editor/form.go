package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// form is the side panel: all of a position that the board does not show.
type form struct {
	parent  *Screen
	content fyne.CanvasObject

	rules, turn    *controls.Select
	castling       *fyne.Container
	rights         map[castlingRight]*widget.Check
	fen            *controls.Field
	notice         *controls.Notice
	start, analyse *controls.Button
}

type castlingRight struct {
	side     board.Color
	kingside bool
}

func newForm(s *Screen) *form {
	f := &form{parent: s, rights: map[castlingRight]*widget.Check{}, notice: controls.NewNotice()}
	var ruleNames []string
	for _, rules := range board.AllRules() {
		ruleNames = append(ruleNames, text.Rules(rules))
	}
	f.rules = controls.NewSelect(ruleNames, func(i int) {
		s.setup.Rules = board.AllRules()[i]
		s.edited()
	})
	f.turn = controls.NewSelect([]string{text.Turn(board.White), text.Turn(board.Black)}, func(i int) {
		s.setup.Turn = board.Color(i)
		s.edited()
	})
	f.castling = controls.Column(0, nil, f.castlingRow(board.White), f.castlingRow(board.Black))
	f.fen = controls.NewField(text.Get("editor.fen"), s.readFEN)
	f.fen.MultiLine, f.fen.Wrapping = true, fyne.TextWrapBreak
	f.fen.OnSubmitted = func(string) { s.start() }
	f.start = controls.NewMainButton(text.Get("editor.play"), s.start)
	f.analyse = controls.NewButton(text.Get("editor.analyse"), s.analyse)

	gap := layout.NewSpacer()
	f.content = controls.NewPanel(controls.Column(theme.Gap, gap,
		controls.NewLine(text.Get("editor.title"), controls.Headline),
		controls.NewParagraph(text.Get("editor.help"), controls.Caption),
		controls.Labelled(text.Get("options.rules"), f.rules),
		controls.Labelled(text.Get("editor.turn"), f.turn),
		f.castling, f.fen, gap, f.notice, newTools(s),
		container.NewGridWithRows(1, controls.NewButton(text.Get("action.cancel"), s.Router.Back), f.analyse, f.start)))
	return f
}

func newTools(s *Screen) fyne.CanvasObject {
	return container.NewGridWithRows(1,
		controls.NewTile(fynetheme.MediaReplayIcon(), text.Get("editor.reset"), func() {
			start := board.Start(s.setup.Rules)
			s.reset(start.Setup())
		}),
		controls.NewTile(fynetheme.ContentClearIcon(), text.Get("editor.clear"), func() {
			s.reset(board.Setup{Rules: s.setup.Rules, EnPassant: board.NoSquare, FullMove: 1})
		}),
		controls.NewTile(theme.FlipIcon, text.Get("action.flip"), s.flip),
		controls.NewTile(fynetheme.ContentPasteIcon(), text.Get("editor.paste"), func() {
			s.paste(fyne.CurrentApp().Clipboard().Content())
		}))
}

func (f *form) castlingRow(side board.Color) fyne.CanvasObject {
	checks := container.NewGridWithRows(1)
	for _, r := range []castlingRight{{side, true}, {side, false}} {
		name := "O-O-O"
		if r.kingside {
			name = "O-O"
		}
		f.rights[r] = widget.NewCheck(name, func(allowed bool) {
			f.parent.setup.SetCastling(r.side, r.kingside, allowed)
			f.parent.edited()
		})
		checks.Add(f.rights[r])
	}
	return controls.Labelled(text.Side(side), checks)
}

func (f *form) draw(problem string) {
	setup := f.parent.setup
	f.rules.Choose(slices.Index(board.AllRules(), setup.Rules))
	f.turn.Choose(int(setup.Turn))
	controls.SetVisible(f.castling, setup.Rules != board.KingCapture)
	for r, check := range f.rights {
		trial := setup
		trial.SetCastling(r.side, r.kingside, true)
		controls.SetEnabled(check, trial.MayCastle(r.side, r.kingside))
		check.Checked = setup.MayCastle(r.side, r.kingside)
		check.Refresh()
	}
	message := controls.Message{Text: problem, Problem: true}
	if problem == "" && f.parent.rightsDropped {
		message = controls.Message{Text: text.Get("editor.rights-dropped")}
	}
	f.notice.SetMessage(message)
	controls.SetEnabled(f.start, problem == "")
	_, err := f.parent.possible()
	controls.SetEnabled(f.analyse, err == nil)
}
