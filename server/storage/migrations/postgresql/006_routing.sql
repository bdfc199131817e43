-- The twin of ../sqlite/006_routing.sql, which explains it.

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
