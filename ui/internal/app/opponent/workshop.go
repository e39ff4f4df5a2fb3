package opponent

import (
	"context"
	"log"
	"slices"

	"rookery/core/board"
	"rookery/core/settings"
	"rookery/core/uci"
)

// Workshop asks engines what they can do, without holding up the window.
type Workshop struct {
	settings        *settings.File
	asking, finding worker
}

// Profile is what a program has declared.
type Profile struct {
	Engine settings.Engine
	// Options are those that are the player's to set.
	Options []uci.Option
}

// NewWorkshop returns a workshop. Call Close at the end.
func NewWorkshop(file *settings.File, post Post) *Workshop {
	return &Workshop{settings: file, asking: worker{post: post}, finding: worker{post: post}}
}

// Examine runs a program for as long as it takes to introduce itself. It replaces
// an examination that is under way.
func (w *Workshop) Examine(path string, done func(Profile, error)) {
	w.asking.start(func(ctx context.Context) func() {
		profile, err := examine(ctx, path)
		return func() { done(profile, err) }
	})
}

// Cancel gives up the examination that is under way, if any.
func (w *Workshop) Cancel() { w.asking.stop() }

// FindStockfish adds an installed Stockfish, unless it has been added before.
// So it is run on one launch only, and stays away once removed.
func (w *Workshop) FindStockfish() {
	w.finding.start(func(context.Context) func() {
		path, found := uci.FindStockfish()
		return func() {
			if found && !w.settings.EverAdded(path) {
				w.addFound(path)
			}
		}
	})
}

func (w *Workshop) addFound(path string) {
	w.finding.start(func(ctx context.Context) func() {
		profile, err := examine(ctx, path)
		return func() {
			if err == nil && !w.settings.EverAdded(path) {
				err = w.settings.AddEngine(profile.Engine)
			}
			if err != nil {
				log.Printf("adding Stockfish: %v", err) // Nobody asked for it, so nobody is told.
			}
		}
	})
}

// Close returns when no engine is running.
func (w *Workshop) Close() {
	w.asking.close()
	w.finding.close()
}

func examine(ctx context.Context, path string) (Profile, error) {
	client, err := uci.Start(ctx, uci.Program{Path: path})
	if err != nil {
		return Profile{}, err
	}
	return Profile{
		Engine: settings.Engine{
			Name: client.Name(), Path: path,
			Rules: slices.DeleteFunc(board.AllRules(), func(rules board.Rules) bool { return !client.Plays(rules) }),
		},
		Options: slices.DeleteFunc(slices.Clone(client.Options()), notForThePlayer),
	}, client.Close()
}

// notForThePlayer includes Ponder, since no engine thinks on the player's turn.
func notForThePlayer(option uci.Option) bool {
	return option.Managed() || option.Kind == uci.Button || option.Name == "Ponder"
}
