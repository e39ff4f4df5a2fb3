package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"rookery/scripts/desktop"
)

const (
	// sharedMoves is for each side. Under King capture the knights may go to and fro for ever.
	sharedMoves = 100
	// betweenMoves lets both programs finish with one move before the next is timed.
	betweenMoves        = 30 * time.Millisecond
	afterDrawing        = 400 * time.Millisecond
	limitInMilliseconds = 50
)

var knightMoves = [...][2]string{{"g1", "f3"}, {"g8", "f6"}, {"f3", "g1"}, {"f6", "g8"}}

// console is a running rookery console.
type console struct {
	*exec.Cmd
	in  io.WriteCloser
	out *bufio.Scanner
}

func startConsole(opts options, folder string, flags ...string) (*console, error) {
	c := &console{Cmd: exec.Command(opts.rookery, append(flags, "console", "--data", filepath.Join(opts.folder, folder))...)}
	c.Env = append(c.Environ(), "LC_ALL=C")
	in, badIn := c.StdinPipe()
	out, badOut := c.StdoutPipe()
	if err := errors.Join(badIn, badOut); err != nil {
		return nil, err
	}
	c.in, c.out = in, bufio.NewScanner(out)
	return c, c.Start()
}

// await returns the rest of the next line that begins with a prefix.
func (c *console) await(prefix string) (string, error) {
	defer time.AfterFunc(time.Minute, func() { _ = c.Process.Kill() }).Stop() // The scan then ends.
	for c.out.Scan() {
		if rest, found := strings.CutPrefix(c.out.Text(), prefix); found {
			return rest, nil
		}
	}
	return "", fmt.Errorf("the console ended before %q", prefix)
}

func (c *console) awaitBoard() error {
	_, err := c.await("abcdefgh")
	return err
}

// timeMove returns the milliseconds from sending the move of a ply until it is seen.
func (c *console) timeMove(ply int, seen func() error) (float64, error) {
	move, began := knightMoves[ply%len(knightMoves)], time.Now()
	if _, err := fmt.Fprintln(c.in, "move", move[0], move[1]); err != nil {
		return 0, err
	}
	err := seen()
	return milliseconds(time.Since(began)), err
}

func (c *console) close() error { return errors.Join(c.in.Close(), c.Wait()) }

func measureShared(opts options) (comparisons []comparison, err error) {
	host, err := startConsole(opts, "host", "--host", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, host.close()) }()
	invitation, err := host.await("Invitation: ")
	if err != nil {
		return nil, err
	}
	guest, err := startConsole(opts, "guest", "--join", invitation)
	if err != nil {
		return nil, err
	}
	toGuest, toHost, alone, err := timeConsoles(opts, host, guest)
	// After a kill, the window connects the guest's room by itself.
	err = errors.Join(err, guest.Process.Kill())
	_ = guest.Wait() // It reports the kill.
	if err != nil {
		return nil, err
	}
	toWindow, err := timeWindow(opts, host)
	limit, within := samples{limitInMilliseconds}, target{atMost, 1}
	return []comparison{
		{"host's move on the guest's console, ms", toGuest, limit, within},
		{"guest's move on the host's console, ms", toHost, limit, within},
		{"the same beside a move at one board, ms", toHost, alone, noTarget},
		{"host's move in the guest's window, ms", toWindow, limit, within},
	}, err
}

// timeConsoles takes turns with a console that is shared with nobody.
func timeConsoles(opts options, host, guest *console) (toGuest, toHost, alone samples, err error) {
	single, err := startConsole(opts, "single")
	if err != nil {
		return nil, nil, nil, err
	}
	defer func() { err = errors.Join(err, single.close()) }()
	_, unsent := fmt.Fprintln(single.in, "start")
	_, unjoined := guest.await("Connected")
	err = errors.Join(unsent, unjoined, single.awaitBoard())
	players, times := [2]*console{host, guest}, [2]samples{}
	for ply := 0; ply < 2*sharedMoves && err == nil; ply++ {
		time.Sleep(betweenMoves)
		shared, unseen := players[ply%2].timeMove(ply, players[1-ply%2].awaitBoard)
		unshown := players[ply%2].awaitBoard()
		time.Sleep(betweenMoves)
		local, unplayed := single.timeMove(ply, single.awaitBoard)
		times[ply%2], alone, err = append(times[ply%2], shared), append(alone, local), errors.Join(unseen, unshown, unplayed)
	}
	return times[0], times[1], alone, err
}

// timeWindow goes on with the game in the guest's window, and waits for the first frame that differs.
func timeWindow(opts options, host *console) (times samples, err error) {
	screen, err := desktop.Start()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, screen.Close()) }()
	program, err := screen.Launch(desktop.Command{Path: opts.rookery, Env: []string{"ROOKERY_DATA=" + filepath.Join(opts.folder, "guest")}})
	if err != nil {
		return nil, err
	}
	window, err := program.WaitForWindow("Rookery")
	if err != nil {
		return nil, err
	}
	time.Sleep(settleTime)
	sample, err := window.Sampler()
	for ply := 0; ply < sharedMoves/2 && err == nil; ply += 2 {
		time.Sleep(afterDrawing)
		before, unread := sample()
		took, unseen := host.timeMove(ply, func() error { return awaitChange(sample, before) })
		reply := knightMoves[(ply+1)%len(knightMoves)]
		times, err = append(times, took), errors.Join(unread, unseen, host.awaitBoard(), window.Type(reply[0]+reply[1]), window.Key("Return"), host.awaitBoard())
	}
	return times, err
}

func awaitChange(sample func() ([]byte, error), before []byte) error {
	for deadline := time.Now().Add(settleTime); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if now, err := sample(); err != nil || !bytes.Equal(now, before) {
			return err
		}
	}
	return errors.New("the window did not show the move")
}
