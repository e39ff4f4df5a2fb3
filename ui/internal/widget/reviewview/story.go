package reviewview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/insight"
	"rookery/core/review"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// storyPane tells the game as a whole, in place of a move's details while the board is at the start.
type storyPane struct {
	// practice is apart, so that it stays in sight if the rest has to scroll.
	content, practice *fyne.Container
	actions           Actions
	// These are what it was built for.
	story   *insight.Story
	opening string
}

func newStoryPane(actions Actions) *storyPane {
	return &storyPane{content: controls.Column(3, nil), practice: controls.Column(0, nil), actions: actions}
}

func (p *storyPane) show(model ViewModel) {
	controls.SetVisible(p.content, model.tellsStory())
	controls.SetVisible(p.practice, model.tellsStory())
	if !model.tellsStory() || model.Story == p.story && model.Opening == p.opening {
		return
	}
	story, game := model.Story, model.Review.Game
	p.story, p.opening, p.content.Objects, p.practice.Objects = story, model.Opening, nil, nil
	before := func(move review.MoveReview) *board.Position { return game.Position(move.Ply - 1) }
	if story.OpeningEnd > 0 {
		p.say(text.OpeningStory(story, model.Opening, game.Position(story.OpeningEnd-1).FullMove()))
	}
	if len(story.Accuracy) > 0 {
		p.content.Add(accuracyRow(story))
	}
	rows := controls.Column(0, nil)
	if len(story.Moments) == 0 {
		p.say(text.Get("story.no-moments"))
	} else {
		rows.Add(controls.Inset(inset, 0, controls.NewLine(text.Get("story.moments"), controls.Caption)))
	}
	for _, move := range story.Moments {
		words := text.Mark(move.Mark)
		if move.HasReason() && move.Reason.Kind != explain.Unexplained {
			words = text.MistakeKind(move.Reason.Kind)
		}
		if move.Mover != story.Side {
			words = text.Join(text.Side(move.Mover), words)
		}
		rows.Add(newMoveRow(badMove{move.Ply, move.Mark, text.Numbered(before(move), move.Move), words}, p.actions.GoTo))
	}
	p.content.Add(rows)
	p.say(text.ClockStory(story, before))
	if len(story.Practice) > 0 {
		topic := controls.NewParagraph(text.MistakeKind(story.Practice[0].Reason.Kind), controls.Strong)
		words := controls.Column(0, nil, controls.NewLine(text.Get("story.practise"), controls.Caption), topic)
		button := container.NewCenter(controls.NewMainButton(text.Get("train.practise"), p.actions.Practise))
		p.practice.Add(controls.Inset(inset, 2, controls.Row(theme.Gap, words, words, button)))
	}
	p.content.Refresh()
	p.practice.Refresh()
}

func (p *storyPane) say(words string) {
	if words != "" {
		p.content.Add(controls.Inset(inset, 0, controls.NewParagraph(words, controls.Body)))
	}
}

func accuracyRow(story *insight.Story) fyne.CanvasObject {
	var phases []string
	for _, phase := range story.Accuracy {
		phases = append(phases, text.Phase(phase.Phase)+"\u00a0"+text.Accuracy(phase.Accuracy))
	}
	caption := controls.NewLine(text.Format("story.accuracy", text.Args{"Side": text.Side(story.Side)}), controls.Caption)
	return controls.Inset(inset, 0, controls.Column(0, nil, caption, controls.NewParagraph(text.Join(phases...), controls.Body)))
}
