package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"rookery/scripts/desktop"
)

var (
	visibleTarget = target{atMost, 1.25}
	memoryTarget  = target{atMost, 1.3}
	idleTarget    = target{atMost, 1.2}
)

const (
	// settleTime lets the work of starting end before idling is measured.
	settleTime = 2 * time.Second
	idleTime   = 4 * time.Second
)

type windowedProgram struct {
	desktop.Command
	title string
}

type windowResult struct {
	untilVisible time.Duration
	resident     kibibytes
	idleCPU      time.Duration
}

func (r windowResult) visibleMilliseconds() float64 { return milliseconds(r.untilVisible) }
func (r windowResult) residentMebibytes() float64   { return r.resident.mebibytes() }
func (r windowResult) idleMillisecondsPerSecond() float64 {
	return millisecondsPerIdleSecond(r.idleCPU)
}

func millisecondsPerIdleSecond(cpu time.Duration) float64 {
	return milliseconds(cpu) / idleTime.Seconds()
}

func measureWindow(opts options) (comparisons []comparison, err error) {
	fresh, crowded := filepath.Join(opts.folder, "fresh"), filepath.Join(opts.folder, "crowded")
	if err := seedRooms(crowded, seededRooms); err != nil {
		return nil, err
	}
	screen, err := desktop.Start()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, screen.Close()) }()

	results, err := besideEmptyWindow(screen, opts, fresh)
	if err != nil {
		return nil, err
	}
	withRooms, err := besideEmptyWindow(screen, opts, crowded)
	if err != nil {
		return nil, err
	}
	return []comparison{
		compare("launch to first frame, ms", visibleTarget, results, windowResult.visibleMilliseconds),
		compare(fmt.Sprintf("launch to first frame with %d rooms, ms", seededRooms), visibleTarget, withRooms, windowResult.visibleMilliseconds),
		compare("resident memory, MiB", memoryTarget, results, windowResult.residentMebibytes),
		compare("idle CPU, ms per second", idleTarget, results, windowResult.idleMillisecondsPerSecond),
	}, nil
}

func besideEmptyWindow(screen *desktop.Desktop, opts options, data string) (sides[[]windowResult], error) {
	return launchInTurn(screen, opts, sides[windowedProgram]{
		ours: rookeryOn(opts.rookery, data), peer: windowedProgram{desktop.Command{Path: opts.emptyWindow}, "Empty"},
	})
}

func rookeryOn(program, data string) windowedProgram {
	return windowedProgram{desktop.Command{Path: program, Env: []string{"ROOKERY_DATA=" + data}}, "Rookery"}
}

func launchInTurn(screen *desktop.Desktop, opts options, programs sides[windowedProgram]) (sides[[]windowResult], error) {
	measure := func(p windowedProgram) (windowResult, error) { return p.measureOn(screen) }
	// An uncounted round fills the file, font and shader caches for both.
	if results, err := takeTurns(1, programs, measure); err != nil {
		return results, err
	}
	return takeTurns(opts.rounds, programs, measure)
}

func (p windowedProgram) measureOn(screen *desktop.Desktop) (windowResult, error) {
	var result windowResult
	if err := screen.WaitUntilBlank(); err != nil {
		return result, err
	}
	launched := time.Now()
	program, err := screen.Launch(p.Command)
	if err != nil {
		return result, err
	}
	if err := program.WaitForFirstFrame(); err != nil {
		return result, err
	}
	result.untilVisible = time.Since(launched)

	window, err := program.WaitForWindow(p.title)
	if err != nil {
		return result, err
	}
	time.Sleep(settleTime)
	running := process(program.PID())
	result.idleCPU, err = running.cpuUsedDuring(idleTime)
	if err != nil {
		return result, err
	}
	result.resident, err = running.residentMemory()
	if err != nil {
		return result, err
	}
	if err := window.Close(); err != nil {
		return result, err
	}
	return result, program.Wait()
}
