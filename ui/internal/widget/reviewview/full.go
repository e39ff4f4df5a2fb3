package reviewview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/review"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// Full is a review with a panel of its own.
type Full struct {
	parts
	Content  fyne.CanvasObject
	engine   *controls.Text
	badMoves *badMoveList
	column   *fyne.Container
	scroll   *container.Scroll
}

// NewFull returns the panel.
func NewFull(actions Actions) *Full {
	// detailsHeight fits most comments, so that the layout does not jump between moves.
	const graphHeight, detailsHeight = 190, 136
	f := &Full{
		parts:  parts{newStatus(actions), newGraph(actions.GoTo), newFullStats(actions.Seek), newMoveDetails(actions)},
		engine: controls.NewLine("", controls.Caption), badMoves: newBadMoveList(actions.GoTo),
	}
	f.graph.height = graphHeight
	f.column = controls.Column(theme.Margin, nil,
		controls.Column(0, nil, controls.NewLine(text.Get("review.tab"), controls.Strong), f.engine),
		f.status.content, f.graph, container.New(minHeight(detailsHeight), f.moveDetails.content), f.stats.content, f.badMoves.content)
	f.scroll = container.NewVScroll(f.column)
	f.Content = controls.NewPanel(f.scroll)
	return f
}

// Show draws a view model.
func (f *Full) Show(model ViewModel) {
	f.parts.Show(model)
	f.badMoves.show(model)
	var engine string
	switch {
	case model.Review == nil:
	case !model.supplied():
		engine = text.AnalysisEngine(model.Review.Engine)
	case slices.ContainsFunc(model.Moves, review.MoveReview.HasReason):
		engine = text.Format("review.reasons-by", text.Args{"Engine": text.AnalysisEngine(model.Review.Engine)})
	}
	f.engine.Set(engine)
	f.column.Resize(fyne.NewSize(f.scroll.Size().Width, max(f.scroll.Size().Height, f.column.MinSize().Height)))
	controls.Arrange(f.column)
}

// minHeight gives one object a minimum height.
type minHeight float32

func (height minHeight) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, max(float32(height), objects[0].MinSize().Height))
}

func (minHeight) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }
