package memory

import "golang.org/x/sys/unix"

func preferHugePages(block []byte) {
	_ = unix.Madvise(block, unix.MADV_HUGEPAGE) // Only a hint.
}
