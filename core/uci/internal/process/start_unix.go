//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// guardScript waits on a pipe that only this program holds. The system closes
// it however the program ends, and the guard then kills its own process group.
const guardScript = "read line; kill -s KILL 0"

// startContained starts a command in the process group of a guard process. That is the
// only means on macOS, and on Linux it also reaches an engine behind a wrapper script. A
// separate group also keeps the terminal's Ctrl+C from the engine.
func startContained(cmd *exec.Cmd) (kill func(), err error) {
	guard := exec.Command("/bin/sh", "-c", guardScript)
	guard.Dir, guard.SysProcAttr = "/", &syscall.SysProcAttr{Setpgid: true}
	guardInput, err := guard.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := guard.Start(); err != nil {
		return nil, err
	}
	// Until the guard is waited for, no other group can have this number.
	group := guard.Process.Pid
	killGroup := func() {
		_ = syscall.Kill(-group, syscall.SIGKILL)
		_ = guardInput.Close()
		_ = guard.Wait()
	}
	cmd.SysProcAttr = groupAttr(group)
	if err := cmd.Start(); err != nil {
		killGroup()
		return nil, err
	}
	return func() {
		_ = cmd.Process.Kill() // it may have left the group
		killGroup()
	}, nil
}
