-- All but dismissals is derived from the readings. The package recall defines the encodings.

-- What a search needs of every paper, and so holds in memory.
CREATE TABLE cards (
    id       INTEGER PRIMARY KEY AUTOINCREMENT, -- grows, so a process can ask for what is new to it
    paper    INTEGER NOT NULL UNIQUE REFERENCES papers ON DELETE CASCADE,
    revision INTEGER NOT NULL, -- of the paper
    version  INTEGER NOT NULL, -- of the code that made the card
    names    TEXT NOT NULL,
    counts   BLOB NOT NULL,
    vector   BLOB NOT NULL
) STRICT;
CREATE INDEX cards_by_age ON cards (paper, revision, version);

-- What a search needs of its few best papers.
CREATE TABLE bodies (
    paper   INTEGER PRIMARY KEY REFERENCES cards (paper) ON DELETE CASCADE,
    terms   BLOB NOT NULL,
    vectors BLOB NOT NULL,
    outline TEXT NOT NULL
) STRICT;

CREATE TABLE passages (
    paper   INTEGER NOT NULL REFERENCES cards (paper) ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    passage TEXT NOT NULL,
    UNIQUE (paper, number)
) STRICT;

-- The works that a paper cites in its text, in the library or not.
CREATE TABLE citations (
    paper     INTEGER NOT NULL REFERENCES cards (paper) ON DELETE CASCADE,
    reference TEXT NOT NULL, -- its key in that paper
    name      TEXT,          -- as in names
    title_key TEXT,
    terms     BLOB NOT NULL  -- the words around its citations
) STRICT;
CREATE INDEX citations_by_paper ON citations (paper);
CREATE INDEX citations_by_name ON citations (name) WHERE name IS NOT NULL;
CREATE INDEX citations_by_title ON citations (title_key) WHERE title_key IS NOT NULL;

-- The hints and checks that the user has sent away. Nothing of a draft is in here.
CREATE TABLE dismissals (
    paper INTEGER NOT NULL REFERENCES papers ON DELETE CASCADE,
    item  TEXT NOT NULL,
    PRIMARY KEY (paper, item)
) STRICT, WITHOUT ROWID;
