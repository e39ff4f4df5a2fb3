package ui

import (
	"rookery/ui/internal/screen"
	"rookery/ui/internal/screen/editor"
	"rookery/ui/internal/screen/games"
	"rookery/ui/internal/screen/help"
	"rookery/ui/internal/screen/insights"
	"rookery/ui/internal/screen/play"
	"rookery/ui/internal/screen/rating"
	"rookery/ui/internal/screen/study"
	"rookery/ui/internal/screen/train"
)

// screens lists every screen, in the order of the rail. The first is shown at launch.
var screens = []screen.Entry{
	play.Entry,
	play.ProposalEntry,
	play.OpeningsEntry,
	play.JoinEntry,
	rating.Entry,
	editor.Entry,
	games.Entry,
	study.Entry,
	train.Entry,
	train.RetryEntry,
	insights.Entry,
	train.PracticeEntry,
	help.Entry,
}
