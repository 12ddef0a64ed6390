-- All but superseded and pages is derived from the readings. The packages compare and lineage define the JSON.

CREATE TABLE profiles (
    paper    INTEGER PRIMARY KEY REFERENCES papers ON DELETE CASCADE,
    revision INTEGER NOT NULL, -- of the paper
    version  INTEGER NOT NULL, -- of the code that made the profile
    features INTEGER NOT NULL, -- the number of its mentions and links
    traits   TEXT NOT NULL
) STRICT;
CREATE INDEX profiles_by_age ON profiles (paper, revision, version, features);

-- A paper's results on one dataset in one metric.
CREATE TABLE results (
    paper   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    dataset TEXT NOT NULL,
    metric  TEXT NOT NULL,
    results TEXT NOT NULL
) STRICT;
CREATE INDEX results_by_paper ON results (paper);
CREATE INDEX results_by_benchmark ON results (dataset, metric);

-- The methods and datasets that a paper deals with.
CREATE TABLE mentions (
    paper   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    concept TEXT NOT NULL,
    name    TEXT NOT NULL,
    mention TEXT NOT NULL
) STRICT;
CREATE INDEX mentions_by_paper ON mentions (paper, concept);
CREATE INDEX mentions_by_concept ON mentions (concept, paper, name);

-- What a paper does with each work of its bibliography.
CREATE TABLE links (
    paper     INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    work      TEXT NOT NULL,
    key       TEXT NOT NULL, -- of the reference
    name      TEXT,          -- as in names
    title_key TEXT,
    reference TEXT NOT NULL,
    relations TEXT NOT NULL
) STRICT;
CREATE INDEX links_by_paper ON links (paper, work);
CREATE INDEX links_by_work ON links (work, paper, key);
CREATE INDEX links_by_name ON links (name) WHERE name IS NOT NULL;
CREATE INDEX links_by_title ON links (title_key) WHERE title_key IS NOT NULL;

-- What was read from the arXiv versions before the current one, less the text.
CREATE TABLE superseded (
    sha256  TEXT PRIMARY KEY REFERENCES versions ON DELETE CASCADE,
    reading TEXT NOT NULL -- paper.Paper
) STRICT;

-- What pith last wrote to each file of a vault that is no paper's note.
CREATE TABLE pages (
    vault  TEXT NOT NULL,
    id     TEXT NOT NULL,
    stamp  TEXT NOT NULL, -- of what it was made from; empty while an update waits
    record TEXT NOT NULL, -- vaultsync.Page
    UNIQUE (vault, id)
) STRICT;
CREATE INDEX pages_by_stamp ON pages (vault, id, stamp);
