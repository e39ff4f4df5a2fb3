package faults

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"unsafe"
)

func TestAFullDiskIsPlayedThrough(t *testing.T) {
	t.Parallel()
	const diskSize = 1 << 20
	folder := t.TempDir()
	if err := syscall.Mount("tmpfs", folder, "tmpfs", 0, "size=1m"); err != nil {
		t.Skipf("no small disk can be mounted, so the limit on file size has to stand in: %v", err)
	}
	t.Cleanup(func() { must(t, syscall.Unmount(folder, syscall.MNT_DETACH)) })
	p := openConsole(t, folder)
	wantNone(t, p.ask("start\nmove e2 e4"), "Warning")

	filler := filepath.Join(folder, "filler")
	if err := os.WriteFile(filler, make([]byte, diskSize), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("the disk did not fill up: %v", err)
	}
	playWhileSavingFails(t, p, folder, "is full", func() { must(t, os.Remove(filler)) })
}

func TestALimitOnFileSizeIsPlayedThrough(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	p := openConsole(t, folder)
	wantNone(t, p.ask("start\nmove e2 e4"), "Warning")

	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	limitFileSize(p, syscall.Rlimit{Cur: 0, Max: usual.Max})
	playWhileSavingFails(t, p, folder, database(folder), func() { limitFileSize(p, usual) })
}

// limitFileSize is prlimit, which package syscall does not export.
func limitFileSize(p *process, limit syscall.Rlimit) {
	p.t.Helper()
	_, _, errno := syscall.RawSyscall6(syscall.SYS_PRLIMIT64,
		uintptr(p.cmd.Process.Pid), syscall.RLIMIT_FSIZE, uintptr(unsafe.Pointer(&limit)), 0, 0, 0)
	if errno != 0 {
		p.t.Fatal(errno)
	}
}
