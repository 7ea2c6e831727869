-- The first schema, for SQLite and PostgreSQL alike. Times are milliseconds since 1970 UTC and
-- truth values are 0 or 1. A released migration is never edited: its checksum is checked at start.

-- A guest is a player with no name.
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT,
    name_key TEXT UNIQUE,
    password_hash TEXT,
    hidden BIGINT NOT NULL DEFAULT 0,
    seen_at BIGINT NOT NULL
);
CREATE INDEX guests_by_age ON players (seen_at) WHERE name IS NULL;

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player_id);

-- A game is its layout and its log of timed moves. The status is playing, won, lost or abandoned.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    board TEXT NOT NULL,
    no_guess BIGINT NOT NULL,
    daily TEXT,
    counted BIGINT NOT NULL DEFAULT 1,
    status TEXT NOT NULL DEFAULT 'playing',
    created_at BIGINT NOT NULL,
    started_at BIGINT,
    touched_at BIGINT NOT NULL,
    time_ms BIGINT NOT NULL DEFAULT 0,
    moves BIGINT NOT NULL DEFAULT 0,
    bbbv BIGINT NOT NULL DEFAULT 0,
    start_cell TEXT,
    mines TEXT NOT NULL DEFAULT '',
    log TEXT NOT NULL DEFAULT ''
);
CREATE INDEX games_by_player ON games (player_id, created_at);
CREATE INDEX games_in_play ON games (player_id, created_at) WHERE status = 'playing';

-- One layout for each day and shape, keyed like 2026-12-25/hex.
CREATE TABLE dailies (
    daily TEXT PRIMARY KEY,
    board TEXT NOT NULL,
    start_cell TEXT NOT NULL,
    mines TEXT NOT NULL
);

-- Each player's best game on each leaderboard; a lower score is better.
CREATE TABLE bests (
    player_id BIGINT NOT NULL REFERENCES players (id),
    ladder TEXT NOT NULL,
    score BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, ladder)
);
CREATE INDEX bests_in_order ON bests (ladder, score, game_id);

-- How many bests share each prefix of a score, so that a rank is a few short sums.
CREATE TABLE tallies (
    ladder TEXT NOT NULL,
    bucket BIGINT NOT NULL,
    entries BIGINT NOT NULL,
    PRIMARY KEY (ladder, bucket)
);
