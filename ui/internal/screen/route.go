package screen

import (
	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
	"rookery/core/train/mistakes"
)

// Route says where to go, and what to show there.
type Route interface{ Screen() Name }

// Name names a screen. As a Route it shows that screen's usual view.
type Name string

// Screen implements Route.
func (n Name) Screen() Name { return n }

// The screens that others lead to.
const (
	Play     Name = "play"
	Editor   Name = "editor"
	Games    Name = "games"
	Study    Name = "study"
	Retry    Name = "retry"
	Train    Name = "train"
	Help     Name = "help"
	Insights Name = "insights"
	Rating   Name = "rating"
	Openings Name = "openings"
	Join     Name = "join"
)

// JoinInvited shows the Join screen with an invitation filled in.
type JoinInvited struct{ Invitation string }

// Screen implements Route.
func (JoinInvited) Screen() Name { return Join }

// Resume shows a screen exactly as it was, after a change of language or a route that failed.
type Resume struct{ Name }

// NextGame shows the Play screen with the next game's options open.
type NextGame struct{}

// Screen implements Route.
func (NextGame) Screen() Name { return Play }

// PlayFrom offers a game from a position, and starts it once the player has chosen side, opponent and clock.
type PlayFrom struct{ Position board.Position }

// Screen implements Route.
func (PlayFrom) Screen() Name { return Proposal }

// PlayOpening offers a game that begins with some moves.
type PlayOpening struct{ Moves record.Record }

// Screen implements Route.
func (PlayOpening) Screen() Name { return Proposal }

// EditFEN puts a FEN in the editor, which says what is wrong with it, if anything.
type EditFEN struct{ FEN string }

// Screen implements Route.
func (EditFEN) Screen() Name { return Editor }

// EditPosition opens the editor on a position, under its rules.
type EditPosition struct{ Position board.Position }

// Screen implements Route.
func (EditPosition) Screen() Name { return Editor }

// ListImport lists the games of one import, or all games if Source is 0.
type ListImport struct{ Source store.ImportID }

// Screen implements Route.
func (ListImport) Screen() Name { return Games }

// ListGames lists the games behind a figure. The title says which they are.
type ListGames struct {
	Title string
	Games *library.GameSet
	// OpenAt, unless nil, has the move at which to open some of them.
	OpenAt *map[library.GameRef]record.Ply
}

// PlyOf returns where to open one of the games.
func (l ListGames) PlyOf(game library.GameRef) record.Ply {
	if l.OpenAt == nil {
		return 0
	}
	return (*l.OpenAt)[game]
}

// Screen implements Route.
func (ListGames) Screen() Name { return Games }

// StudyGame opens a game for study.
type StudyGame struct {
	Game library.GameRef
	// At picks a position of the main line. Zero is the start.
	At board.Hash
	// Ply picks one by its place instead.
	Ply record.Ply
	// Bottom, unless nil, turns the board.
	Bottom *board.Color
	// Review starts or shows the game's review.
	Review bool
	// Enter lets the player enter and correct the moves that were played.
	Enter bool
}

// Screen implements Route.
func (StudyGame) Screen() Name { return Study }

// Analyse opens an analysis board.
type Analyse struct{ Start board.Position }

// Screen implements Route.
func (Analyse) Screen() Name { return Study }

// ExplorePlayer opens an analysis board, with the explorer on the games that a player had with one
// side. The empty name is the person at this board.
type ExplorePlayer struct {
	Name string
	Side board.Color
	// Moves, in UCI with spaces between them, lead from the usual start to the position to show.
	Moves string
	// These are as in a library.Query.
	From           library.Date
	MinElo, MaxElo library.Elo
}

// Screen implements Route.
func (ExplorePlayer) Screen() Name { return Study }

// RetryMistake lets the player look for a better move than one that a review has marked.
type RetryMistake struct {
	Exercise mistakes.Exercise
	Game     library.GameSummary
}

// Screen implements Route.
func (RetryMistake) Screen() Name { return Retry }

// ShowPlayer opens the page of the player with a name.
type ShowPlayer struct{ Name string }

// Screen implements Route.
func (ShowPlayer) Screen() Name { return Insights }

// About shows the version and the licences.
type About struct{}

// Screen implements Route.
func (About) Screen() Name { return Help }
