-- Empty for the base URL's.
ALTER TABLE links ADD COLUMN domain TEXT NOT NULL DEFAULT '';

-- JSON, as the API shows it. Empty for none.
ALTER TABLE links ADD COLUMN rules TEXT NOT NULL DEFAULT '';
ALTER TABLE links ADD COLUMN variants TEXT NOT NULL DEFAULT '';
