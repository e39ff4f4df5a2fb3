-- A review is of a library game, with room '', or of a room's game, with game 0.
CREATE TABLE reviews (
	game     INTEGER NOT NULL,
	room     TEXT    NOT NULL,
	revision INTEGER NOT NULL,
	done     INTEGER NOT NULL,
	data     BLOB    NOT NULL,
	PRIMARY KEY (game, room),
	CHECK ((game = 0) <> (room = ''))
) STRICT;

-- With this, listing the reviews reads none of them.
CREATE INDEX review_stamps ON reviews (game, room, revision, done);

CREATE TABLE attempts (
	id       INTEGER PRIMARY KEY,
	exercise TEXT    NOT NULL,
	engine   TEXT    NOT NULL,
	at_ms    INTEGER NOT NULL,
	solved   INTEGER NOT NULL
) STRICT;
