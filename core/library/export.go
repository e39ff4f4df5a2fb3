package library

import (
	"io"
	"iter"
	"slices"

	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/store"
)

// Export writes rooms' games as PGN. It needs no library, and so has no notes.
func Export(w io.Writer, games ...store.Game) error {
	for i := range games {
		tree := record.TreeOf(games[i].Record)
		describe(tree, &games[i])
		if err := pgn.WriteTree(w, tree); err != nil {
			return err
		}
	}
	return nil
}

// eachRoom yields the games in the order stored, or why one cannot be read. An
// unsaved game takes the place of its stored form, or else comes last.
func eachRoom(from *store.Store, unsaved []store.Game) iter.Seq2[store.Game, error] {
	return func(yield func(store.Game, error) bool) {
		unsaved := slices.Clone(unsaved)
		rooms, err := from.Rooms()
		if err != nil && !yield(store.Game{}, err) {
			return
		}
		for _, room := range rooms {
			game, err := from.Load(room)
			// At another revision, another copy has played in it, and both are wanted.
			if at := slices.IndexFunc(unsaved, func(g store.Game) bool { return g.ID == game.ID && g.Revision == game.Revision }); at >= 0 {
				game = unsaved[at]
				unsaved = slices.Delete(unsaved, at, at+1)
			}
			if !yield(game, err) {
				return
			}
		}
		for _, game := range unsaved {
			if !yield(game, nil) {
				return
			}
		}
	}
}
