-- A bit for each side that is played at another computer: 1 for White, 2 for Black.
ALTER TABLE games ADD COLUMN remote INTEGER NOT NULL DEFAULT 0 CHECK (remote BETWEEN 0 AND 3);
-- What such a room needs to reach its other copy again, as JSON.
ALTER TABLE games ADD COLUMN link TEXT NOT NULL DEFAULT '';
