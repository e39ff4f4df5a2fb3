package recovery

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// SpareFolders lists where this user may be able to write when the data folder is full, most
// durable first. The cache comes late because people empty it to free space.
func SpareFolders() []string {
	var folders []string
	for _, find := range []func() (string, error){os.UserConfigDir, os.UserHomeDir, os.UserCacheDir} {
		if folder, err := find(); err == nil {
			folders = append(folders, folder)
		}
	}
	folders = append(folders, os.TempDir())
	if runtime.GOOS == "linux" {
		folders = append(folders, "/dev/shm") // It is in memory, so it has room when the only disk has none.
	}
	return folders
}

// rootsIn returns the recovery root inside each folder. Its name
// includes the user ID, since some of the folders are shared.
func rootsIn(folders []string) []string {
	roots := make([]string, len(folders))
	for i, folder := range folders {
		roots[i] = filepath.Join(folder, fmt.Sprint("rookery-unsaved-", max(0, os.Getuid())))
	}
	return roots
}

func prefixFor(dataFolder string) string {
	if absolute, err := filepath.Abs(dataFolder); err == nil {
		dataFolder = absolute
	}
	sum := sha256.Sum256([]byte(dataFolder))
	return fmt.Sprintf("%x-", sum[:8])
}

func makePrivate(root string) error {
	if err := os.MkdirAll(root, 0o700); err != nil {
		return err
	}
	if !isPrivate(root) {
		return fs.ErrPermission
	}
	return nil
}

// isPrivate refuses a link, and a folder that another user has put in a shared one.
func isPrivate(root string) bool {
	info, err := os.Lstat(root)
	return err == nil && info.IsDir() && ownedByUser(info)
}
