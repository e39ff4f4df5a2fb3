package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// process is the ID of a process whose use of the machine is read from /proc.
type process int

type kibibytes int64

func (k kibibytes) mebibytes() float64 { return float64(k) / 1024 }

func (p process) residentMemory() (kibibytes, error) { return p.memory("VmRSS:") }

func (p process) memory(name string) (kibibytes, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p))
	if err != nil {
		return 0, err
	}
	_, field, _ := strings.Cut(string(status), name)
	var resident kibibytes
	if _, err := fmt.Sscan(field, &resident); err != nil {
		return 0, fmt.Errorf("reading the memory of process %d: %w", p, err)
	}
	return resident, nil
}

func (p process) cpuUsedDuring(span time.Duration) (time.Duration, error) {
	before, err := p.cpuTime()
	if err != nil {
		return 0, err
	}
	time.Sleep(span)
	after, err := p.cpuTime()
	return after - before, err
}

// cpuTime adds up the scheduler's nanoseconds for each thread: the 10 ms ticks
// of /proc/PID/stat are too coarse for an idle program.
func (p process) cpuTime() (time.Duration, error) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p))
	if err != nil {
		return 0, err
	}
	var total time.Duration
	for _, thread := range threads {
		statistics, err := os.ReadFile(thread)
		if err != nil {
			return 0, err
		}
		var onCPU time.Duration
		if _, err := fmt.Sscan(string(statistics), &onCPU); err != nil {
			return 0, fmt.Errorf("reading %s: %w", thread, err)
		}
		total += onCPU
	}
	if total == 0 {
		return 0, fmt.Errorf("the kernel has no scheduler statistics for process %d", p)
	}
	return total, nil
}

// runToEnd runs a command and returns the most memory that it held. It reads that
// from /proc as it goes: the figure that wait gives includes this program's own.
func runToEnd(command *exec.Cmd) (peak kibibytes, err error) {
	if err := command.Start(); err != nil {
		return 0, err
	}
	ended := make(chan error)
	go func() { ended <- command.Wait() }()
	for {
		select {
		case err := <-ended:
			return peak, err
		case <-time.After(20 * time.Millisecond):
			if held, err := process(command.Process.Pid).memory("VmHWM:"); err == nil {
				peak = held
			}
		}
	}
}
