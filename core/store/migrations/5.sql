-- 1 if the person who plays the computer is warned of their blunders.
ALTER TABLE games ADD COLUMN coached INTEGER NOT NULL DEFAULT 0 CHECK (coached IN (0, 1));
