// Package analysisview shows what an engine makes of a position: its lines, its arrows and the evaluation bar.
package analysisview

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/review"
	"rookery/ui/internal/analysis"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
)

// Pane is the engine's name and depth over its best lines. It keeps its height while they come and go.
type Pane struct {
	Content *fyne.Container

	name, depth *controls.Text
	heading     *fyne.Container
	rows        [analysis.Lines]*row
	note        *controls.Text
	box         *controls.Surface
	failure     *controls.Notice
	restart     func()
}

// NewPane returns a pane that calls play with a line, up to the move clicked.
func NewPane(play func([]board.Move), restart func()) *Pane {
	p := &Pane{
		name: controls.NewLine("", controls.Caption), depth: controls.NewText("", controls.Caption),
		note: controls.NewParagraph("", controls.Quiet), failure: controls.NewNotice(), restart: restart,
	}
	p.heading = controls.Row(4, p.name, p.name, p.depth)
	lines := controls.Column(0, nil)
	for i := range p.rows {
		p.rows[i] = newRow(play)
		lines.Add(p.rows[i].content)
	}
	p.box = controls.NewSurface(fynetheme.ColorNameInputBackground,
		controls.Inset(8, 3, controls.Column(0, nil, p.heading, container.NewStack(lines, controls.Column(0, nil, p.note)))))
	p.Content = controls.Column(0, nil, p.box, p.failure)
	return p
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
		over := result.Game.WithOutcome(result.Game.Verdict())
		note = text.Verdict(over.Outcome()) + "\n" + text.Reason(over)
	}
	p.draw(result, text.Analyst(result.Engine), depth, note)
}

// Refuse says why the engine is not at work.
func (p *Pane) Refuse(why text.Key) {
	p.draw(analysis.Result{}, text.Get("analysis.switch"), "", text.Get(why))
}

func (p *Pane) draw(result analysis.Result, name, depth, note string) {
	p.name.Set(name)
	p.depth.Set(depth)
	p.note.Set(note)
	for i, row := range p.rows {
		if i < len(result.Lines) {
			row.show(*result.Game.Current(), result.Lines[i])
		} else {
			row.clear()
		}
	}
	var failure controls.Message
	if result.Err != nil {
		failure = controls.Message{
			Words: text.Explain(result.Err), Problem: true,
			Actions: []controls.Action{{Label: text.Get("analysis.restart"), Run: p.restart}},
		}
	}
	p.failure.Say(failure)
	controls.SetVisible(p.box, result.Err == nil)
	controls.Arrange(p.Content, p.heading)
}

// Arrows returns the best move, and the other lines' unless they would be mistakes.
func Arrows(result analysis.Result) (moves []board.Move) {
	for _, line := range result.Lines {
		mover := result.Game.Current().Turn()
		if review.ChanceOf(result.Lines[0].Score, mover)-review.ChanceOf(line.Score, mover) < review.MistakeDrop {
			moves = append(moves, line.Moves[0])
		}
	}
	return moves
}
