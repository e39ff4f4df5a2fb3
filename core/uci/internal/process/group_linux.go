package process

import "syscall"

// groupAttr also has the kernel kill the engine, in case the guard is killed too.
func groupAttr(group int) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pgid: group, Pdeathsig: syscall.SIGKILL}
}
