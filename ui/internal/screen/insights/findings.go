package insights

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/core/insight"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// newFindings names what is most worth working on, and says so if the games support less.
func (s *Screen) newFindings(r *result) fyne.CanvasObject {
	title := text.Get("insights.work-on")
	if !s.page.isOwn() {
		title = text.Get("insights.weaknesses")
	}
	var content []fyne.CanvasObject
	all := slices.Concat(r.report.Findings, r.report.Losses)
	for i := range all {
		describe := describeFinding
		if i >= len(r.report.Findings) {
			describe = describeLoss
		}
		if i > 0 {
			content = append(content, widget.NewSeparator())
		}
		title, evidence := describe(&all[i], r)
		content = append(content, s.newFinding(i+1, &all[i], title, evidence))
	}
	switch found := len(all); {
	case found == 0 && len(r.games) < 2*insight.MinGames:
		content = append(content, controls.NewParagraph(text.Count("insights.too-few", 2*insight.MinGames), controls.Quiet))
	case found == 0:
		content = append(content, controls.NewParagraph(text.Get("insights.no-findings"), controls.Quiet))
	case found < insight.MostFindings:
		content = append(content, controls.NewParagraph(text.Get("insights.no-more-findings"), controls.Caption))
	}
	if len(all) == 0 && len(r.report.Kinds) > 0 {
		content = append(content, s.newCommonest(r.report.Kinds[0]))
	}
	return newCard(newTitle(title), content...)
}

// newCommonest gives something to practise while the games are too few for a finding.
func (s *Screen) newCommonest(kind insight.KindOfMistake) fyne.CanvasObject {
	name := text.MistakeKind(kind.Kind)
	words := controls.NewParagraph(text.Format("insights.so-far", text.Args{"Name": name, "Count": text.Number(len(kind.Mistakes))}), controls.Strong)
	line := controls.Row(theme.Margin, words, words)
	if practice := s.practiceAction(name, kind.Mistakes); practice != nil {
		line.Add(controls.NewMainButton(text.Get(practice.label), practice.run))
	}
	return line
}

func (s *Screen) newFinding(rank int, f *insight.Finding, title, evidence string) fyne.CanvasObject {
	const badgeWidth, buttonWidth = 32, 84
	rankStyle := controls.Style{Size: fynetheme.SizeNameSubHeadingText, Color: theme.AccentText, Bold: true, Align: fyne.TextAlignCenter}
	badge := controls.NewSurface(theme.AccentTint, controls.Wide(badgeWidth, controls.Inset(0, 5, controls.NewText(strconv.Itoa(rank), rankStyle))))
	words := controls.Column(1, nil,
		controls.NewLine(title, controls.Strong), controls.NewParagraph(evidence, controls.Body), controls.NewLine(describeCost(f.Cost), controls.Caption))
	buttons := container.NewHBox()
	if practice := s.practiceAction(title, f.Mistakes); practice != nil {
		buttons.Add(controls.Wide(buttonWidth, controls.NewMainButton(text.Get(practice.label), practice.run)))
	} else if unreviewed := f.Mistakes.Games().Unreviewed(); len(unreviewed) > 0 && !s.ReviewingAll() {
		buttons.Add(controls.NewButton(text.Get("insights.review-to-practise"), func() { s.review(unreviewed) }))
	}
	buttons.Add(controls.Wide(buttonWidth, controls.NewButton(text.Get("insights.games"), s.opener(title, f.Games, f.Mistakes...))))
	return controls.Row(theme.Margin, words, badge, words, buttons)
}

// newCoverage says how many games the figures about moves rest on, and offers to review the rest.
func (s *Screen) newCoverage(r *result) fyne.CanvasObject {
	evaluated, reviewed, unreviewed := len(r.games.Evaluated()), len(r.games.Reviewed()), r.games.Unreviewed()
	words := text.Format("insights.evaluated", text.Args{"Evaluated": text.Number(evaluated), "Games": countGames(len(r.games))})
	switch {
	case evaluated == 0:
		words = text.Get("insights.none-evaluated")
	case evaluated > reviewed:
		words += " " + text.Count("insights.supplied", evaluated-reviewed)
	}
	paragraph := controls.NewParagraph(words, controls.Quiet)
	line := controls.Row(theme.Margin, paragraph, paragraph)
	if len(unreviewed) > 0 {
		button := controls.NewButton(text.Count("train.review", min(len(unreviewed), gamesPerReview)), func() { s.review(unreviewed) })
		if s.ReviewingAll() {
			button.Set(text.Get("train.reviewing"), false)
			button.Disable()
		}
		line.Add(button)
	}
	return controls.NewSurface(theme.Panel, controls.Inset(theme.Margin, theme.Gap, line))
}

// withNotes ends a tab with how to read its figures, and the games that they leave out.
func (s *Screen) withNotes(r *result, sections ...fyne.CanvasObject) []fyne.CanvasObject {
	notes := controls.NewParagraph(text.Get("insights.notes"), controls.Caption)
	line := controls.Row(theme.Margin, notes, notes)
	if len(r.leftOut) > 0 {
		line.Add(controls.NewLink(text.Count("insights.left-out", len(r.leftOut)), func() { s.listLeftOut(r) }))
	}
	return append(sections, controls.Inset(theme.Margin, 0, line))
}
