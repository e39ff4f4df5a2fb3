package assets

import _ "embed"

// Licences holds Rookery's licence, then those of all that is linked into it.
// `make licences` writes the file.
//
//go:embed LICENCES.txt
var Licences string
