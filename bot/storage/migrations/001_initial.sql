CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    starting_chips INTEGER NOT NULL,
    daily_chips INTEGER NOT NULL,
    channels TEXT NOT NULL,  -- A JSON list of the channels that may hold tables. Empty allows all.
    season INTEGER NOT NULL
);

-- The only link from a player id to a person. AUTOINCREMENT keeps an erased id from being reused.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    dms INTEGER NOT NULL DEFAULT 1,
    hints INTEGER NOT NULL DEFAULT 1,
    dm_channel_id INTEGER,
    chips INTEGER NOT NULL DEFAULT 0,  -- Wallet and seats together, kept by a trigger for the leaderboard.
    UNIQUE (server_id, user_id)
);
CREATE INDEX players_by_chips ON players (server_id, chips DESC);

CREATE TABLE accounts (
    name TEXT PRIMARY KEY,
    server_id INTEGER NOT NULL,
    player_id INTEGER,
    balance INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT whole_chips CHECK (typeof(balance) = 'integer'),
    CONSTRAINT no_debt CHECK (balance >= 0 OR name LIKE 'mint:%')
) WITHOUT ROWID;

CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    server_id INTEGER NOT NULL,
    source TEXT NOT NULL REFERENCES accounts,
    target TEXT NOT NULL REFERENCES accounts,
    amount INTEGER NOT NULL CHECK (typeof(amount) = 'integer' AND amount > 0),
    reason TEXT NOT NULL,
    at INTEGER NOT NULL
);
-- For a player's export. Settlements are nearly all of the ledger, and touch no wallet.
CREATE INDEX transfers_by_source ON transfers (source) WHERE reason != 'settlement';
CREATE INDEX transfers_by_target ON transfers (target) WHERE reason != 'settlement';

CREATE TRIGGER transfer_moves_chips AFTER INSERT ON transfers BEGIN
    UPDATE accounts SET balance = balance - NEW.amount WHERE name = NEW.source;
    UPDATE accounts SET balance = balance + NEW.amount WHERE name = NEW.target;
END;
CREATE TRIGGER account_counts_for_player AFTER UPDATE OF balance ON accounts BEGIN
    UPDATE players SET chips = chips + NEW.balance - OLD.balance WHERE id = NEW.player_id;
END;
CREATE TRIGGER transfer_never_changes BEFORE UPDATE ON transfers BEGIN
    SELECT RAISE(ABORT, 'transfers are immutable');
END;
CREATE TRIGGER transfer_is_never_replaced BEFORE INSERT ON transfers
WHEN EXISTS (SELECT 1 FROM transfers WHERE key = NEW.key OR id = NEW.id) BEGIN
    SELECT RAISE(ABORT, 'transfers are immutable, and that key is taken');
END;
CREATE TRIGGER transfer_never_goes BEFORE DELETE ON transfers BEGIN
    SELECT RAISE(ABORT, 'transfers are immutable');
END;

-- `state` is JSON: settings, seats and the record of the hand in progress.
-- It becomes NULL once the table has closed and that has been shown.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    state TEXT
);

-- The messages that a restart must find again. `slot` is a player id for a DM.
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables,
    slot TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    hand_number INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;

CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    variant TEXT NOT NULL,
    kind TEXT NOT NULL,  -- cash, tournament or practice
    ended_at INTEGER NOT NULL,
    pot INTEGER NOT NULL,
    record TEXT NOT NULL,  -- JSON: the set-up, deck and actions, which replay the hand.
    log TEXT NOT NULL,  -- JSON: the public events, which need no engine.
    UNIQUE (table_id, number)
);

CREATE TABLE hand_seats (
    hand_id INTEGER NOT NULL REFERENCES hands,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL,  -- Negative for a computer.
    net INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    secrets TEXT NOT NULL,  -- JSON: this seat's face-down cards.
    strength INTEGER,  -- With `shown`, only for a hand that was shown down.
    shown TEXT,
    PRIMARY KEY (hand_id, seat)
) WITHOUT ROWID;
CREATE INDEX hand_seats_by_player ON hand_seats (player_id, hand_id);

-- Running totals, so that no leaderboard reads hands. `game` is a command, 'all' or 'tournament'.
-- For tournaments, `hands` counts entries and `wins` first places.
CREATE TABLE totals (
    player_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    server_id INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    net INTEGER NOT NULL,
    big_bets REAL NOT NULL,
    played INTEGER NOT NULL,
    showdowns INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (player_id, period, game)
) WITHOUT ROWID;
CREATE INDEX totals_by_net ON totals (server_id, period, game, net DESC);

CREATE TABLE admin_log (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    admin_id INTEGER NOT NULL,
    deed TEXT NOT NULL,
    player_id INTEGER,
    at INTEGER NOT NULL
);
CREATE INDEX admin_log_by_server ON admin_log (server_id);
