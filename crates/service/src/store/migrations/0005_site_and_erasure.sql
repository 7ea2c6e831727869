-- Adds what tells one site's backups from another's, the configuration that a backup carries, and the
-- indexes of some chores. It also takes the names of deleted accounts out of the administrators' log.

-- One row. A new site gets a random id, and one that has players from before this format gets 0.
-- `served_from` tells a trial copy from its original: the database that the server last had it in.
CREATE TABLE site (
    id BIGINT NOT NULL,
    served_from TEXT
);
INSERT INTO site (id) SELECT 0 WHERE EXISTS (SELECT 1 FROM players);

-- One row: the text of the config.json that the server last started with. A backup of an older
-- format may have the table already.
CREATE TABLE IF NOT EXISTS settings (
    config TEXT NOT NULL
);

-- The count of race changes at the room's latest, so that one query finds every room that has changed.
ALTER TABLE races ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
CREATE INDEX races_by_revision ON races (revision);
INSERT INTO counts (name, amount) VALUES ('race changes', 0), ('unwiped deletions', 0);

CREATE INDEX banned_players ON players (id) WHERE banned = 1;

-- An empty name in the log stands for an account that has been deleted.
CREATE INDEX deeds_by_player ON deeds (player_id);
CREATE INDEX deeds_by_actor ON deeds (actor);
UPDATE deeds SET subject = '', new_name = NULL WHERE subject <> 'a guest'
AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = player_id AND name IS NOT NULL);
UPDATE deeds SET actor = '' WHERE actor IS NOT NULL
AND actor NOT IN (SELECT name FROM players WHERE name IS NOT NULL UNION SELECT subject FROM deeds);
