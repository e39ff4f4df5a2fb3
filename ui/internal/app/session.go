// Package app is the application without its user interface. The Session opens the data
// folder, runs the workers and does whatever follows from a change. The window and the
// console call it and subscribe to it. Nothing here knows Fyne.
package app

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"time"

	"rookery/core/clock"
	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/recovery"
	"rookery/core/remote"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/analysis"
	"rookery/ui/internal/app/importqueue"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/app/reviewqueue"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/text"
)

// Config is what a Session needs from its surroundings.
type Config struct {
	DataFolder string
	// SpareFolders take the work that cannot be saved, if the data folder does not.
	SpareFolders []string
	Now          clock.Source
	// Tasks runs storage work and timers, and EngineTasks whatever waits for an engine.
	// They differ only in tests, which do the first at once while a scripted engine thinks.
	Tasks, EngineTasks task.Scheduler
	Engines            opponent.Engines
	// FirstPass is how long a review first looks at each position. Zero is the default.
	FirstPass time.Duration
	// SaveRetry is the time between tries at saving a game that could not be saved.
	SaveRetry time.Duration
	// Online says how the sites are reached. By default they are not, so that no test can.
	Online online.Config
	// HostAddress is where a new shared room listens, as in remote.Config.
	HostAddress string
}

// DefaultConfig returns the real clock, goroutines and engines. Post has the goroutine
// that owns the Session call a function.
func DefaultConfig(dataFolder string, post func(func())) Config {
	return Config{
		DataFolder: dataFolder, SpareFolders: recovery.SpareFolders(), Now: clock.System(),
		Tasks: task.Real(post), EngineTasks: task.Real(post), Engines: opponent.RealEngines(), SaveRetry: 5 * time.Second,
		HostAddress: os.Getenv("ROOKERY_HOST"),
	}
}

// Session is one run of the program on a data folder. It belongs to one goroutine, on
// which it also calls its subscribers. It reads and starts nothing until it is asked to.
type Session struct {
	Config Config
	Tasks  *task.Runner

	Room     *room.Room
	Settings *settings.File
	Library  *library.Library
	Online   *online.Client
	Recovery *recovery.Files
	Games    *Games
	Computer *opponent.ComputerPlayer
	Remote   *remote.Player
	Analyser *analysis.Analyser
	People   *analysis.People
	Reviews  *reviewqueue.Queue
	Imports  *importqueue.Queue
	Prober   *EngineProber
	Attempts *Attempts
	Jobs     *Jobs

	Events

	store       *store.Store
	engineTasks *task.Runner
	timers      timers
	visibility  Visibility
	// pausedHidden is the game whose clock was paused because it went out of sight.
	pausedHidden store.ID
	study        *library.Study
	// lastBoard is the latest study that had moves while it was an analysis board.
	lastBoard  *library.Study
	boardTimer task.Latest
	storage    storageState
	openings   openingsState
	batch      batchState
	// ratings is nil until it is read, and again once it may have changed.
	ratings *RatingHistory
	// helped is the last room that NoteHelp was told of, which is as often as an analysis is drawn.
	helped store.ID
	// accounts is nil until they are read, and again once they may have changed.
	accounts *[]online.Account
}

// Events is what can be subscribed to.
type Events struct {
	RoomChanged, ClockTicked Event
	// ComputerChanged is for an engine's failure, a hint, or a draw offered or declined.
	ComputerChanged Event
	// ComputerMoved has the room's answer to each move of the computer.
	ComputerMoved Topic[error]
	// RemoteChanged is for the connection of a shared room, and its offers. RemoteMoved is
	// for each change that the other computer has made to the game, before a premove answers it.
	RemoteChanged, RemoteMoved Event
	// Refused has each error of the room that no caller was waiting for.
	Refused Topic[error]

	// SettingsChanged is for a setting that screens show. The other three have events of their own.
	SettingsChanged, LanguageChanged, AppearanceChanged, SoundChanged Event

	// GamesChanged says that a list of games, or the explorer, is out of date.
	GamesChanged Event
	// StorageChanged is for damage that was found or dismissed, and for a restore that starts or ends.
	StorageChanged Event
	// Flushing asks for whatever is being typed to be stored now.
	Flushing Event

	AnalysisChanged, OpeningsLoaded Event
	// ReviewsChanged is for any progress. ReviewStored is for what Train and the lists go by.
	ReviewsChanged, ReviewStored Event
	// BatchEnded has the latest failure among games that were reviewed together, or nil.
	BatchEnded Topic[error]

	// AccountsChanged is for an online account that was fetched or forgotten.
	AccountsChanged            Event
	ImportAsked, ImportChanged Event
	ImportEnded                Topic[importqueue.Outcome]
	EncodingAsked              Topic[importqueue.EncodingQuestion]

	AttemptsChanged, JobChanged Event
	JobEnded                    Topic[JobResult]
}

// Open returns a Session in the Init state. Call Close at the end.
func Open(config Config) *Session {
	s := &Session{
		Config: config, Tasks: task.NewRunner(config.Tasks), engineTasks: task.NewRunner(config.EngineTasks),
		store: store.New(config.DataFolder), Settings: settings.Open(config.DataFolder),
		Library: library.New(config.DataFolder), Recovery: recovery.New(config.DataFolder, config.SpareFolders),
	}
	s.Room, s.Games = room.New(s.store, config.Now), &Games{session: s, stale: true}
	s.Computer = opponent.New(opponent.Config{
		Room: s.Room, Settings: s.Settings, Tasks: s.engineTasks, Engines: config.Engines, OwnRating: s.OwnRating,
		Changed: s.ComputerChanged.Publish, Moved: s.ComputerMoved.Publish, Refused: s.Report,
	})
	s.Remote = remote.New(remote.Config{
		Room: s.Room, Folder: config.DataFolder, Address: config.HostAddress, Now: config.Now, Name: s.Name,
		Post: s.engineTasks.Post, Changed: s.RemoteChanged.Publish, Received: s.remoteMoved, Refused: s.Report,
	})
	s.Analyser = analysis.New(s.engineTasks, s.AnalysisChanged.Publish)
	s.People = analysis.NewPeople(s.engineTasks, s.AnalysisChanged.Publish)
	s.Reviews = reviewqueue.New(reviewqueue.Config{
		Library: s.Library, Settings: s.Settings, Scheduler: config.EngineTasks, Changed: s.reviewsChanged, FirstPass: config.FirstPass,
	})
	s.Online = &online.Client{Config: config.Online, Folder: config.DataFolder, Library: s.Library}
	s.Imports = &importqueue.Queue{
		Library: s.Library, Online: s.Online, Tasks: s.Tasks,
		OnProgress: s.ImportChanged.Publish, OnQuestion: s.EncodingAsked.Publish, OnDone: s.importEnded,
	}
	s.Prober = &EngineProber{settings: s.Settings, tasks: s.engineTasks}
	s.Attempts, s.Jobs = &Attempts{session: s}, &Jobs{session: s}

	s.Library.DescribeMove = text.MoveComment
	// A repair may be reported on this very goroutine, which must not wait for itself.
	repaired := s.engineTasks.Throttle(context.Background())
	s.Library.OnRepair(func() { repaired.Post(s.libraryChanged) })
	s.Room.OnUnsaved(s.Recovery.KeepGames)
	s.Room.OnChange(s.roomChanged)
	s.Settings.OnChange(s.settingsChanged)
	s.StorageChanged.Subscribe(context.Background(), func() { s.accounts, s.ratings = nil, nil }) // A restore or another copy may add some.
	return s
}

// roomChanged is everything that follows from a move, or any other change of the room.
func (s *Session) roomChanged() {
	if !s.Room.Running() {
		s.ratings = nil
	}
	s.Computer.Follow()
	s.Remote.Follow()
	s.adjustTimers()
	s.holdReviews()
	s.RoomChanged.Publish()
	s.CheckStorage()
	s.Games.roomsChanged()
	s.pauseIfHidden() // The computer's first reply starts the clock.
}

func (s *Session) settingsChanged(before settings.Settings) {
	// Each update changes one thing.
	switch now := s.Settings.Current(); {
	case now.Window != before.Window, now.Clock != before.Clock, now.OwnNames != before.OwnNames, now.Name != before.Name,
		now.ExportFolder != before.ExportFolder, now.OpenFolder != before.OpenFolder:
		// Only the control that set one of these shows it.
	case now.Language != before.Language:
		s.LanguageChanged.Publish()
	case now.Appearance != before.Appearance:
		s.AppearanceChanged.Publish()
	case now.Sound != before.Sound:
		s.SoundChanged.Publish()
	default:
		s.SettingsChanged.Publish()
	}
}

// Import queues files and pasted text, however they arrive.
func (s *Session) Import(items ...importqueue.Item) {
	s.ImportAsked.Publish()
	s.Imports.Add(items...)
}

func (s *Session) importEnded(outcome importqueue.Outcome) {
	s.fetchesEnded(&outcome)
	s.libraryChanged()
	s.ImportEnded.Publish(outcome)
}

func (s *Session) libraryChanged() {
	s.CheckStorage()
	s.GamesChanged.Publish()
}

// Report publishes an error of the room as Refused. It does nothing for nil.
func (s *Session) Report(err error) {
	if err != nil {
		s.Refused.Publish(err)
		s.CheckStorage()
	}
}

// UnsavedError reports that a Session was closed with games that are not in the database.
type UnsavedError struct {
	Games []store.Game
	Cause error
	// KeptIn is the folder that has a copy of all unsaved work, or is empty.
	KeptIn string
}

func (e *UnsavedError) Error() string {
	return fmt.Sprintf("%d games are not saved: %v", len(e.Games), e.Cause)
}

// Close stops the workers, which keep what they have finished, and closes the
// databases. It returns when no engine is running. The error may be an *UnsavedError.
func (s *Session) Close() error {
	s.Flush()
	s.Events = Events{}
	s.Room.OnChange(func() {})
	s.Remote.Close()
	s.Computer.Stop()
	s.Analyser.Stop()
	s.People.Stop()
	s.Reviews.Close()
	s.engineTasks.Close()
	s.Tasks.Close()
	s.Attempts.close()
	s.rememberBoard()
	s.Library.Close()
	defer s.Recovery.Close()
	var unsaved error
	if cause := s.Room.Close(); cause != nil {
		unsaved = &UnsavedError{Games: s.Room.Unsaved(), Cause: cause, KeptIn: s.RecoveryFolder()}
	}
	return cmp.Or(unsaved, s.store.Close())
}
