-- The twin of ../sqlite/006_routing.sql, which explains it.

ALTER TABLE links ADD COLUMN domain TEXT NOT NULL DEFAULT '';

ALTER TABLE links ADD COLUMN rules TEXT NOT NULL DEFAULT '';
ALTER TABLE links ADD COLUMN variants TEXT NOT NULL DEFAULT '';
