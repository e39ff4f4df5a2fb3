package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/sys/cpu"
)

func output(t *testing.T, environment string, command ...string) string {
	t.Helper()
	process := exec.CommandContext(t.Context(), command[0], command[1:]...)
	process.Env = append(os.Environ(), strings.Fields(environment)...)
	text, err := process.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, text)
	}
	return string(text)
}

var timing = regexp.MustCompile(`(nps|time|Total time \(ms\) :|Nodes/second    :) \d+|Vector code: (.*)`)

// bench returns the vector code that was used, and every line, score and count.
func bench(t *testing.T, environment string, program ...string) (path, results string) {
	t.Helper()
	text := output(t, environment, append(program, "bench", "16", "1", "8")...)
	return timing.FindStringSubmatch(text)[2], timing.ReplaceAllString(text, "")
}

func TestEveryVectorPathSearchesAlike(t *testing.T) {
	native := filepath.Join(t.TempDir(), "uci.exe")
	output(t, "CGO_ENABLED=0", "go", "build", "-o", native, ".")
	path, want := bench(t, "GODEBUG=cpu.all=off", native)
	if path != "portable" || !strings.Contains(want, "Nodes searched") {
		t.Fatalf("with the features off, %s gives:\n%s", path, want)
	}
	check := func(t *testing.T, wantPaths, environment string, program ...string) {
		if path, got := bench(t, environment, program...); path == "" || !strings.Contains(wantPaths, path) || got != want {
			t.Errorf("%s, where %s was expected, gives:\n%s\nwant:\n%s", path, wantPaths, got, want)
		}
	}
	t.Run("x86", func(t *testing.T) {
		if !cpu.X86.HasAVX2 {
			t.Skip("the processor has no AVX2")
		}
		check(t, "AVX-512 or AVX2", "GODEBUG=", native)
		check(t, "AVX2", "GODEBUG=cpu.avx512f=off", native)
	})
	t.Run("ARM", func(t *testing.T) {
		if cpu.ARM64.HasASIMDDP {
			check(t, "NEON", "GODEBUG=", native)
			return
		}
		emulator, err := exec.LookPath("qemu-aarch64")
		if err != nil || runtime.GOOS != "linux" {
			t.Skip("qemu-user is not installed")
		}
		const arm = "CGO_ENABLED=0 GOARCH=arm64"
		program := filepath.Join(t.TempDir(), "uci")
		output(t, arm, "go", "build", "-o", program, ".")
		check(t, "NEON", "GODEBUG=", emulator, program)
		output(t, arm, "go", "test", "-count=1", "-exec", emulator, "../../internal/vector")
	})
}
