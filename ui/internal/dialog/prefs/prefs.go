// Package prefs is the Settings dialog. Every choice applies at once.
package prefs

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/settings"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

const (
	dialogWidth = 420
	labelWidth  = 110
)

type form struct {
	settings *settings.File
	notice   *controls.Notice
	swatches map[settings.Palette]*controls.Pressable
}

// Show opens the dialog. A note, if there is one, is shown under the language.
func Show(window fyne.Window, file *settings.File, note string, showEngines func()) *controls.Dialog {
	f := &form{settings: file, notice: controls.NewNotice(), swatches: map[settings.Palette]*controls.Pressable{}}
	f.notice.SetMessage(controls.Message{Text: note, Problem: true})
	language := choice(f, settings.Languages(), text.Language, func(s *settings.Settings) *settings.Language { return &s.Language })
	appearance := choice(f, settings.Appearances(),
		func(a settings.Appearance) string { return text.Get("appearance." + text.Key(a)) },
		func(s *settings.Settings) *settings.Appearance { return &s.Appearance })

	rows := []fyne.CanvasObject{
		labelled("settings.language", language), f.notice,
		labelled("settings.appearance", appearance),
		controls.Column(theme.Gap, nil, controls.NewLine(text.Get("menu.palette"), controls.Quiet), f.palettes()),
		container.NewGridWithColumns(2,
			f.check("settings.sound", func(s *settings.Settings) *bool { return &s.Sound }),
			f.check("settings.animation", func(s *settings.Settings) *bool { return &s.Animation }),
			f.check("menu.coordinates", func(s *settings.Settings) *bool { return &s.Coordinates }),
			f.check("settings.move-marks", func(s *settings.Settings) *bool { return &s.MoveMarks })),
	}
	if len(file.Engines()) > 0 {
		rows = append(rows, f.analysisEngine())
	}

	dialog := controls.NewDialog(window, text.Get("settings.title"), dialogWidth, controls.Column(theme.Margin, nil, rows...))
	dialog.AddButton(text.Get("engines.open"), widget.MediumImportance, func() {
		dialog.Close()
		showEngines()
	})
	dialog.Show(dialog.AddButton(text.Get("action.done"), widget.HighImportance, dialog.Close))
	return dialog
}

func labelled(name text.Key, field fyne.CanvasObject) fyne.CanvasObject {
	return controls.Row(theme.Gap, field, controls.Wide(labelWidth, controls.NewLine(text.Get(name), controls.Quiet)), field)
}

func (f *form) update(edit func(*settings.Settings)) {
	if err := f.settings.Update(edit); err != nil {
		f.notice.SetMessage(controls.Complaint(err))
	}
}

func choice[T comparable](f *form, options []T, name func(T) string, field func(*settings.Settings) *T) *controls.Select {
	names := make([]string, len(options))
	for i, option := range options {
		names[i] = name(option)
	}
	list := controls.NewSelect(names, func(i int) { f.update(func(s *settings.Settings) { *field(s) = options[i] }) })
	current := f.settings.Current()
	list.Choose(slices.Index(options, *field(&current)))
	return list
}

func (f *form) analysisEngine() fyne.CanvasObject {
	engines := []string{""}
	for _, added := range f.settings.Engines() {
		engines = append(engines, added.Name)
	}
	return labelled("settings.analyst", choice(f, engines, text.AnalysisEngine, func(s *settings.Settings) *string { return &s.AnalysisEngine }))
}

func (f *form) check(name text.Key, field func(*settings.Settings) *bool) fyne.CanvasObject {
	check := controls.NewCheck(text.Get(name), func(on bool) { f.update(func(s *settings.Settings) { *field(s) = on }) })
	current := f.settings.Current()
	check.Checked = *field(&current)
	return check
}

func (f *form) palettes() fyne.CanvasObject {
	row := container.NewGridWithRows(1)
	for _, palette := range settings.Palettes() {
		name := controls.NewLine(text.Get("palette."+text.Key(palette)), controls.Caption.Aligned(fyne.TextAlignCenter))
		f.swatches[palette] = controls.NewPressable(controls.Inset(4, 6, controls.Column(4, nil, swatch(palette), name)), func() {
			f.update(func(s *settings.Settings) { s.Palette = palette })
			f.markPalette()
		})
		row.Add(f.swatches[palette])
	}
	f.markPalette()
	return row
}

func (f *form) markPalette() {
	for palette, swatch := range f.swatches {
		chosen := palette == f.settings.Current().Palette
		swatch.SetCurrent(chosen)
	}
}

// swatch shows both piece colours on both square colours.
func swatch(palette settings.Palette) fyne.CanvasObject {
	const side, pixels = 64, 64
	var corner board.Placement
	corner[board.At(0, 7)], corner[board.At(1, 7)] = board.NewPiece(board.Black, board.Rook), board.NewPiece(board.Black, board.Knight)
	corner[board.At(0, 6)], corner[board.At(1, 6)] = board.NewPiece(board.White, board.Pawn), board.NewPiece(board.White, board.Bishop)
	picture := canvas.NewImageFromImage(boardview.Crop(boardview.Picture(&corner, palette, pixels), image.Rect(0, 0, 2, 2)))
	picture.FillMode = canvas.ImageFillContain
	picture.SetMinSize(fyne.NewSquareSize(side))
	return picture
}
