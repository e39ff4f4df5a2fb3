package server

import (
	"fmt"
	"io"
	"strings"
	"sync"
)

// output keeps the lines of a search and the answers to commands whole, and remembers a failed write.
type output struct {
	mutex sync.Mutex
	to    io.Writer
	err   error
}

func (o *output) send(lines ...string) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.err == nil && len(lines) > 0 {
		_, o.err = io.WriteString(o.to, strings.Join(lines, "\n")+"\n")
	}
}

func (o *output) sendError(err error) { o.send(fmt.Sprintf("info string %.400s", err)) }

func (o *output) failure() error {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.err
}
