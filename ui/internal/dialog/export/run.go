package export

import (
	"context"
	"errors"

	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// run does an export in the background. Closing the dialog cancels it.
func (f *form) run(done string, work func(*job) error, deliver func() error) {
	if f.running {
		return
	}
	f.setRunning(true)
	source := f.source
	f.dialog.OnClosed = f.Tasks.Go(func(ctx context.Context) func() {
		throttle := f.Tasks.Throttle(ctx)
		j := &job{ctx: ctx, source: source, progress: func(done, total int) {
			throttle.Post(func() { f.showProgress(done, total) })
		}}
		err := work(j)
		return func() {
			f.setRunning(false)
			if err == nil {
				err = deliver()
			}
			f.finish(done, err, j.incomplete)
		}
	})
}

func (f *form) setRunning(running bool) {
	f.running = running
	for _, button := range f.startButtons {
		controls.SetEnabled(button, !running)
	}
	for _, choice := range f.contents {
		controls.SetEnabled(choice, !running)
	}
	f.progress.Hide()
	f.notice.SetMessage(controls.Message{})
}

func (f *form) showProgress(done, total int) {
	f.progress.Set(text.Format("export.progress", text.Args{"Done": text.Number(done), "Total": text.Number(total)}), int64(done), int64(total))
	if !f.progress.Visible() {
		f.progress.Show()
		f.dialog.Fit()
	}
}

func (f *form) finish(done string, err, incomplete error) {
	switch {
	case errors.Is(err, context.Canceled):
	case errors.Is(err, errTooLarge):
		f.showError(text.Get("export.too-much"))
	case err != nil:
		f.showError(text.Explain(err))
	case incomplete != nil:
		f.showError(done + " " + text.Get("export.incomplete") + " " + text.Explain(incomplete))
	default:
		f.dialog.Close()
		f.Tell(done)
	}
}
