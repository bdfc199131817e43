-- Empty for the base URL's.
ALTER TABLE links ADD COLUMN domain TEXT NOT NULL DEFAULT '';

-- JSON, as the API shows it. Empty for none.
ALTER TABLE links ADD COLUMN rules TEXT NOT NULL DEFAULT '';
ALTER TABLE links ADD COLUMN variants TEXT NOT NULL DEFAULT '';

-- Those that it has now, one a line.
ALTER TABLE links ADD COLUMN aliases TEXT NOT NULL DEFAULT '';

-- Every further alias that a link ever had. A row is never removed, and no code is both here and in links.
CREATE TABLE link_aliases (
    code       TEXT PRIMARY KEY,
    code_key   TEXT NOT NULL,
    link_id    INTEGER NOT NULL,
    is_removed INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX link_aliases_by_code_key ON link_aliases (code_key);
CREATE INDEX link_aliases_by_link ON link_aliases (link_id);

-- For the search: the further aliases and destinations of the few links that have any, in lower case.
CREATE TABLE link_further_texts (
    link_id INTEGER PRIMARY KEY,
    words   TEXT NOT NULL
);

ALTER TABLE links ADD COLUMN click_limit INTEGER;
-- The people that a link with a limit had before it was transferred here.
ALTER TABLE links ADD COLUMN clicks_elsewhere INTEGER NOT NULL DEFAULT 0;
CREATE INDEX links_limited ON links (id, click_limit, clicks_elsewhere) WHERE click_limit IS NOT NULL;

-- The unknown codes that people asked for. MissedTable keeps it to 1,000 codes and 7 days.
CREATE TABLE missed_codes (
    code_key    TEXT NOT NULL,
    day         INTEGER NOT NULL,
    code        TEXT NOT NULL,    -- as it was first typed that day
    people      INTEGER NOT NULL,
    is_repeated INTEGER NOT NULL, -- 1 if it was asked for before, though that may not have been stored
    asked_at    INTEGER NOT NULL,
    PRIMARY KEY (code_key, day)
) WITHOUT ROWID;
CREATE INDEX links_with_alias ON links (id) WHERE code_kind = 1;
