-- The games that count towards the player's rating. A row outlives its room
-- once the game is finished, so deleting a room does not change the rating.
CREATE TABLE rated_games (
	uid         TEXT NOT NULL PRIMARY KEY,
	opponent    INTEGER NOT NULL,
	half_points INTEGER, -- the player's, or NULL until the game is finished
	played_ms   INTEGER NOT NULL,
	checksum    INTEGER
) STRICT;
