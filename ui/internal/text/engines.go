package text

import (
	"errors"
	"io/fs"
	"path/filepath"

	"rookery/core/uci"
	"rookery/ui/internal/app/opponent"
)

//nolint:errorlint // Explain does the unwrapping.
func (c *Catalogue) explainEngine(err error) string {
	about := func(key Key, engine string) string { return c.Format(key, Args{"Engine": OneLine(engine)}) }
	switch e := err.(type) {
	case *uci.StartError:
		if errors.Is(e.Cause, fs.ErrNotExist) {
			return c.Format("engine-error.no-file", Args{"File": Quote(filepath.Base(e.Path))})
		}
		return c.Format("engine-error.cannot-start", Args{"File": Quote(filepath.Base(e.Path))})
	case *uci.NotEngineError:
		return c.Format("engine-error.no-engine", Args{"File": Quote(filepath.Base(e.Path))})
	case *uci.HangError:
		return about("engine-error.hangs", e.Engine)
	case *uci.DiedError:
		return about("engine-error.died", e.Engine)
	case *uci.FloodError:
		return about("engine-error.floods", e.Engine)
	case *uci.IllegalMoveError:
		return c.Format("engine-error.illegal-move", Args{"Engine": OneLine(e.Engine), "Move": Quote(e.Move)})
	case *uci.RulesError:
		return c.Format("engine-error.rules", Args{"Engine": OneLine(e.Engine), "Rules": c.Get("rules." + Key(e.Rules.String()))})
	case *uci.OptionError:
		return c.Format("engine-error.option", Args{"Option": OneLine(e.Name), "Value": Quote(e.Value)})
	case *opponent.MissingError:
		return about("engine-error.missing", e.Engine)
	}
	return ""
}
