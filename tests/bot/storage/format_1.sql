-- A database as format 1 stored it. Every later release must open it. Never edit or remake this file.
PRAGMA application_id = 1347113538;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE accounts (
    name TEXT PRIMARY KEY,
    server_id INTEGER NOT NULL,
    player_id INTEGER,
    balance INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT whole_chips CHECK (typeof(balance) = 'integer'),
    CONSTRAINT no_debt CHECK (balance >= 0 OR name LIKE 'mint:%')
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('mint:1',1,NULL,-31000);
INSERT INTO "accounts" VALUES('pool:1',1,NULL,0);
INSERT INTO "accounts" VALUES('seat:1:1',1,1,0);
INSERT INTO "accounts" VALUES('seat:1:2',1,2,0);
INSERT INTO "accounts" VALUES('seat:2:1',1,1,100);
INSERT INTO "accounts" VALUES('seat:2:2',1,2,100);
INSERT INTO "accounts" VALUES('seat:2:4',1,4,100);
INSERT INTO "accounts" VALUES('seat:3:1',1,1,500);
INSERT INTO "accounts" VALUES('seat:3:2',1,2,500);
INSERT INTO "accounts" VALUES('seat:3:4',1,4,550);
INSERT INTO "accounts" VALUES('wallet:1',1,1,10420);
INSERT INTO "accounts" VALUES('wallet:2',1,2,9380);
INSERT INTO "accounts" VALUES('wallet:3',1,3,0);
INSERT INTO "accounts" VALUES('wallet:4',1,4,9350);
CREATE TABLE admin_log (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    admin_id INTEGER NOT NULL,
    deed TEXT NOT NULL,
    player_id INTEGER,
    at INTEGER NOT NULL
);
INSERT INTO "admin_log" VALUES(1,1,1,'set season to 2',NULL,1800000000);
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
INSERT INTO "hand_seats" VALUES(1,0,2,-20,480,'[[3,"KsKh"]]',1956213,'pair of kings with 9-7-5 (K♠ K♥)');
INSERT INTO "hand_seats" VALUES(1,1,1,20,520,'[[4,"AsAh"]]',2025845,'pair of aces with 9-7-5 (A♠ A♥)');
INSERT INTO "hand_seats" VALUES(2,0,2,500,1000,'[[3,"AsAh"]]',2025845,'pair of aces with 9-7-5 (A♠ A♥)');
INSERT INTO "hand_seats" VALUES(2,1,4,-500,0,'[[4,"KsKh"]]',1956213,'pair of kings with 9-7-5 (K♠ K♥)');
INSERT INTO "hand_seats" VALUES(2,2,1,0,500,'[[5,"QsQh"]]',NULL,NULL);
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
INSERT INTO "hands" VALUES(1,1,1,1,'holdem','cash',1800000000,40,'{"rules":1,"variant":"holdem","stakes":{"limit":"fixed limit","small_bet":10,"big_bet":20,"small_blind":5,"ante":0,"bring_in":0,"cap":3},"stacks":[500,500],"antes":[0,0],"blinds":[10,5],"posts":[],"deck":"KsAsKhAh2c2d7h9s2h4c2s5d9c5cKdQdJh3s3dJcAdTd3cTs7c5h9dThKcJs4sQh6d5s4h7d8s7sQs4d3hQc6hJd9h6s8dTc6c8hAc8c","reshuffles":[],"actions":[["raise",20,""],["call",0,""],["call",0,""],["call",0,""],["call",0,""],["call",0,""],["call",0,""],["call",0,""]],"timeouts":[]}','[["blind",0,10,"",0],["blind",1,5,"",0],["street",-1,0,"",0],["deal",0,0,"????",0],["deal",1,0,"????",0],["raise",1,20,"",0],["call",0,10,"",0],["street",-1,1,"",0],["board",-1,0,"2d7h9s",0],["check",0,0,"",0],["check",1,0,"",0],["street",-1,2,"",0],["board",-1,0,"4c",0],["check",0,0,"",0],["check",1,0,"",0],["street",-1,3,"",0],["board",-1,0,"5d",0],["check",0,0,"",0],["check",1,0,"",0],["show",0,0,"KsKh",0],["show",1,0,"AsAh",0],["win",1,40,"",0]]');
INSERT INTO "hands" VALUES(2,1,2,1,'holdem','tournament',1800000000,1000,'{"rules":1,"variant":"holdem","stakes":{"limit":"no limit","small_bet":10,"big_bet":20,"small_blind":5,"ante":0,"bring_in":0,"cap":null},"stacks":[500,500,500],"antes":[0,0,0],"blinds":[5,10,0],"posts":[],"deck":"AsKsQsAhKhQh2c2d7h9s2h4c2s5d7s8s8cJs4s6cAcKcJhJd4h9hAdTdQd8dTs6d9d8h7d3s6h6s3hTcQc3d9cTh4d5s5hJc5c3cKd7c","reshuffles":[],"actions":[["fold",0,""],["raise",500,""],["call",0,""]],"timeouts":[]}','[["blind",0,5,"",0],["blind",1,10,"",0],["street",-1,0,"",0],["deal",0,0,"????",0],["deal",1,0,"????",0],["deal",2,0,"????",0],["fold",2,0,"",0],["raise",0,500,"",1],["call",1,490,"",1],["show",0,0,"AsAh",0],["show",1,0,"KsKh",0],["street",-1,1,"",0],["board",-1,0,"2d7h9s",0],["street",-1,2,"",0],["board",-1,0,"4c",0],["street",-1,3,"",0],["board",-1,0,"5d",0],["win",0,1000,"",0]]');
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables,
    slot TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    hand_number INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;
INSERT INTO "messages" VALUES(3,'table',900,1,0);
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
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
INSERT INTO "players" VALUES(1,1,1000,'A',1,1,NULL,11020);
INSERT INTO "players" VALUES(2,1,1001,'B',1,1,NULL,9980);
INSERT INTO "players" VALUES(4,1,1003,'C',1,1,NULL,10000);
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    starting_chips INTEGER NOT NULL,
    daily_chips INTEGER NOT NULL,
    channels TEXT NOT NULL,  -- A JSON list of the channels that may hold tables. Empty allows all.
    season INTEGER NOT NULL
);
INSERT INTO "servers" VALUES(1,10000,1000,'[]',2);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    state TEXT
);
INSERT INTO "tables" VALUES(1,1,12,NULL);
INSERT INTO "tables" VALUES(2,1,9,'{"id":2,"server_id":1,"channel_id":2,"terms":{"lineup":[["holdem","no limit"]],"dealers_choice":false,"amounts":[5,10],"ante":null,"bring_in":null,"cap":3,"seats":6,"buy_in":100,"clock":60,"level_hands":6},"host":1,"active_at":1800000008.0,"version":9,"seats":[{"player":1,"stack":500,"position":0,"level":null,"rebuy":0,"out_since":null,"leaving":false,"removed":false,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]},{"player":2,"stack":1000,"position":1,"level":null,"rebuy":0,"out_since":null,"leaving":false,"removed":false,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]}],"practice":false,"started":true,"closed":null,"hand_number":2,"deal":{"rules":1,"variant":"holdem","stakes":{"limit":"no limit","small_bet":10,"big_bet":20,"small_blind":5,"ante":0,"bring_in":0,"cap":null},"stacks":[500,1000],"antes":[0,0],"blinds":[10,5],"posts":[],"deck":"AsKsAhKh2c2d7h9s2h4c2s5d6cJh3c9h9dQc4d5hTs8c7d6s5cAdQhJs4sAc7sTc3h8s4h6hJc3s7c3d9cQd8hJd5s6dTdKd8dQsThKc","reshuffles":[],"actions":[["raise",500,""]],"timeouts":[],"players":[1,2]},"deadline":1800000068.0,"game_index":0,"orbit_left":-2,"new_game":false,"chooser":null,"big_blind":0,"paused_until":null,"paused_in":null,"last_hand":null,"bought":{"1":100,"2":100,"4":100},"dealt_in":[2,4,1],"kicked":[],"finishes":[[4,3,0]],"notices":[]}');
INSERT INTO "tables" VALUES(3,1,13,'{"id":3,"server_id":1,"channel_id":3,"terms":{"lineup":[["badugi","fixed limit"],["razz","fixed limit"]],"dealers_choice":false,"amounts":[10,20],"ante":null,"bring_in":null,"cap":3,"seats":6,"buy_in":500,"clock":60,"level_hands":null},"host":1,"active_at":1800000008.0,"version":13,"seats":[{"player":1,"stack":500,"position":0,"level":null,"rebuy":0,"out_since":null,"leaving":false,"removed":false,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[["call",1,10]]},{"player":2,"stack":500,"position":1,"level":null,"rebuy":0,"out_since":null,"leaving":false,"removed":false,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]},{"player":4,"stack":500,"position":2,"level":null,"rebuy":50,"out_since":null,"leaving":false,"removed":false,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]}],"practice":false,"started":true,"closed":null,"hand_number":1,"deal":{"rules":1,"variant":"badugi","stakes":{"limit":"fixed limit","small_bet":10,"big_bet":20,"small_blind":5,"ante":0,"bring_in":0,"cap":3},"stacks":[500,500,500],"antes":[0,0,0],"blinds":[5,10,0],"posts":[],"deck":"KcQcAsKdQd2dKhQh3hKsQs9h8c4c4d6d8dTdAc6hAd4h8h2c7d7c9d5sJd9sTc9cJsJc3d7h6sTs5h3c6c8sTh2s5dAh4s5cJh2h3s7s","reshuffles":[],"actions":[["raise",20,""],["call",0,""],["call",0,""],["draw",0,""],["draw",0,""],["draw",0,"9h"],["raise",10,""]],"timeouts":[],"players":[2,4,1]},"deadline":1800000068.0,"game_index":0,"orbit_left":2,"new_game":true,"chooser":null,"big_blind":2,"paused_until":null,"paused_in":null,"last_hand":null,"bought":{"1":500,"2":500,"4":550},"dealt_in":[2,4,1],"kicked":[],"finishes":[],"notices":[]}');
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
INSERT INTO "totals" VALUES(1,'2027-01','all',1,1,20,1.0,1,1,1);
INSERT INTO "totals" VALUES(1,'2027-01','holdem',1,1,20,1.0,1,1,1);
INSERT INTO "totals" VALUES(1,'2027-01-15','all',1,1,20,1.0,1,1,1);
INSERT INTO "totals" VALUES(1,'2027-01-15','holdem',1,1,20,1.0,1,1,1);
INSERT INTO "totals" VALUES(1,'2027-W02','all',1,1,20,1.0,1,1,1);
INSERT INTO "totals" VALUES(1,'2027-W02','holdem',1,1,20,1.0,1,1,1);
INSERT INTO "totals" VALUES(1,'all','all',1,1,20,1.0,1,1,1);
INSERT INTO "totals" VALUES(1,'all','holdem',1,1,20,1.0,1,1,1);
INSERT INTO "totals" VALUES(1,'season 1','all',1,1,20,1.0,1,1,1);
INSERT INTO "totals" VALUES(1,'season 1','holdem',1,1,20,1.0,1,1,1);
INSERT INTO "totals" VALUES(2,'2027-01','all',1,1,-20,-1.0,1,1,0);
INSERT INTO "totals" VALUES(2,'2027-01','holdem',1,1,-20,-1.0,1,1,0);
INSERT INTO "totals" VALUES(2,'2027-01-15','all',1,1,-20,-1.0,1,1,0);
INSERT INTO "totals" VALUES(2,'2027-01-15','holdem',1,1,-20,-1.0,1,1,0);
INSERT INTO "totals" VALUES(2,'2027-W02','all',1,1,-20,-1.0,1,1,0);
INSERT INTO "totals" VALUES(2,'2027-W02','holdem',1,1,-20,-1.0,1,1,0);
INSERT INTO "totals" VALUES(2,'all','all',1,1,-20,-1.0,1,1,0);
INSERT INTO "totals" VALUES(2,'all','holdem',1,1,-20,-1.0,1,1,0);
INSERT INTO "totals" VALUES(2,'season 1','all',1,1,-20,-1.0,1,1,0);
INSERT INTO "totals" VALUES(2,'season 1','holdem',1,1,-20,-1.0,1,1,0);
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
INSERT INTO "transfers" VALUES(1,'start:1:0',1,'mint:1','wallet:1',10000,'starting grant',1800000000);
INSERT INTO "transfers" VALUES(2,'table:1:1:0',1,'wallet:1','seat:1:1',500,'buy-in',1800000000);
INSERT INTO "transfers" VALUES(3,'start:2:0',1,'mint:1','wallet:2',10000,'starting grant',1800000000);
INSERT INTO "transfers" VALUES(4,'table:1:2:0',1,'wallet:2','seat:1:2',500,'buy-in',1800000000);
INSERT INTO "transfers" VALUES(5,'table:1:11:0',1,'seat:1:2','pool:1',20,'settlement',1800000000);
INSERT INTO "transfers" VALUES(6,'table:1:11:1',1,'pool:1','seat:1:1',20,'settlement',1800000000);
INSERT INTO "transfers" VALUES(7,'table:1:12:0',1,'seat:1:1','wallet:1',520,'cash-out',1800000000);
INSERT INTO "transfers" VALUES(8,'table:1:12:1',1,'seat:1:2','wallet:2',480,'cash-out',1800000000);
INSERT INTO "transfers" VALUES(9,'daily:1:20833:0',1,'mint:1','wallet:1',1000,'daily grant',1800000000);
INSERT INTO "transfers" VALUES(10,'start:3:0',1,'mint:1','wallet:3',10000,'starting grant',1800000000);
INSERT INTO "transfers" VALUES(11,'erase:3:0',1,'wallet:3','mint:1',10000,'erasure',1800000000);
INSERT INTO "transfers" VALUES(12,'table:2:1:0',1,'wallet:1','seat:2:1',100,'tournament entry',1800000000);
INSERT INTO "transfers" VALUES(13,'table:2:2:0',1,'wallet:2','seat:2:2',100,'tournament entry',1800000000);
INSERT INTO "transfers" VALUES(14,'start:4:0',1,'mint:1','wallet:4',10000,'starting grant',1800000000);
INSERT INTO "transfers" VALUES(15,'table:2:3:0',1,'wallet:4','seat:2:4',100,'tournament entry',1800000000);
INSERT INTO "transfers" VALUES(16,'table:3:1:0',1,'wallet:1','seat:3:1',500,'buy-in',1800000008);
INSERT INTO "transfers" VALUES(17,'table:3:2:0',1,'wallet:2','seat:3:2',500,'buy-in',1800000008);
INSERT INTO "transfers" VALUES(18,'table:3:3:0',1,'wallet:4','seat:3:4',500,'buy-in',1800000008);
INSERT INTO "transfers" VALUES(19,'table:3:12:0',1,'wallet:4','seat:3:4',50,'buy-in',1800000008);
CREATE INDEX players_by_chips ON players (server_id, chips DESC);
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
CREATE INDEX hand_seats_by_player ON hand_seats (player_id, hand_id);
CREATE INDEX totals_by_net ON totals (server_id, period, game, net DESC);
CREATE INDEX admin_log_by_server ON admin_log (server_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',4);
COMMIT;
