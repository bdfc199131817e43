-- The twin of ../sqlite/006_routing.sql, which explains it.

ALTER TABLE links ADD COLUMN domain TEXT NOT NULL DEFAULT '';
