package settings

import (
	"slices"
	"strings"
)

// HasOwnName reports whether a name is one of the player's own, in any letter case.
func (s *Settings) HasOwnName(name string) bool {
	return name != "" && slices.ContainsFunc(strings.Split(s.OwnNames, "\n"), func(line string) bool { return strings.EqualFold(strings.TrimSpace(line), name) })
}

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
