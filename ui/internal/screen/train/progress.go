package train

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"rookery/core/review"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// How many games, kinds of mistake and openings are shown.
const maxGames, maxKinds, maxOpenings = 100, 5, 8

func newProgress(progress mistakes.Progress) fyne.CanvasObject {
	var levels, openings []fyne.CanvasObject
	for _, level := range progress.Levels {
		levels = append(levels, resultsRow(text.ComputerInShort(level.Opponent), level.Results))
	}
	for _, opening := range progress.Openings[:min(len(progress.Openings), maxOpenings)] {
		openings = append(openings, resultsRow(text.OneLine(opening.Name), opening.Results))
	}
	sections := controls.Column(theme.Margin, nil,
		section(heading("train.accuracy"), "train.no-accuracy", accuracyRows(progress.Accuracy)), widget.NewSeparator(),
		section(heading("train.mistakes"), "train.no-mistakes", mistakeRows(progress.Commonest)), widget.NewSeparator(),
		resultsTable("train.levels", "train.no-levels", levels), widget.NewSeparator(),
		resultsTable("train.openings", "train.no-openings", openings))
	return container.New(layout.NewCustomPaddedLayout(0, 0, 0, theme.Margin), sections) // clear of the scroll bar
}

func heading(key text.Key) *controls.Text { return controls.NewLine(text.Get(key), controls.Strong) }

func section(title fyne.CanvasObject, ifEmpty text.Key, rows []fyne.CanvasObject) fyne.CanvasObject {
	if len(rows) == 0 {
		return controls.Column(theme.Gap, nil, title, controls.NewParagraph(text.Get(ifEmpty), controls.Quiet))
	}
	return controls.Column(theme.Gap, nil, append([]fyne.CanvasObject{title}, rows...)...)
}

func accuracyRows(samples []mistakes.Sample) []fyne.CanvasObject {
	if len(samples) == 0 {
		return nil
	}
	samples = samples[max(0, len(samples)-maxGames):]
	games := make([]review.Accuracy, len(samples))
	for i, sample := range samples {
		games[i] = sample.Accuracy
	}
	last := len(games) - 1
	recent := text.Format("train.recent", text.Args{
		"Percent": fmt.Sprintf("%.0f", trend(games)[last]), "Games": text.Count("train.last-games", min(len(games), trendGames)),
	})
	from := controls.NewText(samples[0].Game.Date.String(), controls.Caption)
	to := controls.NewText(samples[last].Game.Date.String(), controls.Caption)
	controls.SetVisible(to, to.String() != from.String())
	legend := controls.NewLine(text.Count("train.legend", trendGames), controls.Caption.Aligned(fyne.TextAlignCenter))
	return []fyne.CanvasObject{controls.NewParagraph(recent, controls.Quiet), newChart(games), controls.Row(theme.Gap, legend, from, legend, to)}
}

func mistakeRows(kinds []mistakes.KindCount) (rows []fyne.CanvasObject) {
	for _, kind := range kinds[:min(len(kinds), maxKinds)] {
		bar := controls.NewProgress()
		bar.Set(text.MistakeKind(kind.Kind), int64(kind.Count), int64(kinds[0].Count))
		rows = append(rows, controls.Row(0, bar, bar, cell(text.Number(kind.Count), controls.Strong)))
	}
	return rows
}

func resultsTable(title, ifEmpty text.Key, rows []fyne.CanvasObject) fyne.CanvasObject {
	name := heading(title)
	head := controls.Row(0, name, name)
	if len(rows) > 0 {
		for _, column := range []text.Key{"train.won", "train.drawn", "train.lost", "train.score"} {
			head.Add(cell(text.Get(column), controls.Caption))
		}
	}
	return section(head, ifEmpty, rows)
}

func resultsRow(title string, results mistakes.Results) fyne.CanvasObject {
	name := controls.NewLine(title, controls.Body)
	row := controls.Row(0, name, name)
	for _, games := range []int{results.Won, results.Drawn, results.Lost} {
		row.Add(cell(text.Number(games), controls.Body))
	}
	score := 100 * (float64(results.Won) + float64(results.Drawn)/2) / float64(results.Games())
	row.Add(cell(fmt.Sprintf("%.0f%%", score), controls.Strong))
	return row
}

func cell(words string, style controls.Style) fyne.CanvasObject {
	const width = 52
	return controls.Wide(width, controls.NewText(words, style.Aligned(fyne.TextAlignTrailing)))
}
