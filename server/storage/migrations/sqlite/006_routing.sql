-- Empty for the base URL's.
ALTER TABLE links ADD COLUMN domain TEXT NOT NULL DEFAULT '';
