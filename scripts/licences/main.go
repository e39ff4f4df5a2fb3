// Licences writes assets/LICENCES.txt: the terms of all that is linked into
// Rookery on any system. Run it from the repository's root.
package main

import (
	"fmt"
	"os"
)

const output = "assets/LICENCES.txt"

func main() {
	text, err := document(".")
	if err == nil {
		err = os.WriteFile(output, []byte(text), 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "licences:", err)
		os.Exit(1)
	}
}
