package theme

// The icons of training: a target, and three rising bars.
var (
	TrainIcon = icon("train", "M12 2a10 10 0 0 1 0 20a10 10 0 0 1 0-20ZM12 4a8 8 0 0 0 0 16a8 8 0 0 0 0-16Z"+
		"M12 6a6 6 0 0 1 0 12a6 6 0 0 1 0-12ZM12 8a4 4 0 0 0 0 8a4 4 0 0 0 0-8ZM12 10a2 2 0 0 1 0 4a2 2 0 0 1 0-4Z")
	ProgressIcon = icon("progress", "M4 13h4v7H4ZM10 9h4v11h-4ZM16 4h4v16h-4Z")
)
