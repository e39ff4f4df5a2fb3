package explain

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
)

// Reason says what is wrong with a move. Each kind sets the fields that it needs.
type Reason struct {
	Kind Kind
	// Effect is the tactic or the feature of the position that is to be named, if there is one.
	Effect
	// Ignored is set if the opponent threatened the same before the move.
	Ignored bool
	// Unguarded is set if the piece that moved, the Attacker, has left the Square on which a mate begins.
	Unguarded bool
	// SelfInflicted is set if the idea is the harm that the move does by itself.
	SelfInflicted bool
	// Mover is the side that played the move.
	Mover board.Color
	Rules board.Rules
	// Better is the move to prefer, and Purpose what that does.
	Better  Move
	Purpose Effect
	// Reply is what the reply does, if the idea is that the move made it possible.
	Reply Effect
	// Line demonstrates the reason, from the position before the move. It begins with the
	// move itself if that allowed something, and otherwise with the better move.
	Line []board.Move
	// Shapes show it on the board as it stands after the move. They give the
	// better move away only if Line begins with it.
	Shapes []record.Shape
	// ReplyShapes show what the move allowed once the reply is on the board too.
	ReplyShapes []record.Shape

	// First is the reply, or the better move if something is missed. Key is the move that makes the idea, which may be the same.
	First, Key Move
	// Won is what the side with the tactic takes in the line, and Lost what it gives up for that.
	// Even trades are left out, and the most valuable piece comes first.
	Won, Lost []board.Kind
	Proof     Proof
	// MateIn counts the winner's moves, the capture of a king among them.
	MateIn int
	// Draw is the rule that draws the game, if the line shows one.
	Draw record.Reason
}

// Idea is a pattern of tactics or a feature of strategy, such as "fork". What follows a dot tells its forms apart.
type Idea string

// Proof says how much of a gain holds against every defence.
type Proof uint8

// The gain is only that of the engine's line, or some material is won by force, or all of it.
const (
	InLine Proof = iota
	SomeForced
	AllForced
)

// Move is a move of a line, as it is written. The zero Move is none.
type Move struct {
	Number int
	Side   board.Color
	SAN    string
}

func moveOf(step tactics.Step) Move {
	return Move{step.Before.FullMove(), step.Mover(), step.Before.SAN(step.Move)}
}

// IsConcrete reports whether the reason is a tactic, material or the end of the game, and not a matter of judgement.
func (r Reason) IsConcrete() bool {
	return r.Kind != Unexplained && (len(r.Won) > 0 || !r.Idea.Theme().IsQuiet() || r.Kind == AllowsPerpetual)
}

// IsGross reports whether the move is a plain oversight, however the game stands: it allows a
// quick mate, gives a piece away, or misses a win at once.
func (r Reason) IsGross() bool {
	const quick = 2
	switch {
	case r.Kind.IsMiss():
		return r.Kind == missesKing || r.MateIn == 1
	case r.Kind == leavesKing, r.MateIn > 0:
		return r.MateIn <= quick
	default:
		return tactics.Pattern(r.Idea).IsCapture() && r.Kind != BadTrade && r.Targets[0].Piece.Kind() > board.Pawn && (len(r.Won) == 0 || r.Won[0] > board.Pawn)
	}
}
