-- Adds matched boards, on which each player has a layout of their own, and what keeps results from changing.
-- The days and rounds that are stored have one layout for all, and stay so.

ALTER TABLE games ADD COLUMN matched BIGINT NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN identical BIGINT NOT NULL DEFAULT 0;

-- A matched day has these two, and its mines are empty.
ALTER TABLE dailies ADD COLUMN bbbv BIGINT;
ALTER TABLE dailies ADD COLUMN logic TEXT;

-- A guest's attempt at a daily board, brought to an account that had its own.
ALTER TABLE games ADD COLUMN extra_attempt BIGINT NOT NULL DEFAULT 0;

-- The latest round's results of seats that have since been taken away. The nickname is empty for a player who
-- was removed, banned or deleted, and the row outlives the last of those.
CREATE TABLE former_seats (
    race_id BIGINT NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    nickname TEXT NOT NULL,
    points BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    status TEXT NOT NULL,
    opened BIGINT NOT NULL,
    time_ms BIGINT NOT NULL,
    PRIMARY KEY (race_id, seat)
);
CREATE INDEX former_seats_by_player ON former_seats (player_id);
