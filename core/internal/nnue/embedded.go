package nnue

import (
	_ "embed"
	"sync"
)

//go:embed rookery.nnue
var embedded []byte

// Embedded returns the network that ships with the program. It is not read until the first call.
var Embedded = sync.OnceValue(func() *Network {
	network, err := Decode(embedded)
	if err != nil {
		panic("nnue: rookery.nnue does not fit this build: " + err.Error())
	}
	return network
})
