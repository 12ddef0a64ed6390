-- Times are Unix milliseconds.

CREATE TABLE papers (
    id        INTEGER PRIMARY KEY AUTOINCREMENT, -- never changes and is never used again
    paper_id  TEXT NOT NULL UNIQUE,              -- changes when a better id is learnt
    citekey   TEXT NOT NULL UNIQUE COLLATE NOCASE,
    stated    TEXT NOT NULL,                     -- paper.Record, as sites stated it
    record    TEXT NOT NULL,                     -- the same, with its gaps filled from the PDF
    title_key TEXT NOT NULL,
    pdf       TEXT NOT NULL,                     -- the hash of the current version
    added_at  INTEGER NOT NULL,
    revision  INTEGER NOT NULL DEFAULT 0         -- grows with every change
) STRICT;
CREATE INDEX papers_by_title ON papers (title_key);

-- Everything a paper is known by: 'arxiv:…', 'doi:…', 'sha256:…', 'key:…', 'url:…'.
CREATE TABLE names (
    name  TEXT PRIMARY KEY,
    paper INTEGER NOT NULL REFERENCES papers ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX names_by_paper ON names (paper);

-- The names of removed papers. Their keys may stand in drafts, so only the same paper gets one again.
CREATE TABLE tombstones (
    name    TEXT PRIMARY KEY,
    citekey TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE versions (
    sha256        TEXT PRIMARY KEY,
    paper         INTEGER NOT NULL REFERENCES papers ON DELETE CASCADE,
    arxiv_version INTEGER NOT NULL,
    file_name     TEXT NOT NULL,
    added_at      INTEGER NOT NULL
) STRICT;
CREATE INDEX versions_by_paper ON versions (paper);

CREATE TABLE tags (
    paper INTEGER NOT NULL REFERENCES papers ON DELETE CASCADE,
    tag   TEXT NOT NULL COLLATE NOCASE,
    UNIQUE (paper, tag)
) STRICT;

-- What was read from the current version. This table alone can be made again from the PDFs.
CREATE TABLE readings (
    paper      INTEGER PRIMARY KEY REFERENCES papers ON DELETE CASCADE,
    stages     TEXT NOT NULL, -- the version of each stage, as a JSON object
    facts      INTEGER NOT NULL,
    confidence REAL NOT NULL, -- the mean over the facts
    document   BLOB NOT NULL  -- paper.Paper as JSON, gzipped
) STRICT;

-- What pith last wrote to each note.
CREATE TABLE notes (
    paper    INTEGER NOT NULL REFERENCES papers ON DELETE CASCADE,
    vault    TEXT NOT NULL,
    paper_id TEXT NOT NULL, -- these four repeat the record, which is too long to read for every note
    path     TEXT NOT NULL,
    deleted  INTEGER NOT NULL,
    waiting  INTEGER NOT NULL,
    record   TEXT NOT NULL, -- vaultsync.Record
    UNIQUE (paper, vault)
) STRICT;

CREATE TABLE corrections (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    paper   INTEGER NOT NULL REFERENCES papers ON DELETE CASCADE,
    verdict TEXT NOT NULL,
    fact    TEXT NOT NULL, -- paper.Fact as it stood, to find it again in a later reading
    made_at INTEGER NOT NULL
) STRICT;
CREATE INDEX corrections_by_paper ON corrections (paper);

CREATE TABLE jobs (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    kind     TEXT NOT NULL,
    paper    INTEGER REFERENCES papers ON DELETE CASCADE,
    payload  TEXT NOT NULL DEFAULT '',
    attempts INTEGER NOT NULL DEFAULT 0,
    due      INTEGER,                 -- when a lease or a pause ends; NULL once the job is given up
    error    TEXT NOT NULL DEFAULT '',
    UNIQUE (paper, kind)
) STRICT;
CREATE INDEX jobs_by_due ON jobs (kind, due);
