-- Keeps running what format 1 worked out from a player's whole history, and times games by a clock
-- that cannot be set. Each new column and table is filled from the games that are there.

-- Set when a game ends. They are apart from touched_at, which every move changes: PostgreSQL would
-- then write to every index. A series is a board and daily, no-guess or ordinary.
ALTER TABLE games ADD COLUMN ended_at BIGINT;
ALTER TABLE games ADD COLUMN series TEXT;
UPDATE games SET ended_at = touched_at, series = board ||
    CASE WHEN daily IS NOT NULL THEN ' daily' WHEN no_guess = 1 THEN ' no-guess' ELSE ' ordinary' END
WHERE status <> 'playing';

-- The first open on the clock of the machine that took it, and on PostgreSQL's.
ALTER TABLE games ADD COLUMN clock TEXT;
ALTER TABLE games ADD COLUMN clock_ms BIGINT;
ALTER TABLE games ADD COLUMN shared_ms BIGINT;
-- A win whose time could not be trusted. The check stops a replica of format 1, if one still runs,
-- from ending a game that no total would count.
ALTER TABLE games ADD COLUMN untimed BIGINT NOT NULL DEFAULT 0 CHECK (status = 'playing' OR ended_at IS NOT NULL);

-- A player has their current run of wins, and a game that was not won has the run that it ended.
ALTER TABLE players ADD COLUMN streak BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN streak_ended BIGINT NOT NULL DEFAULT 0;
CREATE TEMPORARY TABLE runs AS
SELECT player_id AS player, SUM(won) AS wins, MAX(CASE WHEN won = 0 THEN id END) AS breaker
FROM (
    SELECT id, player_id, won,
        SUM(1 - won) OVER (PARTITION BY player_id ORDER BY ended_at, id) - (1 - won) AS breaks_before
    FROM (
        SELECT id, player_id, ended_at, CASE WHEN status = 'won' THEN 1 ELSE 0 END AS won
        FROM games WHERE ended_at IS NOT NULL
    ) AS ended
) AS numbered
GROUP BY player_id, breaks_before HAVING SUM(won) > 0;
UPDATE games SET streak_ended = wins FROM runs WHERE id = breaker;
UPDATE players SET streak = wins FROM runs WHERE id = player AND breaker IS NULL;
DROP TABLE runs;

DROP INDEX games_by_player;
CREATE INDEX games_by_end ON games (player_id, ended_at, id);
CREATE INDEX games_by_daily ON games (player_id, daily) WHERE daily IS NOT NULL;
CREATE INDEX games_by_streak ON games (player_id, streak_ended) WHERE streak_ended > 0;
CREATE INDEX wins_by_series ON games (player_id, series, ended_at, id) WHERE status = 'won' AND counted = 1;
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- A player's ended games in one series. The last three are of the wins that count.
CREATE TABLE totals (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    series TEXT NOT NULL,
    ended BIGINT NOT NULL,
    won BIGINT NOT NULL,
    counted_wins BIGINT NOT NULL,
    best_ms BIGINT,
    fewest_moves BIGINT,
    PRIMARY KEY (player_id, series)
);
INSERT INTO totals (player_id, series, ended, won, counted_wins, best_ms, fewest_moves)
SELECT player_id, series, COUNT(*),
    COUNT(*) FILTER (WHERE status = 'won'),
    COUNT(*) FILTER (WHERE status = 'won' AND counted = 1),
    MIN(time_ms) FILTER (WHERE status = 'won' AND counted = 1),
    MIN(moves) FILTER (WHERE status = 'won' AND counted = 1)
FROM games WHERE ended_at IS NOT NULL GROUP BY player_id, series;

-- Guests and hidden players have bests too, which are neither listed nor tallied. The ladders and
-- scores are those of leaderboards/ladders.rs; past weeks go at the server's next tidying.
ALTER TABLE bests ADD COLUMN listed BIGINT NOT NULL DEFAULT 1;
DROP INDEX bests_in_order;
WITH wins AS (
    SELECT games.id, player_id, daily, series, moves, bbbv,
        CASE WHEN time_ms > 134217727 THEN 134217727 ELSE time_ms END AS ms,
        (ended_at / 86400000 + 3) / 7 AS week
    FROM games JOIN players ON players.id = player_id
    WHERE status = 'won' AND counted = 1 AND (name IS NULL OR hidden = 1) AND moves > 0
    AND (daily IS NULL OR ended_at / 86400000 = created_at / 86400000)
), boards AS (
    SELECT wins.*, COALESCE('daily ' || daily, 'all ' || series) AS prefix FROM wins
    UNION ALL
    SELECT wins.*, 'week00' || week || ' ' || series FROM wins WHERE daily IS NULL
), scores AS (
    SELECT id, player_id, prefix || ' time' AS ladder, ms * 1048576 + moves AS score FROM boards
    UNION ALL
    SELECT id, player_id, prefix || ' moves', moves * 134217728 + ms FROM boards
    UNION ALL
    SELECT id, player_id, prefix || ' efficiency',
        CASE WHEN bbbv * 100000 / moves > 2097151 THEN 0 ELSE 2097151 - bbbv * 100000 / moves END * 134217728 + ms
    FROM boards
), ranked AS (
    SELECT scores.*, ROW_NUMBER() OVER (PARTITION BY player_id, ladder ORDER BY score, id) AS place FROM scores
)
INSERT INTO bests (player_id, ladder, score, game_id, listed)
SELECT player_id, ladder, score, id, 0 FROM ranked WHERE place = 1;
CREATE INDEX bests_in_order ON bests (listed, ladder, score, game_id);

-- Work on a whole history that is still under way: list, move (to the heir) or delete.
CREATE TABLE errands (
    player_id BIGINT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    heir_id BIGINT
);
CREATE INDEX errands_by_heir ON errands (heir_id);

-- The one row that /readyz writes. It is no part of the site, and is not copied.
CREATE TABLE probe (
    id BIGINT PRIMARY KEY,
    filler TEXT NOT NULL
);
