-- The functions whose names end in _2 are in format_2.py.

-- `state` is JSON: entries, levels and places. A tournament has the id of its first table.
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, state TEXT NOT NULL);
INSERT INTO tournaments SELECT id, tournament_2(state) FROM tables WHERE tournament_2(state) IS NOT NULL;
UPDATE tables SET state = table_2(state) WHERE state IS NOT NULL;

-- `record` and `log` are now compressed JSON. A shown hand is described from its log.
UPDATE hands SET record = compress_2(record), log = compress_2(log);
ALTER TABLE hand_seats DROP COLUMN shown;

-- An action and its values take the place of a sentence.
ALTER TABLE admin_log RENAME COLUMN deed TO action;
ALTER TABLE admin_log ADD COLUMN number INTEGER;
ALTER TABLE admin_log ADD COLUMN channel_id INTEGER;
UPDATE admin_log SET
    action = admin_entry_2(action, 'action'),
    number = admin_entry_2(action, 'number'),
    channel_id = admin_entry_2(action, 'channel_id');

ALTER TABLE servers ADD COLUMN cards TEXT NOT NULL DEFAULT 'emoji';
ALTER TABLE players ADD COLUMN cards TEXT NOT NULL DEFAULT 'emoji';
ALTER TABLE players ADD COLUMN seat TEXT NOT NULL DEFAULT 'channel';
ALTER TABLE players ADD COLUMN ping TEXT NOT NULL DEFAULT 'soon';
