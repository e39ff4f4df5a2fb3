package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/recovery"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/platform/sound"
)

// workers is whatever acts off the window's goroutine. Tests bring their own.
type workers struct {
	minds   opponent.Minds
	tasks   *task.Runner
	speaker speaker
	// post runs a worker's answer on the window's goroutine.
	post func(func())
	// glance is how long a review looks at each position. Zero is the usual time.
	glance time.Duration
	// spareFolders take the work that cannot be saved, if the data folder does not.
	spareFolders []string
}

func realWorkers() workers {
	return workers{
		minds: opponent.BuiltIn(), tasks: task.NewRunner(task.Background, fyne.Do), speaker: &sound.Player{}, post: fyne.Do,
		spareFolders: recovery.SpareFolders(),
	}
}
