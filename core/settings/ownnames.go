package settings

import (
	"slices"
	"strings"
)

// SetOwnName adds a name to the player's own, or takes it out. Letter case does not tell names apart.
func (s *Settings) SetOwnName(name string, own bool) {
	lines := strings.Split(s.OwnNames, "\n")
	same := func(line string) bool { return strings.EqualFold(strings.TrimSpace(line), name) }
	switch {
	case !own:
		s.OwnNames = strings.Join(slices.DeleteFunc(lines, same), "\n")
	case !slices.ContainsFunc(lines, same):
		s.OwnNames = strings.TrimPrefix(withLines(s.OwnNames, name), "\n")
	}
}
