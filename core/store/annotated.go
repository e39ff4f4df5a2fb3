package store

// AnnotatedGame is a separate copy of a library game that the player has edited, reviewed or collected.
// It lets that work be backed up and recovered without the game's block. The store does not
// interpret its digest and flags. Its SQL table is called own_games.
type AnnotatedGame struct {
	Game   LibraryGameID
	Digest uint64
	Flags  uint8
	Body   []byte
}

// AnnotatedGames lists the copies with IDs from first to last.
func (t LibraryTx) AnnotatedGames(first, last LibraryGameID) ([]AnnotatedGame, error) {
	if t.format < membershipsFormat {
		return nil, nil
	}
	rows, err := t.tx.Query("SELECT game, digest, flags, body FROM own_games WHERE game BETWEEN ? AND ?", first, last)
	return collect(rows, err, func(game *AnnotatedGame) error {
		var digest int64
		err := rows.Scan(&game.Game, &digest, &game.Flags, &game.Body)
		game.Digest = uint64(digest)
		return err
	})
}

// SetAnnotatedGame stores a game's annotated copy. The game's block must exist.
func (t LibraryTx) SetAnnotatedGame(game AnnotatedGame) error {
	_, err := t.tx.Exec("REPLACE INTO own_games SELECT ?1, import, ?2, ?3, ?4, crc(?1, import, ?2, ?3, ?4) FROM shelves WHERE id = ?5",
		game.Game, int64(game.Digest), game.Flags, game.Body, game.Game/BlockCapacity)
	return err
}

// RemoveAnnotatedGame deletes a game's annotated copy, its review and its place in any collection.
func (t LibraryTx) RemoveAnnotatedGame(game LibraryGameID) error {
	_, err := t.tx.Exec(`
		DELETE FROM own_games WHERE game = ?;
		DELETE FROM reviews WHERE game = ? AND room = '';
		DELETE FROM review_summaries WHERE game = ? AND room = '';
		DELETE FROM collected WHERE game = ? AND room = ''`, game, game, game, game)
	return err
}

// RoomNotes returns the annotated tree of a room's game, or nil.
func (t LibraryTx) RoomNotes(game ID) ([]byte, error) {
	return blobOf(t.tx.QueryRow("SELECT tree FROM room_notes WHERE uid = ?", game))
}

// AllRoomNotes returns the annotated tree of every room's game that has one.
func (t LibraryTx) AllRoomNotes() (map[ID][]byte, error) {
	games, err := queryColumn[ID](t.tx, "SELECT uid FROM room_notes")
	notes := make(map[ID][]byte, len(games))
	for _, game := range games {
		notes[game], err = t.RoomNotes(game)
		if err != nil {
			break
		}
	}
	return notes, err
}

// SetRoomNotes stores the annotated tree of a room's game.
func (t LibraryTx) SetRoomNotes(game ID, tree []byte) error {
	_, err := t.tx.Exec("REPLACE INTO room_notes VALUES (?1, ?2, crc(?1, ?2))", game, tree)
	return err
}
