package cli

import (
	"rookery/core/pgn"
	"rookery/ui/internal/text"
)

func chosenEncoding(given options) (pgn.Encoding, error) {
	if !given.has(encodingFlag) {
		return pgn.Encoding{}, nil
	}
	encoding, err := pgn.ParseEncoding(given.flags[encodingFlag])
	if err != nil {
		return encoding, mistakeIn("cli.unknown-encoding", given.flags[encodingFlag])
	}
	return encoding, nil
}

// warnOfWestern says in one line which files were read as Western because no encoding was chosen.
func (s system) warnOfWestern(files ...string) {
	if len(files) == 0 {
		return
	}
	named := text.OneLine(files[0])
	if len(files) > 1 {
		named = text.Format("cli.file-and-others", text.Args{"File": named, "Count": text.Number(len(files) - 1)})
	}
	s.warn(text.Format("cli.assumed-western", text.Args{"File": named}))
}
