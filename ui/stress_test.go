package ui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"rookery/core/library"
	"rookery/core/online/onlinetest"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/core/uci/ucitest"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/platform/language"
	"rookery/ui/internal/uitest"
)

var (
	stressSeed  = flag.Uint64("stress.seed", 1, "the seed of TestRandomActions")
	stressSteps = flag.Int("stress.steps", 60, "how many actions TestRandomActions does")
)

// stallAfter is long because it only bounds a test that has already failed.
const stallAfter = 2 * time.Minute

// stress is a player who does things at random, with real workers behind the window.
type stress struct {
	driver
	random     *rand.Rand
	posted     *apptest.Queue
	working    atomic.Int32 // tasks under way
	watchdog   *time.Timer
	enginePath string
	// friend is another computer, with no window.
	friend *apptest.Program
	// site stands in for Lichess and Chess.com, and has siteGames.
	site      *onlinetest.Server
	siteGames []onlinetest.Game
	backups   []madeBackup
	// serial makes each new name unique.
	serial int

	// The second connections, which see only what has been stored.
	storedRooms *store.Store
	storedGames *library.Library

	diary   chan string // the last gestures; a channel, because the watchdog reads it
	effects map[string]int
}

// The seed fixes the choices but not when the workers answer, so a failure may take several runs to come back.
func TestRandomActions(t *testing.T) {
	t.Logf("seed %d", *stressSeed)
	earlier := goleak.IgnoreCurrent()
	t.Cleanup(func() {
		goleak.VerifyNone(t, earlier)
		uitest.WantNoChildren(t)
	})
	s := newStress(t)
	defer s.closeWindow()

	var deck []action
	for _, a := range actions {
		deck = append(deck, slices.Repeat([]action{a}, a.weight)...)
	}
	for range *stressSteps {
		s.perform(oneOf(s, deck))
	}
	// Chance may have left an action out, or given it nothing to act on.
	const tries = 40
	for _, a := range actions {
		for try := 0; s.effects[a.name] == 0; try++ {
			if try == tries {
				t.Fatalf("%q never took effect; the window says %q", a.name, uitest.WordsIn(s.Front()))
			}
			if try > 0 {
				s.startWithFriend(false)
			}
			s.perform(a)
		}
	}
	t.Logf("took effect: %v", s.effects)
}

func newStress(t *testing.T) *stress {
	t.Setenv("GORACE", "atexit_sleep_ms=0") // An engine is this binary, which would linger for a second.
	folder := t.TempDir()
	s := &stress{
		random: rand.New(rand.NewPCG(*stressSeed, 0)), posted: &apptest.Queue{}, enginePath: ucitest.File(t, ucitest.Healthy),
		storedRooms: store.New(folder), storedGames: library.New(folder), site: onlinetest.New(t),
		diary: make(chan string, 40), effects: map[string]int{},
	}
	s.watchdog = time.AfterFunc(stallAfter, func() {
		debug.SetTraceback("all")
		panic("stalled; " + s.lastGestures())
	})
	t.Cleanup(func() {
		s.watchdog.Stop()
		language.Apply(settings.English)
		apptest.Must(t, s.storedRooms.Close())
		s.storedGames.Close()
		if t.Failed() {
			t.Log(s.lastGestures())
		}
	})

	s.driver = openWindow(t, folder, func(config *app.Config) {
		config.Engines, config.FirstPass = opponent.RealEngines(), time.Millisecond
		config.Engines.ReplyDelay, config.Online = 0, s.site.Config()
		// The timers of Tasks stay the test's, since the clock is.
		config.EngineTasks, config.Tasks.Go, config.Tasks.Post = task.Real(s.posted.Post), s.startTask, s.posted.Post
	})
	s.friend = apptest.Open(t, t.TempDir(), func(config *app.Config) { config.EngineTasks = task.Real(s.posted.Post) })
	s.set(func(chosen *settings.Settings) { chosen.ExportFolder, chosen.OpenFolder = t.TempDir(), t.TempDir() })
	return s
}

// closeWindow leaves the workers in the middle of whatever they are doing.
func (s *stress) closeWindow() {
	if cause := recover(); cause != nil {
		s.t.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
	s.window.stopped()
	s.shutDown()
}

func (s *stress) perform(a action) {
	s.watchdog.Reset(stallAfter)
	s.note("— " + a.name)
	if a.do(s) {
		s.effects[a.name]++
	}
	s.check()
}

// gesture does one thing with the mouse or the keys. Answers that are waiting may or may not arrive before the next.
func (s *stress) gesture(what string, do func()) {
	s.note(what)
	do()
	if s.chance(3) {
		s.deliver()
	}
}

func (s *stress) deliver() {
	if delivered := s.posted.Deliver(); delivered > 0 {
		s.note(fmt.Sprint(delivered, " answers arrive"))
		s.check()
	}
}

// await leaves it to the watchdog to give up.
func (s *stress) await(what string, done func() bool) {
	for s.note("await " + what); !done(); s.deliver() {
		time.Sleep(5 * time.Millisecond)
	}
}

func (s *stress) startTask(work func()) {
	s.working.Add(1)
	go func() {
		defer s.working.Add(-1)
		work()
	}()
}

// settled reports whether every task has ended, and been heard.
func (s *stress) settled() bool { return s.working.Load() == 0 && s.posted.Empty() }

func (s *stress) settle() { s.await("the tasks", s.settled) }

// newName returns one word that nothing else has.
func (s *stress) newName(stem string) string {
	s.serial++
	return fmt.Sprintf("%s%05d", stem, s.serial)
}

func (s *stress) note(what string) {
	if len(s.diary) == cap(s.diary) {
		<-s.diary
	}
	s.diary <- what
}

func (s *stress) lastGestures() string {
	lines := []string{fmt.Sprintf("seed %d, after:", *stressSeed)}
	for len(s.diary) > 0 {
		lines = append(lines, <-s.diary)
	}
	return strings.Join(lines, "\n\t")
}

func (s *stress) chance(oneIn int) bool { return s.random.IntN(oneIn) == 0 }

func oneOf[T any](s *stress, options []T) T { return options[s.random.IntN(len(options))] }
