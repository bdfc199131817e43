-- For the overview.
CREATE INDEX links_by_own_end ON links (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX links_with_threat ON links (id) WHERE threat <> '';
CREATE INDEX link_totals_with_late ON link_totals (last_day) WHERE late > 0;
CREATE INDEX link_history_by_time ON link_history (at, author);

-- A link's latest result and its acceptances, as JSON. They may be stale: links::CheckRecord tells.
CREATE TABLE link_checks (
    link_id INTEGER PRIMARY KEY,
    record  TEXT NOT NULL
);

-- Only for the links whose latest result says that a page is gone. Every read of a link joins it.
CREATE TABLE gone_pages (
    link_id     INTEGER PRIMARY KEY,
    urls        TEXT NOT NULL,    -- one a line
    checked_at  INTEGER NOT NULL,
    is_in_place INTEGER NOT NULL  -- 0 once an edit has replaced them all. Undoing that edit brings the mark back
);
CREATE INDEX gone_pages_in_place ON gone_pages (link_id) WHERE is_in_place = 1;

-- One a line.
ALTER TABLE campaigns ADD COLUMN languages TEXT NOT NULL DEFAULT '';
ALTER TABLE campaigns ADD COLUMN must_contain TEXT NOT NULL DEFAULT '';

-- 0 not checked, 1 signed off, 2 changed since. Whatever makes a sign-off untrue sets it in the same transaction.
ALTER TABLE campaigns ADD COLUMN sign_off INTEGER NOT NULL DEFAULT 0;
ALTER TABLE campaigns ADD COLUMN signed_by TEXT NOT NULL DEFAULT '';
ALTER TABLE campaigns ADD COLUMN signed_at INTEGER;
-- Set while a sign-off reads the campaign's links without the write lock. The same changes reset it to 0.
ALTER TABLE campaigns ADD COLUMN signing_token INTEGER NOT NULL DEFAULT 0;
