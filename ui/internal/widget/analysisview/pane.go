// Package analysisview shows an engine's analysis: its lines, its arrows and the evaluation bar.
package analysisview

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/ui/internal/app/analysis"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// Actions is what the pane's buttons do.
type Actions struct {
	// Play has a line up to the move that was clicked.
	Play func([]board.Move)
	// ChooseEngine, ChooseLines and ChooseRating open a menu at a button.
	ChooseEngine, ChooseLines, ChooseRating func(button fyne.CanvasObject)
	SwitchThreat, KeepGoing, Halt, Restart  func()
}

// Pane is the engine's name and depth over its best lines, and then what people would play. It keeps its height while they come and go.
type Pane struct {
	Content *fyne.Container

	heading    *heading
	box, body  *fyne.Container
	lines      *fyne.Container
	rows       [settings.MaxAnalysisLines]*row
	people     *peopleRow
	threat     *controls.Text
	threatLine *fyne.Container
	toolbar    *toolbar
	note       *controls.Text
	failure    *controls.Notice
	restart    func()
	options    analysis.Options
	brief      bool
}

// NewPane returns a pane that has no room for lines until SetOptions.
func NewPane(actions Actions) *Pane {
	p := &Pane{
		heading: newHeading(actions.ChooseEngine), toolbar: newToolbar(actions), threat: controls.NewLine("", controls.Caption),
		note: controls.NewParagraph("", controls.Quiet), failure: controls.NewNotice(), restart: actions.Restart, people: newPeopleRow(actions),
	}
	p.lines, p.threatLine = controls.Column(0, nil), controls.Inset(0, 2, p.threat)
	for i := range p.rows {
		p.rows[i] = newRow(actions.Play)
		p.lines.Add(p.rows[i].content)
	}
	p.body = container.NewStack(p.lines, controls.Column(0, nil, p.note))
	p.box = controls.Column(0, nil, p.heading.content, p.body, p.people.content, p.toolbar.content, p.threatLine) // So its button stays under the pointer.
	p.Content = controls.Column(4, nil, controls.NewSurface(fynetheme.ColorNameInputBackground, controls.Inset(8, 2, p.box)), p.failure)
	return p
}

// Options returns what SetOptions was last handed.
func (p *Pane) Options() analysis.Options { return p.options }

// SetOptions makes room for what is sought.
func (p *Pane) SetOptions(options analysis.Options) {
	p.options = options
	p.fit()
}

// SetBrief shows only the best line, or all of them.
func (p *Pane) SetBrief(brief bool) {
	p.brief = brief
	controls.SetVisible(p.people.content, p.toolbar.content.Visible() && !brief)
	p.fit()
}

func (p *Pane) fit() {
	for i, row := range p.rows {
		controls.SetVisible(row.content, i == 0 || i < p.options.Lines && !p.brief)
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
	case result.Err == nil && result.Game.OutcomeByRules().Decided():
		over := result.Game.WithOutcome(result.Game.OutcomeByRules())
		note = text.Winner(over.Outcome()) + "\n" + text.Reason(over)
	}
	p.draw(result, depth, note)
}

// ShowPeople draws a prediction.
func (p *Pane) ShowPeople(prediction analysis.Prediction) { p.people.show(prediction) }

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
	words, style := describeThreat(result.Threat)
	p.threat.SetStyle(style)
	p.threat.Set(words)
	p.toolbar.show(p.options, result.Unlimited)
	working := result.Game.Exists() && result.Err == nil
	controls.SetVisible(p.people.content, working && !p.brief)
	controls.SetVisible(p.toolbar.content, working)
	controls.SetVisible(p.threatLine, working && p.options.Threat)
	controls.Arrange(p.Content, p.box, p.lines)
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
