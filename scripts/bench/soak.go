package main

import (
	"errors"
	"fmt"
	"time"

	"rookery/scripts/desktop"
)

var (
	// Fyne keeps what it has drawn for a minute, so memory rises over the first games with nothing leaked.
	warmUpTarget = target{atMost, 1.25}
	steadyTarget = target{atMost, 1.05}
)

// measureSoak plays many games in one window, and then lets it idle beside an empty one.
func measureSoak(opts options) (comparisons []comparison, err error) {
	if opts.games < 10 {
		return nil, errors.New("-games must be at least 10")
	}
	screen, err := desktop.Start()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, screen.Close()) }()
	player, err := launchPlayer(screen, opts.rookery, opts.folder)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, player.rooms.Close()) }()

	var memory memoryByGame
	for game := 1; game <= opts.games; game++ {
		if err := player.play(game); err != nil {
			return nil, fmt.Errorf("game %d: %w; %w", game, err, player.screenshotError())
		}
		resident, err := player.process().residentMemory()
		if err != nil {
			return nil, err
		}
		memory = append(memory, resident.mebibytes())
	}
	idle, err := idleBesideEmptyWindow(opts, player.process())
	if err != nil {
		return nil, err
	}
	return []comparison{
		memory.compare(opts.games/2, opts.games/10, warmUpTarget),
		memory.compare(opts.games, opts.games/2, steadyTarget),
		compare("idle CPU afterwards, ms per second", idleTarget, idle, millisecondsPerIdleSecond),
	}, nil
}

// memoryByGame is the resident MiB after each game.
type memoryByGame []float64

// around takes a game and the nine before it, because the collector makes any one reading swing.
func (m memoryByGame) around(game int) samples { return samples(m[max(0, game-10):game]) }

func (m memoryByGame) compare(game, earlier int, goal target) comparison {
	return comparison{
		figure: fmt.Sprintf("resident memory by game %d, and by game %d, MiB", game, earlier),
		ours:   m.around(game), peer: m.around(earlier), target: goal,
	}
}

// idleBesideEmptyWindow gives the empty window its own screen, so that both are in view and have the keyboard.
func idleBesideEmptyWindow(opts options, ours process) (idle sides[[]time.Duration], err error) {
	screen, err := desktop.Start()
	if err != nil {
		return idle, err
	}
	defer func() { err = errors.Join(err, screen.Close()) }()
	empty, err := screen.Launch(desktop.Command{Path: opts.emptyWindow})
	if err != nil {
		return idle, err
	}
	if _, err := empty.WaitForWindow("Empty"); err != nil {
		return idle, err
	}
	time.Sleep(settleTime)
	return takeTurns(opts.rounds, sides[process]{ours, process(empty.PID())},
		func(p process) (time.Duration, error) { return p.cpuUsedDuring(idleTime) })
}
