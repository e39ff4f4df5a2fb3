package pgn

import (
	"errors"
	"io"
)

// Read calls each for every game of a text in turn, on the caller's goroutine.
// The Parsed and its Tree are valid only during the call. An error from each
// ends the reading, and is returned as it is.
func Read(text io.Reader, as Encoding, each func(*Parsed) error) error {
	var parser Parser
	for splitter := NewSplitter(text, as); ; {
		chunk, err := splitter.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		parser.Parse(chunk, func(game *Parsed) {
			if err == nil {
				err = each(game)
			}
		})
		if err != nil {
			return err
		}
	}
}
