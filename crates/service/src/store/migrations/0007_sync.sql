-- Adds each account's log of synced items, and the ids of deleted accounts.

-- An account that is neither on nor declined has not been asked yet. `head` is the last position given out. The items up to
-- `cleared_to` are dead, and wait to be swept away. `erased_at` is 0 until the player first erases their progress.
CREATE TABLE sync_logs (
    player_id BIGINT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    is_on BIGINT NOT NULL,
    is_declined BIGINT NOT NULL DEFAULT 0,
    erased_at BIGINT NOT NULL DEFAULT 0,
    head BIGINT NOT NULL DEFAULT 0,
    tag BIGINT NOT NULL DEFAULT 0,
    cleared_to BIGINT NOT NULL DEFAULT 0,
    is_swept BIGINT NOT NULL DEFAULT 1,
    bytes BIGINT NOT NULL DEFAULT 0,
    extras BIGINT NOT NULL DEFAULT 0,
    extra_bytes BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX unswept_sync_logs ON sync_logs (player_id) WHERE is_swept = 0;

-- The winning copy of each item. The sizes come before the texts, so that SQLite reads them from the row's first page.
CREATE TABLE sync_items (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    item_key TEXT NOT NULL,
    item_rank TEXT NOT NULL,
    log_position BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    extra_bytes BIGINT NOT NULL,
    content TEXT NOT NULL,
    extra TEXT,
    PRIMARY KEY (player_id, item_key)
);
CREATE INDEX sync_items_in_order ON sync_items (player_id, log_position);
CREATE INDEX sync_extras_in_order ON sync_items (player_id, log_position) WHERE extra_bytes > 0;

-- Each head that a log has lately had, with a random tag. A log that was restored from a backup lacks the later ones.
CREATE TABLE sync_heads (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    head BIGINT NOT NULL,
    tag BIGINT NOT NULL,
    PRIMARY KEY (player_id, head)
);

-- Tells a device to erase its copy. That an account is missing does not, since a restore may have lost it.
CREATE TABLE deleted_accounts (
    id BIGINT PRIMARY KEY
);
