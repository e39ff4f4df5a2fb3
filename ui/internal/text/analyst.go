package text

// Analyst names the engine behind an analysis or a review. The built-in one has the empty name.
func Analyst(name string) string {
	if name == "" {
		return Get("settings.analyst.built-in")
	}
	return OneLine(name)
}
