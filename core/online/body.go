package online

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"
)

// itemBytes bounds one game, profile or list. The longest games take a fiftieth of it.
const itemBytes = 4 << 20

// body is an answer being read. It fails if the server falls silent, or sends more than is allowed.
type body struct {
	conn     *connection
	response *http.Response
	ctx      context.Context
	cancel   context.CancelCauseFunc
	silence  *time.Timer
	// allowed is how many more bytes may be read.
	allowed int
}

func newBody(ctx context.Context, conn *connection) *body {
	b := &body{conn: conn, allowed: itemBytes}
	b.ctx, b.cancel = context.WithCancelCause(ctx)
	b.silence = time.AfterFunc(conn.Timeout, func() { b.cancel(conn.failure(Stalled, nil)) })
	return b
}

func (b *body) Read(into []byte) (int, error) {
	if b.allowed <= 0 {
		return 0, b.conn.failure(Oversized, nil)
	}
	// Time spent on storing games is not the server's silence.
	b.silence.Reset(b.conn.Timeout)
	n, err := b.response.Body.Read(into[:min(len(into), b.allowed)])
	b.silence.Stop()
	b.allowed -= n
	if err != nil && !errors.Is(err, io.EOF) {
		err = b.interruption(err, CutOff)
	}
	return n, err
}

func (b *body) close() {
	_ = b.response.Body.Close() // It was only read.
	b.cancel(nil)
}

// interruption tells a cancel, a stall and a refused redirect from a failure of the network.
func (b *body) interruption(err error, otherwise Problem) error {
	for _, cause := range []error{context.Cause(b.ctx), err} {
		if known, ok := errors.AsType[*Error](cause); ok {
			return known
		}
	}
	if b.ctx.Err() != nil {
		return b.ctx.Err()
	}
	return b.conn.failure(otherwise, err)
}

func (b *body) decoder() *json.Decoder { return json.NewDecoder(b) }

// explain turns a decoder's error into an Error. It returns nil for nil.
func (b *body) explain(err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return b.interruption(err, CutOff)
	}
	return b.interruption(err, Malformed)
}
