-- Adds races, what an administrator can do to an account, and what their page lists.

-- A room, and its latest round. `host` is a seat, `seated` the last that was given out, and the four
-- times are those of the countdown's beginning, as a game has them for its first open.
CREATE TABLE races (
    id BIGINT PRIMARY KEY,
    board TEXT NOT NULL,
    round BIGINT NOT NULL DEFAULT 0,
    host BIGINT NOT NULL DEFAULT 1,
    host_seen_at BIGINT NOT NULL,
    seated BIGINT NOT NULL DEFAULT 0,
    touched_at BIGINT NOT NULL,
    start_cell TEXT,
    began_at BIGINT,
    clock TEXT,
    clock_ms BIGINT,
    shared_ms BIGINT
);
CREATE INDEX races_by_age ON races (touched_at);

-- The presence is here, left or removed. The points are those that the latest round's games do not give.
CREATE TABLE seats (
    race_id BIGINT NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    nickname TEXT NOT NULL,
    presence TEXT NOT NULL DEFAULT 'here',
    points BIGINT NOT NULL DEFAULT 0,
    game_id BIGINT,
    PRIMARY KEY (race_id, player_id)
);
CREATE INDEX seats_by_player ON seats (player_id);

-- A race's game outlives the race. It is sealed while any game of its round is in play.
ALTER TABLE games ADD COLUMN race BIGINT;
ALTER TABLE games ADD COLUMN sealed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN opened BIGINT NOT NULL DEFAULT 0;
CREATE INDEX sealed_games ON games (race) WHERE sealed = 1;
CREATE INDEX games_by_time ON games (ended_at, id) WHERE ended_at IS NOT NULL;

-- `hidden` is the player's own wish, and `concealed` an administrator's. An older account joined at 0.
ALTER TABLE players ADD COLUMN admin BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN banned BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN concealed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN joined_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX accounts_by_age ON players (joined_at, id, name_key) WHERE name IS NOT NULL;

-- The names that accounts had before they were renamed, which nobody else can take.
CREATE TABLE former_names (
    name_key TEXT PRIMARY KEY,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE
);
CREATE INDEX former_names_by_player ON former_names (player_id);

-- Who did what. It holds names as they were, so that it outlives the accounts.
CREATE TABLE deeds (
    id BIGINT PRIMARY KEY,
    done_at BIGINT NOT NULL,
    actor TEXT,
    deed TEXT NOT NULL,
    subject TEXT NOT NULL,
    new_name TEXT,
    player_id BIGINT NOT NULL,
    game_id BIGINT
);
CREATE INDEX deeds_by_time ON deeds (done_at, id);

-- Wins for a person to judge. The sign is speed or rhythm, or unchecked for a best that the server is
-- yet to look at.
CREATE TABLE suspects (
    game_id BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    sign TEXT NOT NULL,
    won_at BIGINT NOT NULL
);
INSERT INTO suspects (game_id, sign, won_at)
SELECT id, 'unchecked', ended_at FROM games WHERE id IN (SELECT game_id FROM bests);
CREATE INDEX suspects_by_time ON suspects (won_at, game_id);
CREATE INDEX unchecked_suspects ON suspects (game_id) WHERE sign = 'unchecked';

-- The search for a player's next best after a score was removed. It goes on before this game.
CREATE TABLE rescans (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    series TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, series)
);

CREATE TABLE counts (
    name TEXT PRIMARY KEY,
    amount BIGINT NOT NULL
);
INSERT INTO counts (name, amount)
SELECT 'players', COUNT(*) FROM players
UNION ALL SELECT 'accounts', COUNT(name) FROM players
UNION ALL SELECT 'games', COUNT(ended_at) FROM games;
