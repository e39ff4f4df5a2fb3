package screen

// Paster is a Screen that has its own use for some pasted text.
type Paster interface {
	// Paste reports whether the screen has taken the text. What it leaves is imported.
	Paste(content string) bool
}

// Pastes offers pasted text to a screen, and reports whether that has taken it.
func Pastes(s Screen, content string) bool {
	paster, ok := s.(Paster)
	return ok && paster.Paste(content)
}
