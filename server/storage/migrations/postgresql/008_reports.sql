-- The twin of ../sqlite/008_reports.sql, which explains it.

CREATE TABLE shared_documents (
    kind     SMALLINT NOT NULL,
    name_key TEXT NOT NULL,
    content  TEXT NOT NULL,
    PRIMARY KEY (kind, name_key)
);

ALTER TABLE campaigns ADD COLUMN sent TEXT NOT NULL DEFAULT '{}';
ALTER TABLE campaigns ADD COLUMN repeat_of BIGINT NOT NULL DEFAULT 0;
