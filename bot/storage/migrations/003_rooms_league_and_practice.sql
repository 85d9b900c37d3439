-- The functions whose names end in _3 are in format_3.py.

-- The servers that removed the bot. Their data stays until the operator erases it.
CREATE TABLE removals (server_id INTEGER PRIMARY KEY, at INTEGER NOT NULL);

-- What tells a restored file from one that was only closed. See restore_check.py.
CREATE TABLE restores (
    saves INTEGER NOT NULL,
    marker_changed_at INTEGER,
    button_tag TEXT NOT NULL,
    has_seen_decks INTEGER NOT NULL
);
INSERT INTO restores VALUES (0, NULL, '', 0);
CREATE TRIGGER new_table_is_counted AFTER INSERT ON tables BEGIN UPDATE restores SET saves = saves + 1; END;
CREATE TRIGGER table_step_is_counted AFTER UPDATE ON tables BEGIN UPDATE restores SET saves = saves + 1; END;
CREATE TRIGGER new_night_is_counted AFTER INSERT ON nights BEGIN UPDATE restores SET saves = saves + 1; END;
CREATE TRIGGER new_player_is_counted AFTER INSERT ON players BEGIN UPDATE restores SET saves = saves + 1; END;

-- The invitations whose night is over and whose buttons have not yet been taken off.
CREATE TABLE ended_invitations (
    message_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    starts_at INTEGER NOT NULL,
    outcome TEXT NOT NULL
);

-- Only those who can see its channel may repeat a server's last night.
ALTER TABLE last_nights ADD COLUMN channel_id INTEGER;
UPDATE last_nights SET channel_id = (
    SELECT channel_id FROM nights
    WHERE nights.server_id = last_nights.server_id AND nights.first_at = last_nights.first_at
);

-- A room's `state` is JSON: its host, bank and format. A table's state names its room.
ALTER TABLE rooms RENAME COLUMN format TO state;
CREATE TEMP TABLE converted AS
    SELECT rooms_3(rooms.state, json_group_array(json(tables.state))) AS parts
    FROM tables JOIN rooms
    ON rooms.id = CASE WHEN json_valid(tables.state) THEN json_extract(tables.state, '$.format') END
    GROUP BY rooms.id;
DELETE FROM rooms;
INSERT INTO rooms
    SELECT json_extract(value, '$.id'), value FROM converted, json_each(parts, '$.rooms');
UPDATE tables SET state = new.state
    FROM (SELECT json_extract(value, '$.id') AS id, value AS state FROM converted, json_each(parts, '$.tables')) AS new
    WHERE new.id = tables.id;
DROP TABLE converted;

-- The league. See the modules of bot/storage/league.
CREATE TABLE leagues (
    server_id INTEGER PRIMARY KEY,
    least_field INTEGER NOT NULL,
    best_nights INTEGER,
    season_length TEXT NOT NULL,
    next_season_on TEXT  -- This is a date in the server's time zone.
);
CREATE TABLE league_hosts (
    server_id INTEGER NOT NULL,
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
);
INSERT INTO league_hosts SELECT DISTINCT server_id, host_id FROM nights
    WHERE is_weekly AND stage NOT IN ('draft', 'dropped') AND host_id IN (SELECT id FROM players);
ALTER TABLE nights ADD COLUMN is_by_manager INTEGER NOT NULL DEFAULT 0;

CREATE TABLE ended_seasons (
    server_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    best_nights INTEGER,
    is_announced INTEGER NOT NULL,
    PRIMARY KEY (server_id, number)
) WITHOUT ROWID;
WITH RECURSIVE earlier (server_id, number) AS (
    SELECT id, season - 1 FROM servers WHERE season > 1
    UNION ALL SELECT server_id, number - 1 FROM earlier WHERE number > 1
)
INSERT INTO ended_seasons SELECT server_id, number, NULL, 1 FROM earlier;

-- The players who erased their record in a season that has ended, and came back before it did.
CREATE TABLE unranked_in_seasons (
    server_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, period, player_id)
) WITHOUT ROWID;

-- A game that was open at the upgrade began when every game counted, so it is a league night.
CREATE TABLE games_in_play (
    room_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    began_at INTEGER NOT NULL,
    status TEXT NOT NULL
);
UPDATE rooms SET state = json_set(state, '$.league', json('["counts", 4]'));
INSERT INTO games_in_play
    SELECT rooms.id, hands.server_id, coalesce(season, 1), min(ended_at), 'counts'
    FROM rooms, json_each(rooms.state, '$.channels') AS channel
    JOIN hands ON table_id = CAST(channel.key AS INTEGER)
    LEFT JOIN servers ON servers.id = hands.server_id
    WHERE kind != 'practice' GROUP BY rooms.id;

CREATE TABLE results (
    server_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    room_id INTEGER NOT NULL UNIQUE,
    season INTEGER NOT NULL,
    began_at INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    variant TEXT,
    status TEXT NOT NULL,  -- This is what the rules gave, before any correction.
    least_field INTEGER NOT NULL,
    PRIMARY KEY (server_id, number)
) WITHOUT ROWID;
CREATE TABLE placings (
    server_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    place INTEGER,
    chips INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (server_id, number, player_id),
    FOREIGN KEY (server_id, number) REFERENCES results
) WITHOUT ROWID;
CREATE TABLE corrections (
    server_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    admin_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    season INTEGER NOT NULL,
    number INTEGER,
    player_id INTEGER,
    points INTEGER NOT NULL,
    reason TEXT NOT NULL,
    undone_by INTEGER,
    PRIMARY KEY (server_id, id)
) WITHOUT ROWID;
CREATE INDEX corrections_by_game ON corrections (server_id, number);

-- A game's status is its latest correction that has not been undone, or else what the rules gave.
CREATE VIEW results_now AS SELECT *, status IN ('counts', 'counted') AS scores FROM (
    SELECT server_id, number, room_id, season, began_at, channel_id, kind, variant, least_field, coalesce((
        SELECT kind FROM corrections
        WHERE corrections.server_id = results.server_id AND corrections.number = results.number
            AND undone_by IS NULL
        ORDER BY id DESC LIMIT 1), status) AS status
    FROM results
);

-- Earlier formats kept only running totals of points, so those cannot be told apart by night.
CREATE TABLE carried_points (
    server_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    nights INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (server_id, period, player_id)
) WITHOUT ROWID;
INSERT INTO carried_points SELECT server_id, period, player_id, net, hands, wins FROM totals WHERE game = 'league';
DELETE FROM totals WHERE game = 'league';

-- Each person's private practice. See people/private_tables.py.
CREATE TABLE private_tables (
    user_id INTEGER PRIMARY KEY,
    played_at INTEGER NOT NULL,
    restore_tag TEXT NOT NULL,
    state TEXT NOT NULL,
    room TEXT NOT NULL
);
CREATE INDEX private_tables_by_use ON private_tables (played_at);
CREATE TRIGGER private_step_is_counted AFTER UPDATE ON private_tables BEGIN UPDATE restores SET saves = saves + 1; END;

CREATE TABLE private_hands (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES private_tables ON DELETE CASCADE,
    ended_at INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    is_guided INTEGER NOT NULL,
    record BLOB NOT NULL
);
CREATE INDEX private_hands_by_user ON private_hands (user_id);

-- A wrong answer to the daily puzzle has a streak of 0. See people/puzzles.py.
CREATE TABLE puzzle_answers (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

-- A pass lets a browser be a player in a room, or a user at their private table. See people/passes.py.
CREATE TABLE web_passes (
    digest TEXT PRIMARY KEY,
    player_id INTEGER REFERENCES players ON DELETE CASCADE,
    room_id INTEGER,
    user_id INTEGER REFERENCES private_tables ON DELETE CASCADE,
    language TEXT
);
CREATE INDEX web_passes_by_player ON web_passes (player_id);
CREATE INDEX web_passes_by_user ON web_passes (user_id);

-- No seat was the default, so those who chose it cannot be told from those who chose nothing.
UPDATE players SET seat = 'channel' WHERE seat = 'table';

CREATE TABLE welcomes (server_id INTEGER PRIMARY KEY);

-- What Play again opens, on the recap of a cash game. `terms` is the same JSON as in a table's state.
CREATE TABLE play_again_terms (
    table_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    terms TEXT NOT NULL,
    computers INTEGER NOT NULL
);

-- A night's co-host, the role that its invitation mentions, and the usual start of a week that was moved.
ALTER TABLE nights ADD COLUMN cohost_id INTEGER REFERENCES players ON DELETE SET NULL;
ALTER TABLE nights ADD COLUMN role_id INTEGER;
ALTER TABLE nights ADD COLUMN moved_from INTEGER;

-- Those who are told of a weekly night's next invitation. Some have said In for every week.
CREATE TABLE regulars (
    night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    is_always_in INTEGER NOT NULL,
    UNIQUE (night_id, player_id)
);
CREATE INDEX regulars_by_player ON regulars (player_id);

-- A draft used to be a stage of a night, and lasted an hour. See night_drafts.py.
DELETE FROM nights WHERE stage = 'draft';
CREATE TABLE night_drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    draft TEXT NOT NULL
);
