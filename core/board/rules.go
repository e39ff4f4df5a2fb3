package board

import "fmt"

// Rules is one of the rule sets that a game can be played under.
type Rules uint8

const (
	// KingCapture lets a king stand attacked, has no castling or en passant,
	// and is won by taking the king.
	KingCapture Rules = iota
	// Standard is ordinary chess.
	Standard
	// Chess960 is ordinary chess from a shuffled back rank.
	Chess960
)

// AllRules lists the rule sets in the order that they are offered.
func AllRules() []Rules { return []Rules{KingCapture, Standard, Chess960} }

// String returns the name used in flags, settings and stored games.
func (r Rules) String() string {
	switch r {
	case KingCapture:
		return "king-capture"
	case Standard:
		return "standard"
	case Chess960:
		return "chess960"
	default:
		return fmt.Sprintf("rules(%d)", uint8(r))
	}
}

// RulesError reports a name that belongs to no rule set.
type RulesError struct{ Name string }

func (e *RulesError) Error() string {
	return fmt.Sprintf("unknown rules %q: use king-capture, standard or chess960", e.Name)
}

// ParseRules is the reverse of Rules.String.
func ParseRules(name string) (Rules, error) {
	for _, r := range AllRules() {
		if name == r.String() {
			return r, nil
		}
	}
	return KingCapture, &RulesError{Name: name}
}

// MarshalText writes the rule set's name.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rule set's name.
func (r *Rules) UnmarshalText(name []byte) (err error) {
	*r, err = ParseRules(string(name))
	return err
}
