package process

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"
)

// The test binary plays three parts: a host runs a wrapper, which runs an
// engine. The engine holds a connection to the test for as long as it lives.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 {
		os.Exit(m.Run())
	}
	var err error
	switch part, address := os.Args[1], os.Args[2]; part {
	case "host":
		_, err = Start(self(), []string{"wrapper", address})
	case "wrapper":
		err = exec.Command(self(), "engine", address).Start()
	case "engine":
		var test net.Conn
		test, err = net.Dial("tcp", address)
		if err == nil {
			_, _ = io.Copy(test, test)
			return
		}
	default:
		os.Exit(m.Run())
	}
	if err != nil {
		panic(err)
	}
	time.Sleep(2 * time.Minute)
}

func self() string {
	path, err := os.Executable()
	if err != nil {
		panic(err)
	}
	return path
}

// watchEngine has launch start an engine, and returns a function that reports whether it lives.
func watchEngine(t *testing.T, launch func(address string) error) (alive func() bool) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	if err := launch(listener.Addr().String()); err != nil {
		t.Fatal(err)
	}
	engine, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = engine.Close() })
	echoes := bufio.NewScanner(engine)
	return func() bool {
		fmt.Fprintln(engine)
		return echoes.Scan()
	}
}

func dies(alive func() bool) bool {
	for range 3000 {
		if !alive() {
			return true
		}
		time.Sleep(10 * time.Millisecond)
	}
	return false
}

func TestNothingOutlivesAKilledProgram(t *testing.T) {
	var host *exec.Cmd
	alive := watchEngine(t, func(address string) error {
		host = exec.CommandContext(t.Context(), self(), "host", address)
		return host.Start()
	})
	lived := alive()
	_ = host.Process.Kill()
	_ = host.Wait()
	if !lived || !dies(alive) {
		t.Errorf("alive before: %v, after: %v", lived, alive())
	}
}

func TestAProcessOutlivesItsCallersThreadButNotStop(t *testing.T) {
	var wrapper *Process
	alive := watchEngine(t, func(address string) error {
		started := make(chan error)
		go func() {
			runtime.LockOSThread() // so that the thread ends with this goroutine
			var err error
			wrapper, err = Start(self(), []string{"wrapper", address})
			started <- err
		}()
		return <-started
	})
	lived := alive()
	wrapper.Stop(0)
	if !lived || !dies(alive) {
		t.Errorf("alive before: %v, after: %v", lived, alive())
	}
}
