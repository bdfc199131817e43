-- JSON, as the API shows it.
ALTER TABLE campaigns ADD COLUMN sent TEXT NOT NULL DEFAULT '{}';
ALTER TABLE campaigns ADD COLUMN repeat_of INTEGER NOT NULL DEFAULT 0;

-- Notes on charts and saved reports. storage::DocumentKind has the numbers.
CREATE TABLE shared_documents (
    kind     INTEGER NOT NULL,
    name_key TEXT NOT NULL,
    content  TEXT NOT NULL, -- JSON, as the API shows it
    PRIMARY KEY (kind, name_key)
) WITHOUT ROWID;
