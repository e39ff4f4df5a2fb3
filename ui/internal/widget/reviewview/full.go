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

// Full is a review that fills a panel.
type Full struct {
	parts
	Content  fyne.CanvasObject
	engine   *controls.Text
	badMoves *badMoveList
	column   *fyne.Container
	scroll   *container.Scroll
}

// NewFull returns the panel's content.
func NewFull(actions Actions) *Full {
	// detailsHeight fits most comments, so that the layout does not jump between moves.
	const graphHeight, detailsHeight = 150, 136
	f := &Full{
		parts:  parts{newStatus(actions), newGraph(actions.GoTo), newFullStats(actions.Seek), newMoveDetails(actions)},
		engine: controls.NewLine("", controls.Caption), badMoves: newBadMoveList(actions.GoTo),
	}
	f.graph.height = graphHeight
	f.column = controls.Column(theme.Margin, nil,
		f.status.content, f.graph, container.New(minHeight(detailsHeight), f.moveDetails.content), f.stats.content, f.badMoves.content, f.engine)
	f.scroll = container.NewVScroll(f.column)
	f.Content = controls.BarInMargin(f.scroll)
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
	f.column.Resize(fyne.NewSize(f.Content.Size().Width, max(f.scroll.Size().Height, f.column.MinSize().Height)))
	controls.Arrange(f.column)
}

// minHeight gives one object a minimum height.
type minHeight float32

func (height minHeight) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, max(float32(height), objects[0].MinSize().Height))
}

func (minHeight) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }
