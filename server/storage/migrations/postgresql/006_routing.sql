-- The twin of ../sqlite/006_routing.sql, which explains it.

-- This reads all links, so it comes before the lock that would keep redirects from reading them.
CREATE INDEX links_with_alias ON links (id) WHERE code_kind = 1;

ALTER TABLE links ADD COLUMN domain TEXT NOT NULL DEFAULT '';

ALTER TABLE links ADD COLUMN rules TEXT NOT NULL DEFAULT '';
ALTER TABLE links ADD COLUMN variants TEXT NOT NULL DEFAULT '';

ALTER TABLE links ADD COLUMN aliases TEXT NOT NULL DEFAULT '';

CREATE TABLE link_aliases (
    code       TEXT COLLATE "C" PRIMARY KEY,
    code_key   TEXT COLLATE "C" NOT NULL,
    link_id    BIGINT NOT NULL,
    is_removed SMALLINT NOT NULL
);
CREATE INDEX link_aliases_by_code_key ON link_aliases (code_key);
CREATE INDEX link_aliases_by_link ON link_aliases (link_id);

CREATE TABLE link_further_texts (
    link_id BIGINT PRIMARY KEY,
    words   TEXT COLLATE "C" NOT NULL
);

ALTER TABLE links ADD COLUMN click_limit INTEGER;
ALTER TABLE links ADD COLUMN clicks_elsewhere BIGINT NOT NULL DEFAULT 0;
CREATE INDEX links_limited ON links (id, click_limit, clicks_elsewhere) WHERE click_limit IS NOT NULL;

CREATE TABLE missed_codes (
    code_key    TEXT COLLATE "C" NOT NULL,
    day         BIGINT NOT NULL,
    code        TEXT COLLATE "C" NOT NULL,
    people      BIGINT NOT NULL,
    is_repeated SMALLINT NOT NULL,
    asked_at    BIGINT NOT NULL,
    PRIMARY KEY (code_key, day)
);
