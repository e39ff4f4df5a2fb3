package desktop

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	// timeout is long because software rendering on a busy machine is slow.
	timeout      = 60 * time.Second
	stopGrace    = 5 * time.Second
	pollInterval = 2 * time.Millisecond
)

// Command says what to launch.
type Command struct {
	Path string
	Args []string
	// Env holds NAME=value entries that add to or replace the desktop's.
	Env []string
}

// Program is a process started on a Desktop.
type Program struct {
	desktop        *Desktop
	cmd            *exec.Cmd
	stdout, stderr syncBuffer
	exited         chan struct{}
	exitErr        error
}

// Launch starts a program and returns without waiting for its window.
func (d *Desktop) Launch(command Command) (*Program, error) {
	p := &Program{desktop: d, cmd: exec.Command(command.Path, command.Args...), exited: make(chan struct{})}
	p.cmd.Env = append(d.environment(), command.Env...)
	p.cmd.Stdout, p.cmd.Stderr = &p.stdout, &p.stderr
	p.cmd.SysProcAttr = endWithParent()
	p.cmd.WaitDelay = time.Second // A grandchild may hold the pipes open.
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		p.exitErr = p.cmd.Wait()
		close(p.exited)
	}()
	d.programs = append(d.programs, p)
	return p, nil
}

// PID returns the program's process ID.
func (p *Program) PID() int { return p.cmd.Process.Pid }

// Stdout returns what the program has printed on standard output so far.
func (p *Program) Stdout() string { return p.stdout.String() }

// Stderr returns what the program has printed on standard error so far.
func (p *Program) Stderr() string { return p.stderr.String() }

// Wait waits for the program to end by itself, and fails unless it succeeded.
func (p *Program) Wait() error {
	select {
	case <-p.exited:
		if p.exitErr != nil {
			return fmt.Errorf("%s: %w\n%s", p.cmd.Path, p.exitErr, p.Stderr())
		}
		return nil
	case <-time.After(timeout):
		// On SIGQUIT a Go program prints where each goroutine stands.
		err := p.endWith(syscall.SIGQUIT)
		return errors.Join(fmt.Errorf("%s was still running after %v\n%s", p.cmd.Path, timeout, p.Stderr()), err)
	}
}

// endWith asks the program to end, and kills it if it doesn't.
func (p *Program) endWith(signal os.Signal) error {
	if err := p.signal(signal); err != nil {
		return err
	}
	select {
	case <-p.exited:
		return nil
	case <-time.After(stopGrace):
		return p.Kill()
	}
}

// Kill ends the program with no chance to tidy up, as a crash would.
func (p *Program) Kill() error {
	if err := p.signal(os.Kill); err != nil {
		return err
	}
	<-p.exited
	return nil
}

func (p *Program) signal(signal os.Signal) error {
	if err := p.cmd.Process.Signal(signal); !errors.Is(err, os.ErrProcessDone) {
		return err
	}
	return nil
}

// await polls until done holds, giving up early if the program ends.
func (p *Program) await(what string, done func() (bool, error)) error {
	deadline := time.After(timeout)
	for {
		if ok, err := done(); ok || err != nil {
			return err
		}
		select {
		case <-p.exited:
			return fmt.Errorf("waiting for %s: %s ended (%v)\n%s", what, p.cmd.Path, p.cmd.ProcessState, p.Stderr())
		case <-deadline:
			return fmt.Errorf("waiting for %s: gave up on %s after %v\n%s", what, p.cmd.Path, timeout, p.Stderr())
		case <-time.After(pollInterval):
		}
	}
}

// syncBuffer collects a program's output and can be read while it grows.
type syncBuffer struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (t *syncBuffer) Write(data []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.Write(data)
}

func (t *syncBuffer) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.String()
}
