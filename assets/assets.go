// Package assets embeds the pictures and words that ship inside the program.
package assets

import "embed"

// Pieces holds pieces/wK.svg to pieces/bP.svg.
//
//go:embed pieces/*.svg
var Pieces embed.FS

// Icon is the window's icon, as a PNG.
//
//go:embed icon-small.png
var Icon []byte

// Translations holds translations/LANGUAGE/*.json.
//
//go:embed translations
var Translations embed.FS
