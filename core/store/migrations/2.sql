-- The opponent: a level of the built-in engine, or an added engine's name, and
-- the side that it plays. Games between two people keep the defaults.
ALTER TABLE games ADD COLUMN computer_level  INTEGER NOT NULL DEFAULT 0 CHECK (computer_level >= 0);
ALTER TABLE games ADD COLUMN computer_engine TEXT    NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN computer_side   INTEGER NOT NULL DEFAULT 0 CHECK (computer_side IN (0, 1));
