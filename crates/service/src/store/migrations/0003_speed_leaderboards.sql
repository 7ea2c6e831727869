-- Adds the leaderboards of 3BV/s and of wins with no flag, filled from the games that are there.

-- Set when a game ends. In the log a flag is the only small f; LIKE would also match column F on SQLite.
ALTER TABLE games ADD COLUMN no_flags BIGINT NOT NULL DEFAULT 0;
UPDATE games SET no_flags = 1 WHERE status = 'won' AND REPLACE(log, 'f', '') = log;

-- The ladders and scores are those of leaderboards/ladders.rs. A player gets a new best wherever they have one
-- for time, and it is listed if that one is.
WITH wins AS (
    SELECT id, player_id, daily, series, moves, bbbv, no_flags,
        CASE WHEN time_ms > 134217727 THEN 134217727 ELSE time_ms END AS ms,
        (ended_at / 86400000 + 3) / 7 AS week
    FROM games
    WHERE status = 'won' AND counted = 1 AND moves > 0
    AND (daily IS NULL OR ended_at / 86400000 = created_at / 86400000)
), boards AS (
    SELECT wins.*, COALESCE('daily ' || daily, 'all ' || series) AS prefix FROM wins
    UNION ALL
    SELECT wins.*, 'week00' || week || ' ' || series FROM wins WHERE daily IS NULL
), standing AS (
    SELECT boards.*, listed, bbbv * 1000000 / CASE WHEN ms < 1000 THEN 1000 ELSE ms END AS rate
    FROM boards JOIN bests ON bests.player_id = boards.player_id AND bests.ladder = prefix || ' time'
), scores AS (
    SELECT id, player_id, listed, prefix || ' speed' AS ladder,
        CASE WHEN rate > 2097151 THEN 0 ELSE 2097151 - rate END * 134217728 + ms AS score
    FROM standing
    UNION ALL
    SELECT id, player_id, listed, prefix || ' no_flags', ms * 1048576 + moves FROM standing WHERE no_flags = 1
), ranked AS (
    SELECT scores.*, ROW_NUMBER() OVER (PARTITION BY player_id, ladder ORDER BY score, id) AS place FROM scores
)
INSERT INTO bests (player_id, ladder, score, game_id, listed)
SELECT player_id, ladder, score, id, listed FROM ranked WHERE place = 1;

WITH levels (level) AS (VALUES (0), (1), (2), (3), (4), (5), (6), (7)), buckets AS (
    SELECT ladder, CAST(level AS BIGINT) * 281474976710656 + (score >> (level * 6)) AS bucket
    FROM bests CROSS JOIN levels
    WHERE listed = 1 AND (ladder LIKE '% speed' OR ladder LIKE '% no_flags')
)
INSERT INTO tallies (ladder, bucket, entries) SELECT ladder, bucket, COUNT(*) FROM buckets GROUP BY ladder, bucket;
