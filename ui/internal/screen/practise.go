package screen

import "rookery/core/train/mistakes"

// Practice is the copy of the Train screen that PractiseMistakes leads to.
const Practice Name = "practice"

// PractiseMistakes goes through some exercises once, and then goes back. The title says which they are.
type PractiseMistakes struct {
	Title string
	// Items must not be empty.
	Items []mistakes.Item
	// Own is set for the player's own mistakes, whose attempts count in the deck.
	Own bool
}

// Screen implements Route.
func (PractiseMistakes) Screen() Name { return Practice }

// PractiseReview is PractiseMistakes for those of the game that is being studied.
type PractiseReview PractiseMistakes

// Screen implements Route.
func (PractiseReview) Screen() Name { return Retry }
