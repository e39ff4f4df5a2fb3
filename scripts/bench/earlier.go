package main

import (
	"errors"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"rookery/scripts/desktop"
)

var errNoEarlier = errors.New("set EARLIER to the program of an earlier release")

// measureEarlier shows whether new features have made the launch or an idle window cost more.
func measureEarlier(opts options) (comparisons []comparison, err error) {
	if opts.earlier == "" {
		return nil, errNoEarlier
	}
	screen, err := desktop.Start()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, screen.Close()) }()
	programs := sides[windowedProgram]{
		ours: rookeryOn(opts.rookery, filepath.Join(opts.folder, "now")), peer: rookeryOn(opts.earlier, filepath.Join(opts.folder, "earlier")),
	}
	launches, err := launchInTurn(screen, opts, programs)
	if err != nil {
		return nil, err
	}
	var idle sides[[]time.Duration]
	for round := range opts.rounds {
		order := []windowedProgram{programs.ours, programs.peer}
		used, err := idleTogether(screen, order[round%2], order[1-round%2])
		if err != nil {
			return nil, err
		}
		idle.ours, idle.peer = append(idle.ours, used[round%2]), append(idle.peer, used[1-round%2])
	}
	noWorse := target{atMost, 1}
	return []comparison{
		compare("launch to first frame, ms", noWorse, launches, windowResult.visibleMilliseconds),
		compare("idle CPU, ms per second", noWorse, idle, millisecondsPerIdleSecond),
	}, nil
}

// idleTogether measures both in the same seconds, since from one to the next the cost of waking varies by a third.
func idleTogether(screen *desktop.Desktop, first, second windowedProgram) (used [2]time.Duration, err error) {
	var running [2]*desktop.Program
	for i, p := range []windowedProgram{first, second} {
		if running[i], err = screen.Launch(p.Command); err != nil {
			return used, err
		}
		time.Sleep(settleTime)
	}
	var measuring errgroup.Group
	for i, program := range running {
		measuring.Go(func() (err error) {
			used[i], err = process(program.PID()).cpuUsedDuring(idleTime)
			return err
		})
	}
	err = measuring.Wait()
	return used, errors.Join(err, running[0].Kill(), running[1].Kill())
}
