package study

import (
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/insight"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

// storyCache keeps a story until the review, the tree or the side changes.
type storyCache struct {
	source storySource
	story  *insight.Story
}

type storySource struct {
	review *review.Review
	tree   *record.Tree
	side   board.Color
}

// tellStory gives a finished review its story: the player's, or else that of the side at the bottom.
func (s *Screen) tellStory() {
	model := &s.review.model
	if model.Review == nil || !model.MarksFinal() || len(model.Moves) != int(model.Review.Game.Len()) {
		return
	}
	source := storySource{model.Review, s.review.tree, s.board.Bottom()}
	if len(model.Own) == 1 {
		source.side = model.Own[0]
	}
	if s.story.source != source {
		s.story = storyCache{source, insight.StoryOf(source.tree, source.review, model.Moves, source.side)}
	}
	model.Story = s.story.story
	if model.Story != nil && model.At == 0 {
		game := search.GameOf(model.Review.Game)
		model.Opening, _, _ = strings.Cut(s.Opening(&game.Start, slices.Values(game.Moves)).Name, ":") // The header names the variation.
	}
}

// practiseStory goes through the game's mistakes of the kind that the story picks.
func (s *Screen) practiseStory() {
	model := s.review.model
	if model.Story == nil || len(model.Story.Practice) == 0 {
		return
	}
	var items []mistakes.Item
	for _, move := range model.Story.Practice {
		items = append(items, mistakes.Item{Exercise: mistakes.ExerciseOf(model.Review, move), Origin: s.cursor.study.Summary()})
	}
	s.Router.Go(screen.PractiseReview{Title: text.MistakeKind(items[0].Played.Reason.Kind), Items: items, Own: slices.Contains(model.Own, model.Story.Side)})
}
