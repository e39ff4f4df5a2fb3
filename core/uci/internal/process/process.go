// Package process runs a program on pipes so that neither it nor anything that
// it starts outlives this one, however this one ends.
package process

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"time"
)

// stderrWait is how long a child of the program may keep standard error open after it.
const stderrWait = 200 * time.Millisecond

// Process is a running program.
type Process struct {
	Input  io.WriteCloser
	Output io.ReadCloser

	kill   func()
	exited chan struct{}
	status string
	stderr tail
}

// Start runs a program in its own folder, where engines look for their files.
func Start(name string, arguments []string) (*Process, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return nil, err
	}
	path, err = filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	p := &Process{exited: make(chan struct{})}
	cmd := exec.Command(path, arguments...)
	cmd.Dir, cmd.Stderr, cmd.WaitDelay = filepath.Dir(path), &p.stderr, stderrWait

	// Not cmd.StdoutPipe: Wait would close it before the last output has been read.
	output, theirOutput, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = theirOutput.Close() }()
	p.Output, cmd.Stdout = output, theirOutput
	p.Input, err = cmd.StdinPipe()
	if err == nil {
		started := make(chan error)
		go p.run(cmd, started)
		err = <-started
	}
	if err != nil {
		_ = output.Close()
		return nil, err
	}
	return p, nil
}

func (p *Process) run(cmd *exec.Cmd, started chan<- error) {
	// Linux signals the child when the thread that started it ends, not the
	// process, so that thread is kept for as long as the child lives.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	kill, err := startContained(cmd)
	if err != nil {
		_ = p.Input.Close()
		started <- err
		return
	}
	p.kill = sync.OnceFunc(kill)
	started <- nil
	_ = cmd.Wait() // ProcessState has the result
	p.kill()       // its children
	p.status = cmd.ProcessState.String()
	close(p.exited)
}

// Exit is how a program ended.
type Exit struct {
	Status string
	// Stderr is the end of what it wrote there.
	Stderr string
}

// Stop waits up to grace for the program to exit, then kills it. It may be called more
// than once, and from any goroutine.
func (p *Process) Stop(grace time.Duration) Exit {
	select {
	case <-p.exited:
	case <-time.After(grace):
		p.kill()
		<-p.exited
	}
	_ = p.Output.Close()
	return Exit{Status: p.status, Stderr: p.stderr.String()}
}
