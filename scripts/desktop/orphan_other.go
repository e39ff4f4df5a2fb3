//go:build !linux

package desktop

import "syscall"

func endWithParent() *syscall.SysProcAttr { return nil }
