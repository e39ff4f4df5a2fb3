package help

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/settings"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

func newGuide(palette settings.Palette, beginLessons func()) (page fyne.CanvasObject, scroll func(by float32)) {
	paragraph := func(key text.Key) fyne.CanvasObject { return controls.NewParagraph(text.Get(key), controls.Body) }
	heading := func(key text.Key) fyne.CanvasObject { return controls.NewLine(text.Get(key), controls.Strong) }
	section := func(parts ...fyne.CanvasObject) fyne.CanvasObject { return controls.Column(4, nil, parts...) }

	pieces := controls.Column(theme.Margin, nil)
	for kind := board.King; kind > board.Pawn; kind -= 2 {
		pieces.Add(container.NewGridWithColumns(2, pieceSection(kind, palette), pieceSection(kind-1, palette)))
	}
	column := controls.Column(theme.Margin, nil,
		paragraph("help.intro"), pieces,
		section(heading("help.winning"), paragraph("help.king-capture"), paragraph("help.standard"), paragraph("help.chess960")),
		section(heading("help.reading"), paragraph("help.squares"), paragraph("help.notation"), paragraph("help.scores")),
		section(heading("points.total"), paragraph("help.points")),
		section(heading("help.saving"), paragraph("help.rooms")),
		section(heading("help.sharing"), paragraph("help.share")),
		section(heading("help.improving"), paragraph("help.review"), paragraph("help.analysis"),
			controls.NewParagraph(text.Format("help.train", text.Args{"Modifier": modifier()}), controls.Body),
			controls.NewParagraph(text.Format("help.insights", text.Args{"Modifier": modifier()}), controls.Body)))
	scroller := container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, theme.Margin), column))
	invitation := controls.NewParagraph(text.Get("lessons.invitation"), controls.Body)
	lessons := controls.Row(theme.Margin, invitation, invitation, controls.NewMainButton(text.Get("lessons.title"), beginLessons))
	return controls.Column(theme.Margin, scroller, lessons, widget.NewSeparator(), scroller), func(by float32) { scroller.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -by)}) }
}

// modifier names the key that goes with every shortcut.
func modifier() string {
	if fyne.KeyModifierShortcutDefault == fyne.KeyModifierSuper {
		return "Cmd"
	}
	return "Ctrl"
}

func pieceSection(kind board.Kind, palette settings.Palette) fyne.CanvasObject {
	name, moves := text.Get("help."+text.Key(kind.String())), text.Movement(kind)
	if kind == board.Pawn {
		moves += " " + text.Get("help.pawn-more")
	}
	worth := text.Format("help.worth", text.Args{"Points": core.PointsFor(kind).String()})
	if kind == board.King {
		worth = text.Get("help.king-worth")
	}
	words := controls.Column(2, nil, controls.NewLine(name, controls.Strong), controls.NewLine(worth, controls.Caption),
		controls.NewParagraph(moves, controls.Body))
	return container.New(layout.NewCustomPaddedLayout(0, 0, 0, theme.Gap), controls.Row(theme.Margin, words, diagram(kind, palette), words))
}

// diagram shows the five by five squares around a piece. The dots come from the rules themselves.
func diagram(kind board.Kind, palette settings.Palette) fyne.CanvasObject {
	const side, pixels = 110, 44
	position, at := example(kind)
	placement := position.Placement()
	whole := boardview.Picture(&placement, palette, pixels)
	boardview.Dot(whole, position.Targets(at), palette)
	picture := canvas.NewImageFromImage(boardview.Crop(whole, image.Rect(1, 2, 6, 7)))
	picture.SetMinSize(fyne.NewSquareSize(side))
	return picture
}

// example puts a piece on d4, or a pawn on d2 with something to capture. The
// kings that a position needs stand outside the diagram.
func example(kind board.Kind) (position board.Position, at board.Square) {
	setup := board.Setup{Rules: board.KingCapture, EnPassant: board.NoSquare}
	setup.Placement[board.At(7, 7)] = board.NewPiece(board.Black, board.King)
	at = board.At(3, 3)
	if kind != board.King {
		setup.Placement[board.At(7, 0)] = board.NewPiece(board.White, board.King)
	}
	if kind == board.Pawn {
		at = board.At(3, 1)
		setup.Placement[board.At(4, 2)] = board.NewPiece(board.Black, board.Pawn)
	}
	setup.Placement[at] = board.NewPiece(board.White, kind)
	position, err := setup.Position()
	if err != nil {
		panic(err) // Each kind's example is a test.
	}
	return position, at
}
