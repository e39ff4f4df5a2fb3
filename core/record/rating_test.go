package record_test

import (
	"testing"

	"rookery/core/record"
)

func TestEveryStrengthComesBackFromItsStoredForm(t *testing.T) {
	for rating := record.MinRating; rating <= record.MaxRating; rating++ {
		if got := rating.Stored().Rating(); got != rating {
			t.Fatalf("%v comes back as %v", rating, got)
		}
	}
	for stored, want := range map[record.StoredRating]record.Rating{1: 400, 6: 1500, 12: 2250, 13: record.FullStrength, 1530: 1530} {
		if stored.Rating() != want || want.Stored() != stored {
			t.Errorf("%d is read as %v, and %v is stored as %d", stored, stored.Rating(), want, want.Stored())
		}
	}
}

func TestLevelsAndRatingsAreRead(t *testing.T) {
	level, levelErr := record.ParseLevel("12")
	rating, ratingErr := record.ParseRating("2600")
	if level != record.TopLevel || rating != record.MaxRating || levelErr != nil || ratingErr != nil {
		t.Errorf("got %d, %v and %v, %v", level, levelErr, rating, ratingErr)
	}
	for _, text := range []string{"0", "13", "399", "2601", "", "easy", "1.5"} {
		_, levelErr := record.ParseLevel(text)
		_, ratingErr := record.ParseRating(text)
		if levelErr == nil || ratingErr == nil {
			t.Errorf("%q gives %v and %v", text, levelErr, ratingErr)
		}
	}
}
