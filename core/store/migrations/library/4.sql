-- The games of each named collection: a library game, with room '', or a room's game, with game 0.
CREATE TABLE collected (
	game       INTEGER NOT NULL,
	room       TEXT    NOT NULL,
	collection TEXT    NOT NULL,
	checksum   INTEGER,
	PRIMARY KEY (game, room, collection),
	CHECK ((game = 0) <> (room = ''))
) STRICT;

-- Names that the player has joined: name is another spelling of person.
CREATE TABLE spellings (
	name      TEXT    PRIMARY KEY,
	person    TEXT    NOT NULL,
	joined_ms INTEGER NOT NULL,
	checksum  INTEGER
) STRICT;

-- A cache of what lists and statistics need of one revision of a review. It is not backed up.
CREATE TABLE review_summaries (
	game     INTEGER NOT NULL,
	room     TEXT    NOT NULL,
	revision INTEGER NOT NULL,
	data     BLOB    NOT NULL,
	PRIMARY KEY (game, room)
) STRICT;
