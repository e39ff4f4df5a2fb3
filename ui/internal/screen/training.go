package screen

import (
	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
)

// ShowRepertoire shows a colour's repertoire in Train.
type ShowRepertoire struct{ Side board.Color }

// Screen implements Route.
func (ShowRepertoire) Screen() Name { return Train }

// ShowMistakes shows the player's mistakes in Train.
type ShowMistakes struct{}

// Screen implements Route.
func (ShowMistakes) Screen() Name { return Train }

// BeginLessons begins the first lessons, or goes on with them.
type BeginLessons struct{}

// Screen implements Route.
func (BeginLessons) Screen() Name { return Train }

// StudyLine opens a study after some moves from its start. The explorer then shows how to go on.
type StudyLine struct {
	Game   library.GameRef
	Moves  []board.Move
	Bottom board.Color
}

// Screen implements Route.
func (StudyLine) Screen() Name { return Study }

// AnalyseLine opens an analysis board with a game's moves, at one of them.
type AnalyseLine struct {
	Game   record.Record
	Ply    record.Ply
	Bottom board.Color
}

// Screen implements Route.
func (AnalyseLine) Screen() Name { return Study }

// PlayOut offers a game that begins with some moves, against the opponent that plays like a person.
type PlayOut struct {
	Moves record.Record
	Side  board.Color
	// Rating, unless zero, is the opponent's if the player has not chosen one.
	Rating record.Rating
}

// Screen implements Route.
func (PlayOut) Screen() Name { return Proposal }

// FirstGame starts a Standard game against the lowest level, with no clock.
type FirstGame struct{}

// Screen implements Route.
func (FirstGame) Screen() Name { return Play }
