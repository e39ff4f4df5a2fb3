package faults

import (
	"errors"
	"math/rand/v2"
	"net/netip"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// isolated runs the test again in namespaces of its own, where it has no network but
// the one that it makes. It returns true in that run, and false when that run has passed.
func isolated(t *testing.T) bool {
	t.Helper()
	if os.Getenv(programVariable) != "" {
		return true
	}
	t.Parallel()
	tunnels, err := os.OpenFile("/dev/net/tun", os.O_RDWR, 0)
	if err != nil {
		t.Skip(err)
	}
	must(t, tunnels.Close())
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.run", "^"+t.Name()+"$", "-test.v")
	again.Env = append(os.Environ(), programVariable+"="+program)
	again.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}, GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	output, err := again.CombinedOutput()
	if again.ProcessState == nil {
		t.Skip("no namespaces here: ", err)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return false
}

// lan is a switch between network namespaces that can delay and lose packets. It is written
// here because not every kernel has netem. The test's own namespace is its machine 1.
type lan struct {
	t *testing.T

	mu       sync.Mutex
	machines []*machine
	delay    time.Duration
	loss     float64
	// sent counts the IPv4 packets, lost or not.
	sent int
}

// machine is a network namespace with one TUN device, and no gateway.
type machine struct {
	lan     *lan
	address netip.Addr
	device  *os.File
	arrives chan packet
	// do runs a function on the one thread that is in the namespace.
	do func(func())
}

type packet struct {
	data []byte
	due  time.Time
}

const deviceName = "lan0"

func newLAN(t *testing.T) *lan {
	l := &lan{t: t}
	l.plugIn(1, func(step func()) { step() })
	return l
}

func (l *lan) add(number byte) *machine {
	steps, entered := make(chan func()), make(chan error)
	go func() {
		runtime.LockOSThread() // It is never unlocked, so the thread ends with the goroutine.
		entered <- unix.Unshare(unix.CLONE_NEWNET)
		for step := range steps {
			step()
		}
	}()
	must(l.t, <-entered)
	return l.plugIn(number, func(step func()) {
		done := make(chan struct{})
		steps <- func() {
			defer close(done)
			step()
		}
		<-done
	})
}

func (l *lan) plugIn(number byte, do func(func())) *machine {
	m := &machine{lan: l, do: do, arrives: make(chan packet, 4096)}
	var err error
	do(func() { m.device, err = openDevice() })
	must(l.t, err)
	m.moveTo(number)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.machines = append(l.machines, m)
	go m.transmit()
	go m.deliver()
	return m
}

func openDevice() (*os.File, error) {
	descriptor, err := unix.Open("/dev/net/tun", unix.O_RDWR|unix.O_CLOEXEC, 0)
	request, badName := unix.NewIfreq(deviceName)
	if err := errors.Join(err, badName); err != nil {
		return nil, err
	}
	request.SetUint16(unix.IFF_TUN | unix.IFF_NO_PI)
	return os.NewFile(uintptr(descriptor), deviceName), unix.IoctlIfreq(descriptor, unix.TUNSETIFF, request)
}

// moveTo gives the machine an address of 198.51.100.0/24, which is reserved for examples.
func (m *machine) moveTo(number byte) {
	address := netip.AddrFrom4([4]byte{198, 51, 100, number})
	var err error
	m.do(func() { err = configure(address) })
	must(m.lan.t, err)
	m.lan.mu.Lock()
	defer m.lan.mu.Unlock()
	m.address = address
}

func configure(address netip.Addr) error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	request, badName := unix.NewIfreq(deviceName)
	loopback, noLoopback := unix.NewIfreq("lo")
	if err := errors.Join(err, badName, noLoopback); err != nil {
		return err
	}
	err = errors.Join(
		request.SetInet4Addr(address.AsSlice()), unix.IoctlIfreq(socket, unix.SIOCSIFADDR, request),
		request.SetInet4Addr([]byte{255, 255, 255, 0}), unix.IoctlIfreq(socket, unix.SIOCSIFNETMASK, request))
	request.SetUint16(unix.IFF_UP | unix.IFF_MULTICAST)
	loopback.SetUint16(unix.IFF_UP)
	return errors.Join(err, unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request), unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, loopback), unix.Close(socket))
}

func (m *machine) transmit() {
	const ipv4Header = 20
	for {
		data := make([]byte, 2048)
		length, err := m.device.Read(data)
		if err != nil {
			return
		}
		if length >= ipv4Header && data[0]>>4 == 4 {
			m.lan.forward(m, netip.AddrFrom4([4]byte(data[16:ipv4Header])), data[:length])
		}
	}
}

func (l *lan) forward(from *machine, to netip.Addr, data []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sent++
	for _, m := range l.machines {
		if m != from && (m.address == to || to.IsMulticast()) && rand.Float64() >= l.loss {
			m.arrives <- packet{data, time.Now().Add(l.delay)}
		}
	}
}

func (m *machine) deliver() {
	for p := range m.arrives {
		time.Sleep(time.Until(p.due))
		_, _ = m.device.Write(p.data) // A packet may be lost.
	}
}

// set delays every packet, and loses a share of them. A loss of 1 is a partition.
func (l *lan) set(delay time.Duration, loss float64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.delay, l.loss = delay, loss
}

func (l *lan) packets() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.sent
}

// console runs the program on the machine.
func (m *machine) console(folder string, flags ...string) (p *process) {
	m.lan.t.Helper()
	m.do(func() { p = launch(m.lan.t, command(m.lan.t, folder, append(flags, "console")...)) })
	return p
}
