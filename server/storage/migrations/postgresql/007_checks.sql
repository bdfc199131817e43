-- The twin of ../sqlite/007_checks.sql, which explains it.

-- These read all links, so they come before the lock that would keep redirects from reading campaigns.
CREATE INDEX links_by_own_end ON links (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX links_with_threat ON links (id) WHERE threat <> '';
CREATE INDEX link_totals_with_late ON link_totals (last_day) WHERE late > 0;
CREATE INDEX link_history_by_time ON link_history (at, author);

CREATE TABLE link_checks (
    link_id BIGINT PRIMARY KEY,
    record  TEXT NOT NULL
);

CREATE TABLE gone_pages (
    link_id     BIGINT PRIMARY KEY,
    urls        TEXT NOT NULL,
    checked_at  BIGINT NOT NULL,
    is_in_place SMALLINT NOT NULL
);
CREATE INDEX gone_pages_in_place ON gone_pages (link_id) WHERE is_in_place = 1;

ALTER TABLE campaigns ADD COLUMN languages TEXT NOT NULL DEFAULT '';
ALTER TABLE campaigns ADD COLUMN must_contain TEXT NOT NULL DEFAULT '';

ALTER TABLE campaigns ADD COLUMN sign_off SMALLINT NOT NULL DEFAULT 0;
ALTER TABLE campaigns ADD COLUMN signed_by TEXT NOT NULL DEFAULT '';
ALTER TABLE campaigns ADD COLUMN signed_at BIGINT;
ALTER TABLE campaigns ADD COLUMN signing_token BIGINT NOT NULL DEFAULT 0;
