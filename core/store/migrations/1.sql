CREATE TABLE games (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    uid             TEXT    NOT NULL UNIQUE,
    room            INTEGER NOT NULL UNIQUE CHECK (room > 0),
    revision        INTEGER NOT NULL,
    rules           TEXT    NOT NULL,
    start_fen       TEXT    NOT NULL,
    white           TEXT    NOT NULL,
    black           TEXT    NOT NULL,
    white_base_ms   INTEGER NOT NULL,
    white_added_ms  INTEGER NOT NULL,
    black_base_ms   INTEGER NOT NULL,
    black_added_ms  INTEGER NOT NULL,
    white_left_ms   INTEGER NOT NULL,
    black_left_ms   INTEGER NOT NULL,
    result          TEXT    NOT NULL CHECK (result IN ('*', '1-0', '0-1', '1/2-1/2')),
    reason          TEXT    NOT NULL,
    created_ms      INTEGER NOT NULL,
    played_ms       INTEGER NOT NULL,
    -- Derived from the moves, so that the list of games need not replay them.
    plies           INTEGER NOT NULL,
    last_fen        TEXT    NOT NULL
) STRICT;

CREATE TABLE moves (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    parent   INTEGER REFERENCES moves (id),
    ply      INTEGER NOT NULL CHECK (ply > 0),
    move     TEXT    NOT NULL,
    left_ms  INTEGER
) STRICT;

CREATE INDEX moves_by_game ON moves (game, ply);
CREATE INDEX moves_by_parent ON moves (parent);

-- At most one row: the game that the next launch reopens.
CREATE TABLE in_progress (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    game     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE
) STRICT;
