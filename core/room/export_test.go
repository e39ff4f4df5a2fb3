package room

import "rookery/core/store"

// Load lets tests see a room's game without opening it.
func (r *Room) Load(room store.Number) (store.Game, error) { return r.load(room) }
