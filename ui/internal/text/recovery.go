package text

import (
	"rookery/core/recovery"
)

// RecoveryOffer says what an earlier run could not save. It is empty if there is nothing.
func RecoveryOffer(offer recovery.Offer) string {
	var told []string
	if offer.Games > 0 {
		told = append(told, Count("recovery.games", offer.Games))
	}
	if offer.Studies > 0 {
		told = append(told, Count("recovery.studies", offer.Studies))
	}
	for _, path := range offer.Damaged {
		told = append(told, Format("recovery.damaged", Args{"Path": OneLine(path)}))
	}
	return sentences(told...)
}

// RecoveryKept says where unsaved work is, and when it comes back.
func RecoveryKept(folder string) string {
	return Format("recovery.kept", Args{"Folder": OneLine(folder)})
}
