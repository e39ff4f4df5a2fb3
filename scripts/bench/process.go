package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// process is the ID of a process whose use of the machine is read from /proc.
type process int

type kibibytes int64

func (p process) residentMemory() (kibibytes, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p))
	if err != nil {
		return 0, err
	}
	_, field, _ := strings.Cut(string(status), "VmRSS:")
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
