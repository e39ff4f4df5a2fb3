package faults

import (
	"bufio"
	"context"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const (
	// hangLimit only ends a test that would otherwise wait for ever.
	hangLimit = 2 * time.Minute
	// marker is no command, so its refusal shows where an answer ends.
	marker     = "end-of-answer"
	boardFoot  = "abcdefgh\n"
	invitation = "enter the room number"
)

// process is one running copy of the program.
type process struct {
	t      *testing.T
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *bufio.Reader
	stderr strings.Builder
}

// exit is what a process left behind.
type exit struct {
	code           int
	stdout, stderr string
}

func command(t *testing.T, folder string, arguments ...string) *exec.Cmd {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), hangLimit)
	t.Cleanup(cancel)
	return exec.CommandContext(ctx, program, append([]string{"--data", folder}, arguments...)...)
}

func launch(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{t: t, cmd: cmd}
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	p.stdin, err = cmd.StdinPipe()
	must(t, err)
	p.stdout, cmd.Stderr = bufio.NewReader(stdout), &p.stderr
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // It has been waited for, or the test's context has killed it.
	return p
}

// openConsole returns a console that has got past its welcome.
func openConsole(t *testing.T, folder string, flags ...string) *process {
	t.Helper()
	p := launch(t, command(t, folder, append(flags, "console")...))
	p.readThrough(invitation)
	return p
}

// run gives the program all its input at once, and requires success.
func run(t *testing.T, folder, input string, arguments ...string) string {
	t.Helper()
	p := launch(t, command(t, folder, arguments...))
	if input != "" {
		p.send(input)
	}
	return p.leave()
}

func (p *process) send(lines string) {
	p.t.Helper()
	_, err := io.WriteString(p.stdin, lines+"\n")
	must(p.t, err)
}

// readThrough returns the output up to and including the line that holds a text.
func (p *process) readThrough(wanted string) string {
	p.t.Helper()
	var seen strings.Builder
	for {
		line, err := p.stdout.ReadString('\n')
		seen.WriteString(line)
		if strings.Contains(line, wanted) {
			return seen.String()
		}
		if err != nil {
			p.t.Fatalf("no %q in\n%s\n%+v", wanted, &seen, p.wait())
		}
	}
}

func (p *process) ask(lines string) string {
	p.t.Helper()
	p.send(lines + "\n" + marker)
	answer := strings.TrimSuffix(p.readThrough(marker), "\n")
	return answer[:strings.LastIndex(answer, "\n")+1]
}

// wait leaves the input open, so it is for a process that ends by other means.
func (p *process) wait() exit {
	p.t.Helper()
	rest, err := io.ReadAll(p.stdout)
	must(p.t, err)
	_ = p.cmd.Wait() // The exit code tells.
	return exit{p.cmd.ProcessState.ExitCode(), string(rest), p.stderr.String()}
}

// kill allows for a process that has just ended by itself.
func (p *process) kill() exit {
	p.t.Helper()
	_ = p.cmd.Process.Kill() // If it still runs, the wait ends at hangLimit.
	return p.wait()
}

func (p *process) endInput() exit {
	p.t.Helper()
	must(p.t, p.stdin.Close())
	return p.wait()
}

// leave ends the input, requires success and returns the rest of the output.
func (p *process) leave() string {
	p.t.Helper()
	end := p.endInput()
	if end.code != 0 || end.stderr != "" {
		p.t.Fatalf("the program failed: %+v", end)
	}
	return end.stdout
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(time.Millisecond) {
		if time.Since(start) > hangLimit {
			t.Fatal("waited in vain for ", what)
		}
	}
}
