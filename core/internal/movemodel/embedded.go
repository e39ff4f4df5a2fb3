package movemodel

import (
	_ "embed"
	"sync"
)

//go:embed rookery.moves
var embedded []byte

// Embedded returns the model that ships with the program. It is not read until the first call.
var Embedded = sync.OnceValue(func() *Network {
	network, err := Decode(embedded)
	if err != nil {
		panic("movemodel: rookery.moves does not fit this build: " + err.Error())
	}
	return network
})
