package reviewview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// status shows a review that is running, was cut short or has failed. A finished one takes
// no room, except to say that its evaluations came with the game.
type status struct {
	content, running, partial, supplied *fyne.Container
	source                              *controls.Text
	findReasons                         *controls.Button
	progress                            *controls.Progress
	failure                             *controls.Notice
	resume                              func()
}

func newStatus(actions Actions) *status {
	s := &status{progress: controls.NewProgress(), failure: controls.NewNotice(), resume: actions.Continue}
	s.running = controls.Row(theme.Gap, s.progress, s.progress, controls.NewButton(text.Get("action.cancel"), actions.Cancel))
	words := controls.NewLine(text.Get("review.partial"), controls.Quiet)
	s.partial = controls.Row(theme.Gap, words, words, controls.NewMainButton(text.Get("review.continue"), actions.Continue))
	s.source, s.findReasons = controls.NewParagraph("", controls.Caption), controls.NewMainButton(text.Get("review.find-reasons"), actions.Continue)
	s.supplied = controls.Row(theme.Gap, s.source, s.source, s.findReasons)
	s.content = controls.Column(0, nil, s.running, s.partial, s.supplied, s.failure)
	return s
}

func (s *status) show(model ViewModel) {
	const whole = 100
	percent := int(model.Progress * whole)
	running := text.Key("review.running")
	if model.supplied() {
		running = "review.finding-reasons"
	}
	s.progress.Set(text.Format(running, text.Args{"Percent": strconv.Itoa(percent)}), int64(percent), whole)
	var failure controls.Message
	if model.Err != nil && !model.Running {
		failure = controls.Complaint(model.Err).WithAction(text.Get("review.continue"), s.resume)
	}
	s.failure.SetMessage(failure)
	controls.SetVisible(s.running, model.Running)
	unfinished := !model.Running && !model.Finished && model.Err == nil
	controls.SetVisible(s.partial, unfinished && !model.supplied())
	controls.SetVisible(s.findReasons, unfinished)
	controls.SetVisible(s.supplied, model.supplied() && !model.Running)
	s.source.Set(sourceOf(model))
	controls.SetVisible(s.content, s.running.Visible() || s.partial.Visible() || s.supplied.Visible() || s.failure.Visible())
	controls.Arrange(s.content, s.supplied)
}

func sourceOf(model ViewModel) string {
	if model.Site == "" {
		return text.Get("review.supplied")
	}
	return text.Format("review.supplied-from", text.Args{"Site": model.Site})
}
