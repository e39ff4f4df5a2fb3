// Package analysisview shows an engine's analysis: its lines, its arrows and the evaluation bar.
package analysisview

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/review"
	"rookery/ui/internal/app/analysis"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// Pane is the engine's name and depth over its best lines. It keeps its height while they come and go.
type Pane struct {
	Content *fyne.Container

	heading *heading
	body    *fyne.Container
	rows    [analysis.Lines]*row
	note    *controls.Text
	failure *controls.Notice
	restart func()
}

// NewPane returns a pane that calls play with a line, up to the move clicked, and choose when the engine's name is pressed.
func NewPane(play func([]board.Move), choose func(button fyne.CanvasObject), restart func()) *Pane {
	p := &Pane{
		heading: newHeading(choose), note: controls.NewParagraph("", controls.Quiet), failure: controls.NewNotice(), restart: restart,
	}
	lines := controls.Column(0, nil)
	for i := range p.rows {
		p.rows[i] = newRow(play)
		lines.Add(p.rows[i].content)
	}
	p.body = container.NewStack(lines, controls.Column(0, nil, p.note))
	box := controls.NewSurface(fynetheme.ColorNameInputBackground, controls.Inset(8, 3, controls.Column(0, nil, p.heading.content, p.body)))
	p.Content = controls.Column(4, nil, box, p.failure)
	return p
}

// SetBrief shows only the best line, or all of them.
func (p *Pane) SetBrief(brief bool) {
	for _, row := range p.rows[1:] {
		controls.SetVisible(row.content, !brief)
	}
}

// Show draws a result.
func (p *Pane) Show(result analysis.Result) {
	var depth, note string
	switch {
	case len(result.Lines) > 0:
		depth = text.Format("analysis.depth", text.Args{"Depth": strconv.Itoa(int(result.Lines[0].Depth))})
		if result.Thinking {
			depth += "…"
		}
	case result.Thinking:
		depth = text.Get("analysis.thinking")
	case result.Err == nil:
		over := result.Game.WithOutcome(result.Game.OutcomeByRules())
		note = text.Winner(over.Outcome()) + "\n" + text.Reason(over)
	}
	p.draw(result, depth, note)
}

// ShowUnavailable shows why an engine cannot analyse.
func (p *Pane) ShowUnavailable(engine string, why text.Key) {
	p.draw(analysis.Result{Engine: engine}, "", text.Get(why))
}

func (p *Pane) draw(result analysis.Result, depth, note string) {
	p.heading.show(text.AnalysisEngine(result.Engine), depth)
	p.note.Set(note)
	for i, row := range p.rows {
		if i < len(result.Lines) {
			row.show(*result.Game.Current(), result.Lines[i])
		} else {
			row.clear()
		}
	}
	p.failure.SetMessage(controls.Complaint(result.Err).WithAction(text.Get("analysis.restart"), p.restart))
	controls.SetVisible(p.body, result.Err == nil)
	controls.Arrange(p.Content)
}

// Arrows returns the best move, and the other lines' unless they would be mistakes.
func Arrows(result analysis.Result) (moves []board.Move) {
	for _, line := range result.Lines {
		mover := result.Game.Current().Turn()
		if review.WinChanceOf(result.Lines[0].Score, mover)-review.WinChanceOf(line.Score, mover) < review.MistakeDrop {
			moves = append(moves, line.Moves[0])
		}
	}
	return moves
}
