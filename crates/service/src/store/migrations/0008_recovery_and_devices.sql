-- Adds an account's recovery code, and what lets its owner tell their sessions apart.

-- The SHA-256 of the code, or null if the account has none.
ALTER TABLE players ADD COLUMN recovery_hash TEXT;

-- `device_id` names a session among its player's own. The others are null where they are not known.
ALTER TABLE sessions ADD COLUMN device_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN signed_in_at BIGINT;
ALTER TABLE sessions ADD COLUMN browser_name TEXT;
ALTER TABLE sessions ADD COLUMN system_name TEXT;
UPDATE sessions SET device_id = numbered.place
FROM (
    SELECT token_hash, ROW_NUMBER() OVER (PARTITION BY player_id ORDER BY expires_at) AS place FROM sessions
) AS numbered
WHERE numbered.token_hash = sessions.token_hash;
