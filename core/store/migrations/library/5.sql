-- Added puzzles, a few hundred of about one rating to a row. A row that is imported again has the same digest.
CREATE TABLE puzzles (
	source   TEXT    NOT NULL,
	band     INTEGER NOT NULL,
	themes   INTEGER NOT NULL,
	count    INTEGER NOT NULL,
	digest   INTEGER NOT NULL,
	data     BLOB    NOT NULL,
	checksum INTEGER
) STRICT;

CREATE UNIQUE INDEX puzzle_digests ON puzzles (digest);

-- With these, choosing a row and counting read none.
CREATE INDEX puzzle_bands ON puzzles (band, themes, digest);
CREATE INDEX puzzle_sources ON puzzles (source, count, digest);
