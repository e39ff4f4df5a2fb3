package opponent

import (
	"context"
	"fmt"
	"maps"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/core/settings"
	"rookery/core/uci"
)

// MissingError reports a game whose engine is not among those added.
type MissingError struct{ Engine string }

func (e *MissingError) Error() string {
	return fmt.Sprintf("no engine named %q has been added", e.Engine)
}

// question is a worker's copy of all that it needs to find a reply.
type question struct {
	opponent record.Opponent
	added    settings.Engine // zero unless the opponent names one that is in the settings
	game     search.Game
	limits   search.Limits
}

// bench keeps the engine of one game from move to move. Only the seat's worker touches it.
type bench struct {
	level func(record.Level) search.Engine

	builtIn search.Engine
	client  *uci.Client
	started settings.Engine // what the client was started from
}

func (b *bench) answer(ctx context.Context, asked question) (board.Move, error) {
	mind, err := b.engineFor(ctx, asked)
	if err != nil {
		return board.NoMove, err
	}
	report, err := mind.Search(ctx, asked.game, asked.limits, nil)
	if err != nil {
		b.release() // The next try gets a fresh one.
	}
	return report.Move, err
}

func (b *bench) engineFor(ctx context.Context, asked question) (search.Engine, error) {
	switch added := asked.added; {
	case asked.opponent.Engine == "":
		if b.builtIn == nil {
			b.builtIn = b.level(asked.opponent.Level)
		}
		return b.builtIn, nil
	case added.Path == "":
		return nil, &MissingError{Engine: asked.opponent.Engine}
	case b.client != nil && added.Path == b.started.Path && maps.Equal(added.Options, b.started.Options):
		return b.client, nil
	default:
		return b.start(ctx, added)
	}
}

func (b *bench) start(ctx context.Context, added settings.Engine) (search.Engine, error) {
	b.release()
	client, err := uci.Start(ctx, uci.Program{Path: added.Path, Options: added.Options})
	if err != nil {
		return nil, err
	}
	b.client, b.started = client, added
	if err := client.NewGame(ctx); err != nil {
		b.release()
		return nil, err
	}
	return client, nil
}

func (b *bench) release() {
	if b.client != nil {
		_ = b.client.Close() // It cannot fail.
	}
	b.builtIn, b.client = nil, nil
}
