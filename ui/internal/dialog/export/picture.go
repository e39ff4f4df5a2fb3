package export

import (
	"bytes"
	"io"

	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/boardview"
)

// AskPicture lets the player save a board as a PNG.
func (e Exporter) AskPicture(snapshot boardview.Snapshot) {
	// Draw it now: the piece images may be used only on the window's goroutine.
	var picture bytes.Buffer
	drawErr := snapshot.WritePNG(&picture)
	e.newForm("rookery-board.png", Small(func(to io.Writer) error {
		if drawErr != nil {
			return drawErr
		}
		_, err := to.Write(picture.Bytes())
		return err
	}), (*job).toFile).show(text.Get("study.picture-title"), false)
}
