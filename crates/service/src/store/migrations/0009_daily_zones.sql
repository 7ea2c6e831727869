-- A daily board's day is its player's own. This is how far their clock was ahead of UTC, or NULL if they gave only
-- their date. The games that are stored were played by UTC.

ALTER TABLE games ADD COLUMN offset_minutes BIGINT DEFAULT 0;
