-- The files of watched folders that have been taken in or refused. A row outlives its paper, so that a paper
-- which the user has removed does not come back.
CREATE TABLE watched (
    path  TEXT PRIMARY KEY,
    stamp TEXT NOT NULL -- the file's size and time of change
) STRICT, WITHOUT ROWID;
