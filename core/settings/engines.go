package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/search"
)

// The engines have a file of their own, so that they survive damaged settings.
const enginesFileName = "engines.json"

// Seconds is a time as the files write it.
type Seconds float64

// Engine is a UCI engine that has been added.
type Engine struct {
	// Name is how rooms refer to the engine, so no two share one.
	Name  string        `json:"name"`
	Path  string        `json:"path"`
	Rules []board.Rules `json:"rules"`
	// Options holds those that differ from the engine's defaults.
	Options map[string]string `json:"options,omitempty"`
	// SecondsPerMove is its time for each move of a game without a clock.
	SecondsPerMove Seconds `json:"thinks,omitempty"`
	// Nodes and Depth, unless zero, limit its search for each move of any game.
	Nodes search.Nodes `json:"nodes,omitempty"`
	Depth search.Depth `json:"depth,omitempty"`
}

// Plays reports whether the engine knows a rule set.
func (e Engine) Plays(rules board.Rules) bool { return slices.Contains(e.Rules, rules) }

// MoveTime returns SecondsPerMove, or one second if it is not set.
func (e Engine) MoveTime() time.Duration {
	if e.SecondsPerMove <= 0 {
		return time.Second
	}
	return time.Duration(float64(e.SecondsPerMove) * float64(time.Second))
}

func (e Engine) clone() Engine {
	e.Rules, e.Options = slices.Clone(e.Rules), maps.Clone(e.Options)
	return e
}

type engineList struct {
	Engines []Engine `json:"engines"`
	// Known holds every path that was ever added, so a removed engine is not found again.
	Known []string `json:"known"`
}

func (l *engineList) index(name string) int {
	return slices.IndexFunc(l.Engines, func(e Engine) bool { return e.Name == name })
}

func (l *engineList) add(engine Engine) {
	if !slices.Contains(l.Known, engine.Path) {
		l.Known = append(l.Known, engine.Path)
	}
	l.Engines = append(l.Engines, engine.clone())
}

// Engines returns the added engines, in the order added.
func (f *File) Engines() []Engine {
	var engines []Engine
	for _, engine := range f.added.Engines {
		engines = append(engines, engine.clone())
	}
	return engines
}

// Engine returns the added engine with a name, and false if there is none.
func (f *File) Engine(name string) (Engine, bool) {
	if at := f.added.index(name); at >= 0 {
		return f.added.Engines[at].clone(), true
	}
	return Engine{}, false
}

// EverAdded reports whether a program is among the engines, or has been removed from them.
func (f *File) EverAdded(path string) bool { return slices.Contains(f.added.Known, path) }

// FreeEngineName returns a name, with a number after it if an engine has it.
func (f *File) FreeEngineName(wanted string) string {
	name := wanted
	for n := 2; f.added.index(name) >= 0; n++ {
		name = fmt.Sprintf("%s (%d)", wanted, n)
	}
	return name
}

// AddEngine adds an engine, with a number after its name if that is taken.
func (f *File) AddEngine(engine Engine) error {
	f.mergeStoredEngines()
	engine.Name = f.FreeEngineName(engine.Name)
	f.added.add(engine)
	return f.enginesChanged()
}

// UpdateEngine replaces the engine that has the same name, if it is still there.
func (f *File) UpdateEngine(engine Engine) error {
	f.mergeStoredEngines()
	if at := f.added.index(engine.Name); at >= 0 {
		f.added.Engines[at] = engine.clone()
	}
	return f.enginesChanged()
}

// RemoveEngine forgets an engine. Its program is left alone. If it was the analyst, the built-in engine takes over.
func (f *File) RemoveEngine(name string) error {
	f.mergeStoredEngines()
	f.added.Engines = slices.DeleteFunc(f.added.Engines, func(e Engine) bool { return e.Name == name })
	f.removed = append(f.removed, name)
	err := f.enginesChanged()
	if f.current.AnalysisEngine != name {
		return err
	}
	return cmp.Or(err, f.Update(func(s *Settings) { s.AnalysisEngine = "" }))
}

// mergeStoredEngines adds the engines that another process has saved, so that saving does not drop them.
func (f *File) mergeStoredEngines() {
	for _, engine := range readEngines(f.folder).Engines {
		if f.added.index(engine.Name) < 0 && !slices.Contains(f.removed, engine.Name) {
			f.added.add(engine)
		}
	}
}

func (f *File) enginesChanged() error {
	f.onChange(f.current)
	if err := writeJSON(f.folder, enginesFileName, &f.added); err != nil {
		return fmt.Errorf("saving engines: %w", err)
	}
	return nil
}

func readEngines(folder string) engineList {
	var list engineList
	if readJSON(folder, enginesFileName, &list) != nil {
		return engineList{}
	}
	list.Engines = slices.DeleteFunc(list.Engines, func(e Engine) bool { return e.Name == "" || e.Path == "" })
	return list
}
