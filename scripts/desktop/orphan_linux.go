package desktop

import "syscall"

// endWithParent leaves nothing running when a test times out and Close is skipped.
func endWithParent() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
}
