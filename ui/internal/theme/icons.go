package theme

import "fyne.io/fyne/v2"

// Icons that Fyne does not have.
var (
	FlipIcon   = icon("flip", "M8 3 12.5 8H9v9H7V8H3.5ZM16 21 11.5 16H15V7h2v9h3.5Z")
	ResignIcon = icon("resign", "M5 3h2v1h13l-3.5 5L20 14H7v7H5Z")
	BoardIcon  = icon("board", "M3 3h18v18H3ZM5 5v7h7V5ZM12 12v7h7v-7Z")
	HintIcon   = icon("hint", "M12 2C8.1 2 5.5 4.9 5.5 8.5 5.5 11 7 12.6 9 14.5V17h6v-2.5c2-1.9 3.5-3.5 3.5-6C18.5 4.9 15.9 2 12 2ZM9 18.5h6V20l-1.5 1.5h-3L9 20Z")
	DrawIcon   = icon("draw", "M5 8h14v2.5H5ZM5 13.5h14V16H5Z")
)

func icon(name, path string) fyne.Resource {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="` + path + `"/></svg>`
	return fyne.NewStaticResource(name+".svg", []byte(svg))
}

// The icons of training: a target, and three rising bars.
var (
	TrainIcon = icon("train", "M12 2a10 10 0 0 1 0 20a10 10 0 0 1 0-20ZM12 4a8 8 0 0 0 0 16a8 8 0 0 0 0-16Z"+
		"M12 6a6 6 0 0 1 0 12a6 6 0 0 1 0-12ZM12 8a4 4 0 0 0 0 8a4 4 0 0 0 0-8ZM12 10a2 2 0 0 1 0 4a2 2 0 0 1 0-4Z")
)
