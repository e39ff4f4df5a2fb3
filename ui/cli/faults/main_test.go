package faults

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// program is the path of the built program.
var program string

// programVariable hands the built program to a test that runs itself again.
const programVariable = "ROOKERY_TEST_PROGRAM"

func TestMain(m *testing.M) {
	program = os.Getenv(programVariable)
	if program != "" {
		m.Run()
		return
	}
	folder, err := os.MkdirTemp("", "rookery-faults-")
	if err == nil {
		err = os.Setenv("LC_ALL", "C") // The program follows the locale, and these tests read English.
	}
	if err == nil {
		err = build(folder)
		if err == nil {
			err = moveHome(filepath.Join(folder, "home"))
		}
		if err == nil {
			m.Run()
		}
		err = errors.Join(err, os.RemoveAll(folder))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func build(folder string) error {
	program = filepath.Join(folder, "rookery.exe") // Windows needs the suffix, and others do not mind it.
	if out, err := exec.Command("go", "build", "-tags="+buildTags, "-o", program, "rookery").CombinedOutput(); err != nil {
		return fmt.Errorf("building the program: %w\n%s", err, out)
	}
	// Some tests run it as another user.
	return errors.Join(os.Chmod(folder, 0o755), os.Chmod(program, 0o755))
}

// moveHome keeps the program's copies of unsaved games out of the real home folder.
func moveHome(home string) error {
	failures := []error{os.Mkdir(home, 0o700), os.Chmod(home, 0o777)}
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "USERPROFILE", "AppData", "LocalAppData"} {
		failures = append(failures, os.Setenv(name, home))
	}
	return errors.Join(failures...)
}
