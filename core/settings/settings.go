// Package settings remembers what the player chose, for both front ends.
package settings

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
)

// Palette names a pair of square colours.
type Palette string

// The board's colours.
const (
	Walnut       Palette = "walnut"
	Moss         Palette = "moss"
	Slate        Palette = "slate"
	HighContrast Palette = "high-contrast"
)

// Palettes lists the board colours in the order that they are offered.
func Palettes() []Palette { return []Palette{Walnut, Moss, Slate, HighContrast} }

// Language is the language that Rookery speaks.
type Language string

// The languages. SystemLanguage follows the system's.
const (
	SystemLanguage Language = "system"
	English        Language = "en"
	Korean         Language = "ko"
)

// Languages lists the choices of language in the order that they are offered.
func Languages() []Language { return []Language{SystemLanguage, English, Korean} }

// Appearance says whether the window is light or dark.
type Appearance string

// The appearances. SystemAppearance follows the system's.
const (
	SystemAppearance Appearance = "system"
	Light            Appearance = "light"
	Dark             Appearance = "dark"
)

// Appearances lists the appearances in the order that they are offered.
func Appearances() []Appearance { return []Appearance{SystemAppearance, Light, Dark} }

// ExportContent says how much of a game the window exports or copies.
type ExportContent string

// The contents. Each has all that the one before it has.
const (
	MovesOnly  ExportContent = "moves"
	WithNotes  ExportContent = "notes"
	WithReview ExportContent = "review"
)

// ExportContents lists the contents in the order that they are offered.
func ExportContents() []ExportContent { return []ExportContent{MovesOnly, WithNotes, WithReview} }

// MaxAnalysisLines is the most lines that analysis shows.
const MaxAnalysisLines = 5

// WindowSize is the window's size in Fyne's units, which do not depend on the screen's density.
type WindowSize struct {
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
}

// Plausible reports whether a window could be this size.
func (w WindowSize) Plausible() bool {
	const smallest, largest = 200, 16384
	return min(w.Width, w.Height) >= smallest && max(w.Width, w.Height) <= largest
}

// Settings is everything that is remembered between launches, games apart.
type Settings struct {
	Rules       board.Rules `json:"rules"`
	Opponent    Opponent    `json:"opponent"`
	Clock       Clock       `json:"clock"`
	Language    Language    `json:"language"`
	Appearance  Appearance  `json:"appearance"`
	Palette     Palette     `json:"palette"`
	Sound       bool        `json:"sound"`
	Animation   bool        `json:"animation"`
	Coordinates bool        `json:"coordinates"`
	MoveMarks   bool        `json:"moveMarks"`
	Window      WindowSize  `json:"window"`
	// ExportFolder is where games were last exported to, if anywhere.
	ExportFolder string `json:"exportFolder"`
	// ExportContent is what was last chosen for an export or a copy.
	ExportContent ExportContent `json:"exportContent"`
	// OpenFolder is where a file was last chosen, if anywhere.
	OpenFolder string `json:"openFolder"`
	// AnalysisEngine names the added engine that analyses and reviews. Empty means the built-in one.
	AnalysisEngine string `json:"analyst"`
	// Analysis is true while the engine is switched on in study.
	Analysis bool `json:"analysis"`
	// AnalysisLines is how many of the best lines analysis shows, from 1 to MaxAnalysisLines.
	AnalysisLines int `json:"analysisLines"`
	// PeopleRating is that of the people whose moves analysis predicts. Zero is the player's own.
	PeopleRating record.Rating `json:"peopleRating"`
	// OwnNames holds the names under which the player appears in games, one on each line.
	OwnNames string `json:"ownNames"`
	// Name is what a friend at another computer sees.
	Name string `json:"name"`
}

// Defaults returns the settings of a first launch.
func Defaults() Settings {
	return Settings{
		Rules: board.KingCapture, Language: SystemLanguage, Appearance: SystemAppearance, Palette: Walnut,
		Sound: true, Animation: true, Coordinates: true, MoveMarks: true,
		ExportContent: WithReview, AnalysisLines: 3,
		Opponent: Opponent{Strength: record.Level(2).Rating().Stored(), Colour: AsWhite},
		Window:   WindowSize{Width: 1000, Height: 700},
	}
}

func (s *Settings) valid() bool {
	return slices.Contains(Languages(), s.Language) && slices.Contains(Appearances(), s.Appearance) &&
		slices.Contains(Palettes(), s.Palette) && s.Window.Plausible() && s.Opponent.valid() &&
		slices.Contains(ExportContents(), s.ExportContent) && s.AnalysisLines >= 1 && s.AnalysisLines <= MaxAnalysisLines &&
		(s.PeopleRating == 0 || s.PeopleRating == s.PeopleRating.Playable())
}
