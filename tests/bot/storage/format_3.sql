-- A database as format 3 stored it. Every later release must open it. Never edit or remake this file.
PRAGMA application_id = 1347113538;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE accounts (
    name TEXT PRIMARY KEY,
    server_id INTEGER NOT NULL,
    player_id INTEGER,
    balance INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT whole_chips CHECK (typeof(balance) = 'integer'),
    CONSTRAINT no_debt CHECK (balance >= 0 OR name LIKE 'mint:%')
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('mint:1',1,NULL,-54249);
INSERT INTO "accounts" VALUES('pool:1',1,NULL,0);
INSERT INTO "accounts" VALUES('pool:6',1,NULL,0);
INSERT INTO "accounts" VALUES('pool:7',1,NULL,0);
INSERT INTO "accounts" VALUES('seat:11:3',1,3,500);
INSERT INTO "accounts" VALUES('seat:11:4',1,4,500);
INSERT INTO "accounts" VALUES('seat:11:5',1,5,0);
INSERT INTO "accounts" VALUES('seat:11:7',1,7,0);
INSERT INTO "accounts" VALUES('seat:12:5',1,5,500);
INSERT INTO "accounts" VALUES('seat:12:7',1,7,500);
INSERT INTO "accounts" VALUES('seat:13:5',1,5,500);
INSERT INTO "accounts" VALUES('seat:13:7',1,7,500);
INSERT INTO "accounts" VALUES('seat:14:1',1,1,700);
INSERT INTO "accounts" VALUES('seat:14:2',1,2,500);
INSERT INTO "accounts" VALUES('seat:14:3',1,3,500);
INSERT INTO "accounts" VALUES('seat:1:1',1,1,0);
INSERT INTO "accounts" VALUES('seat:1:2',1,2,0);
INSERT INTO "accounts" VALUES('seat:2:1',1,1,0);
INSERT INTO "accounts" VALUES('seat:2:2',1,2,0);
INSERT INTO "accounts" VALUES('seat:2:3',1,3,0);
INSERT INTO "accounts" VALUES('seat:2:4',1,4,0);
INSERT INTO "accounts" VALUES('seat:2:5',1,5,0);
INSERT INTO "accounts" VALUES('seat:5:1',1,1,0);
INSERT INTO "accounts" VALUES('seat:5:2',1,2,0);
INSERT INTO "accounts" VALUES('seat:6:1',1,1,0);
INSERT INTO "accounts" VALUES('seat:6:2',1,2,0);
INSERT INTO "accounts" VALUES('seat:6:3',1,3,0);
INSERT INTO "accounts" VALUES('seat:7:4',1,4,0);
INSERT INTO "accounts" VALUES('seat:7:8',1,8,0);
INSERT INTO "accounts" VALUES('seat:8:1',1,1,50);
INSERT INTO "accounts" VALUES('seat:8:2',1,2,50);
INSERT INTO "accounts" VALUES('seat:8:3',1,3,50);
INSERT INTO "accounts" VALUES('seat:8:4',1,4,50);
INSERT INTO "accounts" VALUES('wallet:1',1,1,10200);
INSERT INTO "accounts" VALUES('wallet:2',1,2,10390);
INSERT INTO "accounts" VALUES('wallet:3',1,3,9310);
INSERT INTO "accounts" VALUES('wallet:4',1,4,9449);
INSERT INTO "accounts" VALUES('wallet:5',1,5,9000);
INSERT INTO "accounts" VALUES('wallet:6',1,6,0);
INSERT INTO "accounts" VALUES('wallet:7',1,7,1000);
INSERT INTO "accounts" VALUES('wallet:8',1,8,0);
CREATE TABLE admin_log (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    admin_id INTEGER NOT NULL,
    action TEXT NOT NULL,
    player_id INTEGER,
    at INTEGER NOT NULL
, number INTEGER, channel_id INTEGER, zone TEXT, language TEXT);
INSERT INTO "admin_log" VALUES(1,1,1,'zone',NULL,1800000000,NULL,NULL,'Asia/Seoul',NULL);
INSERT INTO "admin_log" VALUES(2,1,1,'language',NULL,1800000000,NULL,NULL,NULL,'ko');
INSERT INTO "admin_log" VALUES(3,1,1,'house-rules',NULL,1800000000,NULL,NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES(4,1,1,'grant',3,1800000000,250,NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES(5,1,1,'end-league-night',NULL,1800003600,1,3,NULL,NULL);
INSERT INTO "admin_log" VALUES(6,1,7,'refund-tournament',NULL,1800003600,5,2,NULL,NULL);
INSERT INTO "admin_log" VALUES(7,1,1,'least-field',NULL,1800003600,3,NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES(8,1,1,'best-nights',NULL,1800003600,5,NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES(9,1,1,'quarterly-seasons',NULL,1800003600,NULL,NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES(10,1,1,'add-league-host',3,1800003600,NULL,NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES(11,1,1,'strike-game',NULL,1800442800,1,NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES(12,1,1,'undo-correction',NULL,1800442800,1,NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES(13,1,1,'league-points',5,1800442800,7,NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES(14,1,1,'season',NULL,1800442800,2,NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES(15,1,1,'grant',7,1800529200,2000,NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES(16,1,1,'off-boards',4,1800529200,NULL,NULL,NULL,NULL);
CREATE TABLE attendance (
    night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    answer INTEGER NOT NULL,
    UNIQUE (night_id, player_id)
);
INSERT INTO "attendance" VALUES(1,2,0);
INSERT INTO "attendance" VALUES(1,5,1);
CREATE TABLE carried_points (
    server_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    nights INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (server_id, period, player_id)
) WITHOUT ROWID;
INSERT INTO "carried_points" VALUES(1,'2027-01',1,2,1,1);
INSERT INTO "carried_points" VALUES(1,'2027-01',2,1,1,0);
INSERT INTO "carried_points" VALUES(1,'2027-01-15',1,2,1,1);
INSERT INTO "carried_points" VALUES(1,'2027-01-15',2,1,1,0);
INSERT INTO "carried_points" VALUES(1,'2027-W02',1,2,1,1);
INSERT INTO "carried_points" VALUES(1,'2027-W02',2,1,1,0);
INSERT INTO "carried_points" VALUES(1,'all',1,2,1,1);
INSERT INTO "carried_points" VALUES(1,'all',2,1,1,0);
INSERT INTO "carried_points" VALUES(1,'season 1',1,2,1,1);
INSERT INTO "carried_points" VALUES(1,'season 1',2,1,1,0);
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
INSERT INTO "corrections" VALUES(1,1,1,1800442800,'struck',1,1,NULL,0,'',1);
INSERT INTO "corrections" VALUES(1,2,1,1800442800,'points',1,NULL,5,7,'Brought the snacks',NULL);
CREATE TABLE drills (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    seed INTEGER NOT NULL,
    is_right INTEGER NOT NULL,
    at INTEGER NOT NULL,
    UNIQUE (player_id, kind, seed)
);
INSERT INTO "drills" VALUES(1,'badugi-draw',7,1,1800000000);
INSERT INTO "drills" VALUES(1,'razz-start',8,0,1800000000);
INSERT INTO "drills" VALUES(2,'badugi-break',11,1,1800529200);
CREATE TABLE ended_invitations (
    message_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    starts_at INTEGER NOT NULL,
    outcome TEXT NOT NULL
);
INSERT INTO "ended_invitations" VALUES(900,1,4,1800442800,'opened');
CREATE TABLE ended_seasons (
    server_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    best_nights INTEGER,
    is_announced INTEGER NOT NULL,
    PRIMARY KEY (server_id, number)
) WITHOUT ROWID;
INSERT INTO "ended_seasons" VALUES(1,1,5,1);
CREATE TABLE erasure_key("key");
INSERT INTO "erasure_key" VALUES(X'A3F262E7C3AAB698CCD4710F83693980158C1E73C48048C399C90738D26178AE');
CREATE TABLE erasures (hash BLOB PRIMARY KEY, expires_at INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "erasures" VALUES(X'0A38C87288EA9966F8A0842F1FCD1EA755A2BC5C9F807032C9BCB92CE9C0ED35',1808265600);
INSERT INTO "erasures" VALUES(X'4B7E32386CCAB4EEA6F4D1746A8B6A9C33B12D2A856DB54DCC160BAAD695A79A',1807747200);
INSERT INTO "erasures" VALUES(X'9120D287595C221BE47D59FA5A0D9A2CA1CD0DCB728AF13341CDC0151EAB00F6',1807747200);
INSERT INTO "erasures" VALUES(X'AAABB6637C925B3AFB4304C1C93F2E02989A606D0155B828BA1DF40F37219191',1808265600);
CREATE TABLE games_in_play (
    room_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    began_at INTEGER NOT NULL,
    status TEXT NOT NULL
);
INSERT INTO "games_in_play" VALUES(8,1,2,1800615600,'unscheduled');
INSERT INTO "games_in_play" VALUES(11,1,2,1800615616,'unscheduled');
INSERT INTO "games_in_play" VALUES(13,1,2,1800615632,'unscheduled');
INSERT INTO "games_in_play" VALUES(14,1,2,1800615632,'unscheduled');
CREATE TABLE hand_seats (
    hand_id INTEGER NOT NULL REFERENCES hands,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL,  -- Negative for a computer.
    net INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    secrets TEXT NOT NULL,  -- JSON: this seat's face-down cards.
    strength INTEGER,  -- With `shown`,
    PRIMARY KEY (hand_id, seat)
) WITHOUT ROWID;
INSERT INTO "hand_seats" VALUES(1,0,2,5,505,'[[3,"AsTc"]]',NULL);
INSERT INTO "hand_seats" VALUES(1,1,1,-5,495,'[[4,"8sAc"]]',NULL);
INSERT INTO "hand_seats" VALUES(2,0,1,10,505,'[[3,"JcTs"]]',NULL);
INSERT INTO "hand_seats" VALUES(2,1,2,-10,495,'[[4,"8h6d"]]',NULL);
INSERT INTO "hand_seats" VALUES(3,0,3,500,1000,'[[3,"6dTh"]]',2516042);
INSERT INTO "hand_seats" VALUES(3,1,5,-500,0,'[[4,"Jc7d"]]',1330071);
INSERT INTO "hand_seats" VALUES(3,2,1,0,500,'[[5,"Js9d"]]',NULL);
INSERT INTO "hand_seats" VALUES(4,0,2,-2000,0,'[[3,"9c4c"]]',973973);
INSERT INTO "hand_seats" VALUES(4,1,3,4000,6000,'[[4,"Td5c"]]',1400540);
INSERT INTO "hand_seats" VALUES(4,2,1,-2000,0,'[[5,"4h9d"]]',973973);
INSERT INTO "hand_seats" VALUES(5,0,8,1,501,'[]',NULL);
INSERT INTO "hand_seats" VALUES(5,1,4,-1,499,'[]',NULL);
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
    log TEXT NOT NULL, channel_id INTEGER,  -- JSON: the public events, which need no engine.
    UNIQUE (table_id, number)
);
INSERT INTO "hands" VALUES(1,1,1,1,'holdem','cash',1800000000,10,X'78BB8342B885ADD33D8AC3400C05E0BBEC09E2F9D34CE9D6AE0CBE80FDDE1815D90422C2162177CF04B6304BC0CDF68227A1EF3D761CB5E5D6EF8F1C2FD7FFB678B99FCF871CF70C5B583CE0F70BEDBDB855DCDE5B7D25BA884D7C40284B473AF135306FCB1AB7B872CDEC4EA5549C62CD1B21E8D886452485BCACE2DBC53FD7F6E566F9F901786FD966F49874306F8549672D98AC67C46C6299A3F65A4C34AA87E3C801591313268E1874E640AFCE0232028B0A9C460A83394C88163499E7680745DAD5E62FFE17126C975D',X'78BB8342B8858B86078401B2E9F0C03125296C50440DD14421DE42D60D0B1803246BCA21A901E6965800D2F427CE',1);
INSERT INTO "hands" VALUES(2,1,1,2,'holdem','cash',1800000008,20,X'78BB8342B885ADD3316EC3300C85E12B39944889A3577B32E00B248F2A38A40950A2E850F4EE558B0C4E60204B4E4012FCFEEF0D47EF73DBFB2EC7CBF5D5162F9FE7F3966356EE1CF99EE396611FC64FF8DDA0FD2D1E0D1FEDBF316B341C2AF190B9653B26B2233795A272524B43A94D32D31BA928000395C3809AAA68C3A968BFF8EBDABFDC2DFFEC009F507D0DB129924D9E63B6C52916149B21313A837CB48A1405ECAB8D98433CFB8A6CAB93254F208C313B4709B5C514932D21A8A15E8DAD7886C69390EE53B8A14A3B513DA6F10B34E59E4C',X'78BB8342B8858B86078401B2E9F0C03125296C50440DD144219E403612EA79031D6374CF23DB010B3E03E4302A87241A98482C00A071313D',1);
INSERT INTO "hands" VALUES(3,1,3,1,'holdem','tournament',1800000024,1000,X'78BB8342B885ADD3316EC3300C05D0BBE404312591D4E8D59E0CF802162981439A0021820C45EF5E1BE850A002BCF404E427DFFFFCC5D1F6B9F5A3CBF1FEF86F8BF7D7EDD6E1D823F917E309C31F704700AFF23CB6BB40821670A0D474A8C43934D518A5C9B5E5DA6A0082C6A90C08D4B06C80B495C2D74D0A23D6CC7BF2F763FFF66EFAAB031D7592C95723CDBA7816F4E8B344030D169C1C6451B4C9D8171B65F5A4B3AF325B905193679F7491A0E0AC28C9468F02365AD459B3B1ACCA968484ECA450DDFA1C673DEDC83716AFA0A7',X'78BB8342B8858B8607043035501C3628A28658458DD044219E35D2C1081270EA04091A2242C050C7C4122106F12ED872B394900C9440005BEE956C9E82E97AA424801C7F96C966C526C598CA8DB02B37C9C0546A8C5DA9314C693924A51B1A18407D1B0B00D15A5FB2',100);
INSERT INTO "hands" VALUES(4,1,6,1,'holdem','tournament',1800442800,6000,X'78BB8342B885ADD34D6AC3400C05E0BBF4048E6646A3597A6BAF0CBEC0F8C9468BFC4045E922E4EE994009A10D844236DA4A0F7DEFFCC0D1DADEF5F094E3F1F46E8BC7AFFDFE912375CDE37DFC56F9D7E30B893FE66E197CC5E7EDC08F9C1213296BAEDD12054B1765A35C840A6AE5447593526A5877DB8E17454C80ACC4C241D3169616FEFBD41EDE585F9E582F98355A4442D1C1469F3C58B25E09C9474DCA2ECA36A2186B74D201B30F2A3EA1F7C12763040F889AB5B76CB365171B2D83BCF8A402B21E4167BCE8D4BD33DDBF7B72057FFAA0EA',X'78BB8342B8858B8607043035501C3628A28658458DD0449102C0006CAE2172641A5A5A9AA2091A8204112A217E069B6A926199821212607759269B24A38882DD1592629A8CE931A4D4811CB5DEC581C5C61998CA8DB02B774CC1546A8C5DA9693154141C65863A66D04030888D05002009668F',4);
INSERT INTO "hands" VALUES(5,1,7,1,'baseball-night','cash',1800529200,2,X'78BB8342B885CDD3BD6AC4300C07F077E97E10CB962C8F59932990174824BBEAD24255E850FAEEF5C11DB4A5C7C17143474DFAFAFD3F7E70F4BAF74E87E7A7477BBB27CBE1CC32DCC0B2DFEB3BC7EB0A4FDE8E737B95D7E3440FC8A5D5B0EDB1EAD65808032AA53040A22615B8000D611700E01C6A43DA922294AC10B9A561EBDBBEBFF46777D29F7F3807C936DBAA8B83266363598D74D62851174D4AB2D82259461935FBECD1572F36FA6445C8B24E126D15F6E249269F85156CD2A268A3250727474147BD92A78B89F84FD5EF747E01D503BFF6',X'78BB8342B885C31A341011432411620306257820F28638E54B4A8BF2A0FA8D92511D88DFCDC8CE41B811621C589979066EBD586C4032CE08CD38B032EF0C725D678CCD75212998624658C42C32B0E825DB6726D87C16588C296602B322B5A2A428111EC1980A2D9231C5CC5230C58CC98E5C536CC1E78D25A88C53C80D1633ACC102330E5884A01A560E29ACA0C92416002417D0B3',5);
CREATE TABLE last_nights (
    server_id INTEGER PRIMARY KEY,
    setup TEXT NOT NULL,
    zone TEXT NOT NULL,
    first_at INTEGER NOT NULL
, channel_id INTEGER);
INSERT INTO "last_nights" VALUES(1,'{"lineup":[["baseball","fixed limit",[]],["razz","fixed limit",[]]],"options":["20/40",null,70,3,60,null,null,0,"casual",3,0,null,1,0,null,[]]}','Asia/Seoul',1800442800,4);
CREATE TABLE league_hosts (
    server_id INTEGER NOT NULL,
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
);
INSERT INTO "league_hosts" VALUES(1,1);
INSERT INTO "league_hosts" VALUES(1,3);
CREATE TABLE leagues (
    server_id INTEGER PRIMARY KEY,
    least_field INTEGER NOT NULL,
    best_nights INTEGER,
    season_length TEXT NOT NULL,
    next_season_on TEXT  -- This is a date in the server's time zone.
);
INSERT INTO "leagues" VALUES(1,3,5,'quarter','2027-04-01');
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables,
    slot TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    hand_number INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;
INSERT INTO "messages" VALUES(14,'2',903,1,2);
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "meta" VALUES('commands','0123abcd');
CREATE TABLE night_drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    draft TEXT NOT NULL
);
INSERT INTO "night_drafts" VALUES(3,3,'{"author_id":3,"night":[0,1,8,3,"{\"lineup\":[[\"razz\",\"fixed limit\",[]]],\"options\":[null,null,300,3,60,null,null,0,\"casual\",null,0,null,0,0,null,[],null,null,null,null]}","Asia/Seoul",false,0,0,"invite",0,0,0,null,null,0,null,false,null,null,null],"before":null,"refused":{"day":"someday"},"id":3}');
CREATE TABLE nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    host_id INTEGER NOT NULL,
    setup TEXT NOT NULL,  -- JSON: the games and options.
    zone TEXT NOT NULL,
    is_weekly INTEGER NOT NULL,
    first_at INTEGER NOT NULL,
    starts_at INTEGER NOT NULL,
    stage TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    trouble TEXT,
    message_id INTEGER,
    empty_weeks INTEGER NOT NULL,
    table_id INTEGER
, is_by_manager INTEGER NOT NULL DEFAULT 0, cohost_id INTEGER REFERENCES players ON DELETE SET NULL, role_id INTEGER, moved_from INTEGER);
INSERT INTO "nights" VALUES(1,1,4,1,'{"lineup":[["holdem","no limit",[]]],"options":["5/10",null,100,3,60,null,null,0,"casual",6,0,0,0,0,null,[],null,null,2000,"70/30"]}','Asia/Seoul',1,1800442800,1801051200,'remind',1801047600,0,0,NULL,902,0,6,0,2,77,1801047600);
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
INSERT INTO "placings" VALUES(1,1,1,2,-55,1);
INSERT INTO "placings" VALUES(1,1,2,2,-55,1);
INSERT INTO "placings" VALUES(1,1,3,1,110,3);
INSERT INTO "placings" VALUES(1,2,4,NULL,-1,0);
INSERT INTO "placings" VALUES(1,2,8,NULL,1,0);
CREATE TABLE play_again_terms (
    table_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    terms TEXT NOT NULL,
    computers INTEGER NOT NULL
);
INSERT INTO "play_again_terms" VALUES(7,1,'{"lineup":[["baseball-night","fixed limit",[]]],"dealers_choice":false,"amounts":[10,20],"ante":null,"bring_in":null,"cap":3,"seats":6,"buy_in":500,"clock":60,"strategy":"casual"}',0);
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    dms INTEGER NOT NULL DEFAULT 1,
    hints INTEGER NOT NULL DEFAULT 1,
    dm_channel_id INTEGER,
    chips INTEGER NOT NULL DEFAULT 0, cards TEXT NOT NULL DEFAULT 'emoji', seat TEXT NOT NULL DEFAULT 'table', ping TEXT NOT NULL DEFAULT 'soon', daily_at INTEGER, daily_until INTEGER, language TEXT, discord_language TEXT NOT NULL DEFAULT 'en',  -- Wallet and seats together, kept by a trigger for the leaderboard.
    UNIQUE (server_id, user_id)
);
INSERT INTO "players" VALUES(1,1,1000,'A',1,1,NULL,10950,'emoji','channel','soon',1800000000,1800025200,NULL,'en');
INSERT INTO "players" VALUES(2,1,1001,'B',1,1,NULL,10940,'emoji','dm','at-once',1800529200,1800543600,'es','en');
INSERT INTO "players" VALUES(3,1,1002,'C',1,1,NULL,10360,'emoji','channel','soon',NULL,NULL,NULL,'en');
INSERT INTO "players" VALUES(4,1,1003,'D',1,1,NULL,9999,'emoji','channel','soon',NULL,NULL,NULL,'en');
INSERT INTO "players" VALUES(5,1,1004,'E',1,1,NULL,10000,'emoji','channel','soon',NULL,NULL,NULL,'en');
INSERT INTO "players" VALUES(7,1,1005,'F',1,1,NULL,2000,'emoji','channel','soon',NULL,NULL,NULL,'en');
CREATE TABLE private_hands (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES private_tables ON DELETE CASCADE,
    ended_at INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    is_guided INTEGER NOT NULL,
    record BLOB NOT NULL
);
INSERT INTO "private_hands" VALUES(1,1000,1800615600,1,0,0,X'78BB8342B885ADD33D0A02311404E0BB7802CD7FECD2265520179037C52B160B071BBDBC160ACBA2B8A2E514D30CDF5C671C4F87CBE59F18B74F8CBB3946BB0EE37DA539C2CFF61ECA36FBE3799A5E504CE832346A900C2759921AF53468E2683589A19181C421518A5471DA3430B231C24A66D7AA96412B3DBC5864F5EA50D811D0D0595174B0E06BF26F19FF9096C759D95C1EE7068784A482');
INSERT INTO "private_hands" VALUES(2,1000,1800615600,2,0,0,X'78BB8342B885ADD3BB0A02311085E177B1B67093C9CD2E6D5205F20232534CB15878B0D197D76285280B8BB0E5697FBEF31C38DE2E8FC79E184F1F8CD388D1AE623474A4E0078CEF4A23C26D7B8BB2C3F97A9FE7158A518893767849B0DA39708543970CC306910BAA3809206D4CB0F09CD569532B9513078D304292C57243D4A2499A642E52D8B1D7AA46BB7A04F99BFC37E305C4B4897C9FF57B9517F0D9A103');
CREATE TABLE private_tables (
    user_id INTEGER PRIMARY KEY,
    played_at INTEGER NOT NULL,
    restore_tag TEXT NOT NULL,
    state TEXT NOT NULL,
    room TEXT NOT NULL
);
INSERT INTO "private_tables" VALUES(1000,1800615600,'baa327','{"id":0,"room":0,"channel_id":0,"terms":{"lineup":[["razz","fixed limit",[]]],"dealers_choice":false,"amounts":[10,20],"ante":null,"bring_in":null,"cap":3,"seats":2,"buy_in":500,"clock":60,"strategy":"casual"},"active_at":1800615600.0,"next_terms":null,"version":0,"phase":{"type":"running"},"seats":[{"player":1,"stack":538,"position":0,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]},{"player":-1,"stack":462,"position":1,"strategy":"casual","rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]}],"hand_number":3,"deal":{"players":[1,-1],"hand":{"variant":"razz","stakes":{"limit":"fixed limit","small_bet":10,"big_bet":20,"small_blind":0,"ante":1,"bring_in":3,"cap":3},"stacks":[538,462],"antes":[1,1],"blinds":[0,0],"posts":[],"house_rules":[],"shuffle":null,"rules":1,"deck":"7sTh2d9hQs5s2c6h7c2h9s2s6sAs5h8dJc3cTs9dAc5dTdJsKh3s6dTc6c4d3dAd4h8hQhJd4c9c4sAh7d3hJh8c8sQcQdKd5cKc7hKs","reshuffles":[],"actions":[],"timeouts":[]},"timeouts":[],"volunteers":[]},"deck":{"shuffle":{"secret":"0545d559d9faba88b46ac7955be456689486919504ae7d3b70c479e74b3b3656","word":""},"digest":"b89387226d7a1ecc14019ebcf6ae57867004e83b1fcaa4fdbad28dc90358e312","cutter":null},"next_deck":null,"deadline":null,"orbit":[0,-1,false,null],"blinds":[0,1,{"1":-1,"0":1}],"vacated":{},"paused_until":null,"paused_in":null,"resume_votes":[],"moves":{},"calls":[],"last_hand":null,"dealt_in":[1,-1],"news":[]}','{"id":0,"server_id":0,"parent_id":0,"channels":{"0":0},"format":{"type":"private","hands":2,"net":38,"lesson":null},"bank":"free","host":1,"cohosts":[],"held":[],"held_until":null,"kicked":[],"league":["unscheduled",4]}');
INSERT INTO "private_tables" VALUES(1001,1800615600,'baa327','{"id":0,"room":0,"channel_id":0,"terms":{"lineup":[["badugi","fixed limit",[]]],"dealers_choice":false,"amounts":[10,20],"ante":null,"bring_in":null,"cap":3,"seats":2,"buy_in":500,"clock":60,"strategy":"casual"},"active_at":1800615600.0,"next_terms":null,"version":0,"phase":{"type":"running"},"seats":[{"player":1,"stack":500,"position":0,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]},{"player":-1,"stack":500,"position":1,"strategy":"casual","rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]}],"hand_number":1,"deal":{"players":[-1,1],"hand":{"variant":"badugi","stakes":{"limit":"fixed limit","small_bet":10,"big_bet":20,"small_blind":5,"ante":0,"bring_in":0,"cap":3},"stacks":[500,500],"antes":[0,0],"blinds":[10,5],"posts":[],"house_rules":[],"shuffle":null,"rules":1,"deck":"3cAs8h2hKh5dQcKdTs6sThQh9dJd7c2c2d2s3d3h3s4c4d4h4s5c5h5s6c6d6h7d7h7s8c8d8s9c9h9sTcTdJcJhJsQdQsKcKsAcAdAh","reshuffles":[],"actions":[],"timeouts":[]},"timeouts":[],"volunteers":[]},"deck":null,"next_deck":null,"deadline":null,"orbit":[0,1,true,null],"blinds":[0,1,{"1":-1,"0":1}],"vacated":{},"paused_until":null,"paused_in":null,"resume_votes":[],"moves":{},"calls":[],"last_hand":null,"dealt_in":[-1,1],"news":[]}','{"id":0,"server_id":0,"parent_id":0,"channels":{"0":0},"format":{"type":"private","hands":0,"net":0,"lesson":{"game":"badugi","step":"badugi-call","poor_move":"fold"}},"bank":"free","host":1,"cohosts":[],"held":[],"held_until":null,"kicked":[],"league":["unscheduled",4]}');
CREATE TABLE puzzle_answers (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
INSERT INTO "puzzle_answers" VALUES(1000,'2027-01-21',1);
INSERT INTO "puzzle_answers" VALUES(1000,'2027-01-22',2);
INSERT INTO "puzzle_answers" VALUES(1001,'2027-01-22',0);
CREATE TABLE regulars (
    night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    is_always_in INTEGER NOT NULL,
    UNIQUE (night_id, player_id)
);
INSERT INTO "regulars" VALUES(1,2,1);
INSERT INTO "regulars" VALUES(1,3,0);
INSERT INTO "regulars" VALUES(1,4,0);
INSERT INTO "regulars" VALUES(1,1,0);
CREATE TABLE removals (server_id INTEGER PRIMARY KEY, at INTEGER NOT NULL);
INSERT INTO "removals" VALUES(2,1800003600);
CREATE TABLE restores (
    saves INTEGER NOT NULL,
    marker_changed_at INTEGER,
    button_tag TEXT NOT NULL,
    has_seen_decks INTEGER NOT NULL
);
INSERT INTO "restores" VALUES(109,1798687521775127383,'baa327',0);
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
INSERT INTO "results" VALUES(1,1,6,1,1800442800,4,'tournament','holdem','counts',3);
INSERT INTO "results" VALUES(1,2,7,2,1800529200,5,'cash','baseball-night','unscheduled',3);
CREATE TABLE rooms (id INTEGER PRIMARY KEY, state TEXT NOT NULL);
INSERT INTO "rooms" VALUES(8,'{"id":8,"server_id":1,"parent_id":2,"channels":{"8":2,"9":100,"10":101},"format":{"type":"tournament","structure":[6,10,3,1,0,5],"starting_stack":1000,"ladder":[100,150,200,300,400,600,800,1000,1500,2000,3000,4000,6000,8000,10000,15000,20000,30000,40000,60000,80000,100000,150000,200000,300000,400000,600000,800000,1000000,1500000,2000000,3000000,4000000,6000000,8000000,10000000,15000000,20000000,30000000,40000000,60000000,80000000],"shares":[],"estimate":null,"entries":{"1":50,"2":50,"3":50,"4":50},"undealt":[],"yet_to_act":[3,4],"standings":{"1":[9,1000],"3":[9,1000],"2":[10,1000],"4":[10,1000]},"busted":{},"knock_outs":{},"finishes":[],"progress":{"9":[0,1],"10":[0,1]},"hands":1,"game":0,"game_until":0,"played":16.0,"clock_at":1800615616.0,"breaks":0,"pause":null,"hand_for_hand":null,"chop":[],"chop_called_in":null,"ending":null},"bank":"ledger","host":1,"cohosts":[],"held":[],"held_until":null,"kicked":[],"league":["unscheduled",4]}');
INSERT INTO "rooms" VALUES(11,'{"id":11,"server_id":1,"parent_id":6,"channels":{"11":6,"12":102},"format":{"type":"cash","bought":{"3":500,"4":500,"5":500,"7":500},"cash_outs":{},"opens_tables":true,"last_table":null},"bank":"ledger","host":3,"cohosts":[5],"held":[],"held_until":null,"kicked":[],"league":["unscheduled",4]}');
INSERT INTO "rooms" VALUES(13,'{"id":13,"server_id":1,"parent_id":7,"channels":{"13":7},"format":{"type":"cash","bought":{"5":500,"7":500},"cash_outs":{},"opens_tables":false,"last_table":null},"bank":"ledger","host":5,"cohosts":[],"held":[],"held_until":null,"kicked":[],"league":["unscheduled",4]}');
INSERT INTO "rooms" VALUES(14,'{"id":14,"server_id":1,"parent_id":3,"channels":{"14":3},"format":{"type":"cash","bought":{"2":500,"1":700,"3":500},"cash_outs":{},"opens_tables":false,"last_table":null},"bank":"ledger","host":2,"cohosts":[],"held":[],"held_until":null,"kicked":[],"league":["unscheduled",4]}');
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    starting_chips INTEGER NOT NULL,
    daily_chips INTEGER NOT NULL,
    channels TEXT NOT NULL,  -- A JSON list of the channels that may hold tables. Empty allows all.
    season INTEGER NOT NULL
, cards TEXT NOT NULL DEFAULT 'emoji', zone TEXT NOT NULL DEFAULT 'UTC', house_rules TEXT NOT NULL DEFAULT '[]', language TEXT);
INSERT INTO "servers" VALUES(1,10000,1000,'[]',2,'emoji','Asia/Seoul','[["wilds", "2"]]','ko');
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    state TEXT
);
INSERT INTO "tables" VALUES(1,1,9,NULL);
INSERT INTO "tables" VALUES(2,1,10,NULL);
INSERT INTO "tables" VALUES(3,1,11,NULL);
INSERT INTO "tables" VALUES(4,1,6,NULL);
INSERT INTO "tables" VALUES(5,1,11,NULL);
INSERT INTO "tables" VALUES(6,1,8,NULL);
INSERT INTO "tables" VALUES(7,1,16,NULL);
INSERT INTO "tables" VALUES(8,1,5,'{"id":8,"room":8,"channel_id":2,"terms":{"lineup":[["holdem","no limit",[]]],"dealers_choice":false,"amounts":[5,10],"ante":null,"bring_in":null,"cap":3,"seats":3,"buy_in":50,"clock":300,"strategy":"casual"},"active_at":1800615600.0,"next_terms":null,"version":5,"phase":{"type":"overview"},"seats":[],"hand_number":0,"deal":null,"deck":null,"next_deck":null,"deadline":null,"orbit":[0,0,true,null],"blinds":null,"vacated":{},"paused_until":null,"paused_in":null,"resume_votes":[],"moves":{},"calls":[],"last_hand":null,"dealt_in":[],"news":[]}');
INSERT INTO "tables" VALUES(9,1,4,'{"id":9,"room":8,"channel_id":100,"terms":{"lineup":[["holdem","no limit",[]]],"dealers_choice":false,"amounts":[5,10],"ante":null,"bring_in":null,"cap":3,"seats":3,"buy_in":50,"clock":300,"strategy":"casual"},"active_at":1800615616.0,"next_terms":null,"version":4,"phase":{"type":"running"},"seats":[{"player":1,"stack":1000,"position":0,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]},{"player":3,"stack":1000,"position":1,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]}],"hand_number":1,"deal":{"players":[3,1],"hand":{"variant":"holdem","stakes":{"limit":"no limit","small_bet":10,"big_bet":20,"small_blind":5,"ante":0,"bring_in":0,"cap":null},"stacks":[1000,1000],"antes":[0,0],"blinds":[10,5],"posts":[],"house_rules":[],"shuffle":null,"rules":1,"deck":"4d3h8cJs9h6hJcQs5c5dQh5h7sTc6cAd3d8hKs4h6d9c2sTs7dTd2d3sAs7h3cThJd2hKh2c9s9d7c4s8sAh4cJh5sQc6sQdKc8dKdAc","reshuffles":[],"actions":[["call",0,""]],"timeouts":[]},"timeouts":[],"volunteers":[]},"deck":{"shuffle":{"secret":"2c95d8ab079310b296e5c0295e7dd8b2cabd52dc4e508e53412ff2f6322cb18a","word":""},"digest":"67f40427c904e9a4cd0dd419494621c652fd7f279455e572f9bb4c8770a3528f","cutter":null},"next_deck":{"shuffle":{"secret":"c341e4d4f349f2fc3a04d3922aad5f44edf8f24825f6da1fc2f33e10e271647b","word":""},"digest":"f1b9aaaab895fbf49fa219e2262ae38b128a5d3c83f7016ebfdbb3b1d7a8b0c6","cutter":null},"deadline":1800615916.0,"orbit":[0,-1,true,null],"blinds":[0,1,{"1":3,"0":1}],"vacated":{},"paused_until":null,"paused_in":null,"resume_votes":[],"moves":{},"calls":[{"number":1,"kind":"seated","players":[1,3]}],"last_hand":null,"dealt_in":[3,1],"news":[]}');
INSERT INTO "tables" VALUES(10,1,4,'{"id":10,"room":8,"channel_id":101,"terms":{"lineup":[["holdem","no limit",[]]],"dealers_choice":false,"amounts":[5,10],"ante":null,"bring_in":null,"cap":3,"seats":3,"buy_in":50,"clock":300,"strategy":"casual"},"active_at":1800615616.0,"next_terms":null,"version":4,"phase":{"type":"running"},"seats":[{"player":2,"stack":1000,"position":0,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]},{"player":4,"stack":1000,"position":1,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]}],"hand_number":1,"deal":{"players":[4,2],"hand":{"variant":"holdem","stakes":{"limit":"no limit","small_bet":10,"big_bet":20,"small_blind":5,"ante":0,"bring_in":0,"cap":null},"stacks":[1000,1000],"antes":[0,0],"blinds":[10,5],"posts":[],"house_rules":[],"shuffle":null,"rules":1,"deck":"JsAh5s6dJd7c6h2c4sKc9hKh2s4c3h5cKd8h2dQhTsTcKs6s8sTh5d3d2h9d3sQdQcAcAs6cJhTd4d5hQs7d8c3c9cJc7h8d4h9sAd7s","reshuffles":[],"actions":[["call",0,""]],"timeouts":[]},"timeouts":[],"volunteers":[]},"deck":{"shuffle":{"secret":"e6279ae7afae6b928e07b19140b6a41a4fb6bcb6d794cfa779490c367cb50aa2","word":""},"digest":"1dbcf9774d09b7ee5c4e234bc87143ac3a6191adaa44457a949aedebb22f9a19","cutter":null},"next_deck":{"shuffle":{"secret":"8cf99bda4bac85a35bed63fd833ac77b391fa916d5a31558b3d0f3cc257c0d11","word":""},"digest":"aa135360946f9d74ce78df310c411ec53b66e3fca6a6b9ed51f01da2c8ba1afb","cutter":null},"deadline":1800615916.0,"orbit":[0,-1,true,null],"blinds":[0,1,{"1":4,"0":2}],"vacated":{},"paused_until":null,"paused_in":null,"resume_votes":[],"moves":{},"calls":[{"number":1,"kind":"seated","players":[2,4]}],"last_hand":null,"dealt_in":[4,2],"news":[]}');
INSERT INTO "tables" VALUES(11,1,10,'{"id":11,"room":11,"channel_id":6,"terms":{"lineup":[["follow-queen","fixed limit",[]]],"dealers_choice":false,"amounts":[10,20],"ante":null,"bring_in":null,"cap":3,"seats":3,"buy_in":500,"clock":60,"strategy":"casual"},"active_at":1800615632.0,"next_terms":null,"version":10,"phase":{"type":"running"},"seats":[{"player":3,"stack":500,"position":0,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]},{"player":4,"stack":500,"position":1,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]}],"hand_number":1,"deal":{"players":[3,4],"hand":{"variant":"follow-queen","stakes":{"limit":"fixed limit","small_bet":10,"big_bet":20,"small_blind":0,"ante":1,"bring_in":3,"cap":3},"stacks":[500,500],"antes":[1,1],"blinds":[0,0],"posts":[],"house_rules":[],"shuffle":null,"rules":1,"deck":"9c8h2c6d7s4c3c8c5s2d5cKs6c5h4sKhTcAcJs6sTd3s4hQc5d8sQh3dJcQdTs8d9s6h7cKcAs7d3h2sJd2h7hAdAhQsJh4d9h9dThKd","reshuffles":[],"actions":[["bring-in",0,""],["call",0,""]],"timeouts":[]},"timeouts":[],"volunteers":[]},"deck":{"shuffle":{"secret":"be0614691b18a8e54f8f982670ef2605f7743c4b8c29596d968bcfc4d75e4a6a","word":""},"digest":"59bc1a11f1b867b711b40440eb23b279f50289c92d69593bea3434253ad2ebed","cutter":null},"next_deck":{"shuffle":{"secret":"e1a86ddf0b5c711e3f0a500bbf85e09aef00529d1f7bfac23934810b2bd0b760","word":""},"digest":"7505207888b9e4b0f467a2756f43835c521e654f7995d7a2676c28e18cf9cb3f","cutter":null},"deadline":1800615692.0,"orbit":[0,-1,true,null],"blinds":[0,1,{"1":4,"0":3}],"vacated":{},"paused_until":null,"paused_in":null,"resume_votes":[],"moves":{"7":12,"5":12},"calls":[],"last_hand":null,"dealt_in":[3,4],"news":[]}');
INSERT INTO "tables" VALUES(12,1,5,'{"id":12,"room":11,"channel_id":102,"terms":{"lineup":[["follow-queen","fixed limit",[]]],"dealers_choice":false,"amounts":[10,20],"ante":null,"bring_in":null,"cap":3,"seats":3,"buy_in":500,"clock":60,"strategy":"casual"},"active_at":1800615632.0,"next_terms":null,"version":5,"phase":{"type":"running"},"seats":[{"player":7,"stack":500,"position":0,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]},{"player":5,"stack":500,"position":1,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]}],"hand_number":1,"deal":{"players":[7,5],"hand":{"variant":"follow-queen","stakes":{"limit":"fixed limit","small_bet":10,"big_bet":20,"small_blind":0,"ante":1,"bring_in":3,"cap":3},"stacks":[500,500],"antes":[1,1],"blinds":[0,0],"posts":[],"house_rules":[],"shuffle":null,"rules":1,"deck":"8d2d3dQcJc4d9d9s6h8hJh3s4s7d7cKcQd2s4cAh6s5h9h5d7sQhQs3cAd3h4hJdJs8cAcTcTdTs9c6d2h2cKd8sKs5cAsTh5s7h6cKh","reshuffles":[],"actions":[["bring-in",0,""],["call",0,""]],"timeouts":[]},"timeouts":[],"volunteers":[]},"deck":{"shuffle":{"secret":"0cb7ebb7bcad1c963c69b9549d99048d940283e11b7b00ece3f10afb455c7147","word":""},"digest":"75d89c8b278c7f7dc37cc3ea13a959b04c60b572a7835b5e63b1eb28db164cb2","cutter":null},"next_deck":{"shuffle":{"secret":"cf3a63813f52673c40489eff3c2338097789464f3501da01395ab413f5b4ad1b","word":""},"digest":"440e0fe8e151233239917f4f4d2ec80ea14cb0ae265abe40f7e92d7992498354","cutter":null},"deadline":1800615692.0,"orbit":[0,-1,true,null],"blinds":[0,1,{"1":5,"0":7}],"vacated":{},"paused_until":null,"paused_in":null,"resume_votes":[],"moves":{},"calls":[{"number":1,"kind":"seated","players":[7]},{"number":2,"kind":"seated","players":[5]}],"last_hand":null,"dealt_in":[7,5],"news":[]}');
INSERT INTO "tables" VALUES(13,1,4,'{"id":13,"room":13,"channel_id":7,"terms":{"lineup":[["badugi-korean","Korean betting",[]]],"dealers_choice":false,"amounts":[5,10],"ante":null,"bring_in":null,"cap":3,"seats":6,"buy_in":500,"clock":60,"strategy":"casual"},"active_at":1800615632.0,"next_terms":null,"version":4,"phase":{"type":"running"},"seats":[{"player":5,"stack":500,"position":0,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]},{"player":7,"stack":500,"position":1,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]}],"hand_number":1,"deal":{"players":[7,5],"hand":{"variant":"badugi-korean","stakes":{"limit":"Korean betting","small_bet":10,"big_bet":20,"small_blind":0,"ante":10,"bring_in":0,"cap":null},"stacks":[500,500],"antes":[10,10],"blinds":[0,0],"posts":[],"house_rules":[],"shuffle":null,"rules":1,"deck":"3d7h4sTcAdKdJs2cTsAc3hTd9d8s4cAh4h6s3c8hQhKh3s6c7dQd8dQs4d6hJc2d9sKcAs5hQc2s5d7sJd7c5s9cJh6dTh8c9h2hKs5c","reshuffles":[],"actions":[["raise",10,""]],"timeouts":[]},"timeouts":[],"volunteers":[]},"deck":{"shuffle":{"secret":"310e8a99ada61b89685f0808a8d0eaf250d08732798caff8a9806e68381ca74a","word":""},"digest":"eb87a60024924ee2b8443a60bf6c802d4e943e0556e3c49e045ba118b8893fb5","cutter":null},"next_deck":{"shuffle":{"secret":"da92479c2a6d6c4332a8fc27ce5892b0e312dd0aa9d3d9fa5bc426def709fe56","word":""},"digest":"9e706046bbb7c94209e25f0a4031d133edc0624442a298eed49e6a24605eca56","cutter":null},"deadline":1800615692.0,"orbit":[0,-1,true,null],"blinds":[0,1,{"1":7,"0":5}],"vacated":{},"paused_until":null,"paused_in":null,"resume_votes":[],"moves":{},"calls":[],"last_hand":null,"dealt_in":[7,5],"news":[]}');
INSERT INTO "tables" VALUES(14,1,11,'{"id":14,"room":14,"channel_id":3,"terms":{"lineup":[["badugi","fixed limit",[]]],"dealers_choice":false,"amounts":[10,20],"ante":null,"bring_in":null,"cap":3,"seats":6,"buy_in":500,"clock":60,"strategy":"casual"},"active_at":1800615632.0,"next_terms":null,"version":11,"phase":{"type":"running"},"seats":[{"player":2,"stack":500,"position":0,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[["draw",0,1]]},{"player":1,"stack":500,"position":1,"strategy":null,"rebuy":200,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]},{"player":3,"stack":500,"position":2,"strategy":null,"rebuy":0,"out_since":null,"departure":null,"owes_blind":false,"timeouts":0,"time_bank":2,"pre_actions":[]}],"hand_number":1,"deal":{"players":[1,3,2],"hand":{"variant":"badugi","stakes":{"limit":"fixed limit","small_bet":10,"big_bet":20,"small_blind":5,"ante":0,"bring_in":0,"cap":3},"stacks":[500,500,500],"antes":[0,0,0],"blinds":[5,10,0],"posts":[],"house_rules":[],"shuffle":null,"rules":1,"deck":"2sJc7cTsJd2cTh3c4h8h8sAd3s5d5hKsQc7hKd9s2d5s9c4s8d7sKh3d9d6cTc2hJhJs8c4c3h5cAhQh6hQdKc9hTd6d7dQs6sAc4dAs","reshuffles":[],"actions":[["call",0,""],["call",0,""],["call",0,""],["draw",0,"2sTs"]],"timeouts":[]},"timeouts":[],"volunteers":[]},"deck":{"shuffle":{"secret":"6c325750edd7355c4eb46af5e75569236a7c8be58ada98dcb1cbb6608fc47260","word":"río"},"digest":"a01c84f7e097210f2324dad469f11d7e96c22845ed4906ef0a591ef5e4f0fa3a","cutter":1},"next_deck":{"shuffle":{"secret":"de67dd75fa35b1dec4802385708add6215e4d5a4b9bce8ddbb887c98d61a54ae","word":""},"digest":"7ebf62ec85379760ef94d1bc13aac6cce973bd79ef06339ef6a865c8c15b7b1a","cutter":null},"deadline":1800615692.0,"orbit":[0,-1,true,null],"blinds":[1,2,{"1":1,"2":3,"0":2}],"vacated":{},"paused_until":null,"paused_in":null,"resume_votes":[],"moves":{},"calls":[],"last_hand":null,"dealt_in":[1,3,2],"news":[]}');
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
INSERT INTO "totals" VALUES(1,'2027-01','all',1,2,5,0.25,1,0,0);
INSERT INTO "totals" VALUES(1,'2027-01','holdem',1,2,5,0.25,1,0,0);
INSERT INTO "totals" VALUES(1,'2027-01','tournament',1,1,-55,0.0,0,0,0);
INSERT INTO "totals" VALUES(1,'2027-01-15','all',1,2,5,0.25,1,0,0);
INSERT INTO "totals" VALUES(1,'2027-01-15','holdem',1,2,5,0.25,1,0,0);
INSERT INTO "totals" VALUES(1,'2027-01-20','tournament',1,1,-55,0.0,0,0,0);
INSERT INTO "totals" VALUES(1,'2027-W02','all',1,2,5,0.25,1,0,0);
INSERT INTO "totals" VALUES(1,'2027-W02','holdem',1,2,5,0.25,1,0,0);
INSERT INTO "totals" VALUES(1,'2027-W03','tournament',1,1,-55,0.0,0,0,0);
INSERT INTO "totals" VALUES(1,'all','all',1,2,5,0.25,1,0,0);
INSERT INTO "totals" VALUES(1,'all','holdem',1,2,5,0.25,1,0,0);
INSERT INTO "totals" VALUES(1,'all','tournament',1,1,-55,0.0,0,0,0);
INSERT INTO "totals" VALUES(1,'season 1','all',1,2,5,0.25,1,0,0);
INSERT INTO "totals" VALUES(1,'season 1','holdem',1,2,5,0.25,1,0,0);
INSERT INTO "totals" VALUES(1,'season 1','tournament',1,1,-55,0.0,0,0,0);
INSERT INTO "totals" VALUES(2,'2027-01','all',1,2,-5,-0.25,1,0,0);
INSERT INTO "totals" VALUES(2,'2027-01','holdem',1,2,-5,-0.25,1,0,0);
INSERT INTO "totals" VALUES(2,'2027-01','tournament',1,1,-55,0.0,0,0,0);
INSERT INTO "totals" VALUES(2,'2027-01-15','all',1,2,-5,-0.25,1,0,0);
INSERT INTO "totals" VALUES(2,'2027-01-15','holdem',1,2,-5,-0.25,1,0,0);
INSERT INTO "totals" VALUES(2,'2027-01-20','tournament',1,1,-55,0.0,0,0,0);
INSERT INTO "totals" VALUES(2,'2027-W02','all',1,2,-5,-0.25,1,0,0);
INSERT INTO "totals" VALUES(2,'2027-W02','holdem',1,2,-5,-0.25,1,0,0);
INSERT INTO "totals" VALUES(2,'2027-W03','tournament',1,1,-55,0.0,0,0,0);
INSERT INTO "totals" VALUES(2,'all','all',1,2,-5,-0.25,1,0,0);
INSERT INTO "totals" VALUES(2,'all','holdem',1,2,-5,-0.25,1,0,0);
INSERT INTO "totals" VALUES(2,'all','tournament',1,1,-55,0.0,0,0,0);
INSERT INTO "totals" VALUES(2,'season 1','all',1,2,-5,-0.25,1,0,0);
INSERT INTO "totals" VALUES(2,'season 1','holdem',1,2,-5,-0.25,1,0,0);
INSERT INTO "totals" VALUES(2,'season 1','tournament',1,1,-55,0.0,0,0,0);
INSERT INTO "totals" VALUES(3,'2027-01','tournament',1,1,110,0.0,0,0,1);
INSERT INTO "totals" VALUES(3,'2027-01-20','tournament',1,1,110,0.0,0,0,1);
INSERT INTO "totals" VALUES(3,'2027-W03','tournament',1,1,110,0.0,0,0,1);
INSERT INTO "totals" VALUES(3,'all','tournament',1,1,110,0.0,0,0,1);
INSERT INTO "totals" VALUES(3,'season 1','tournament',1,1,110,0.0,0,0,1);
INSERT INTO "totals" VALUES(4,'2027-01','all',1,1,-1,-0.05,0,0,0);
INSERT INTO "totals" VALUES(4,'2027-01','baseball',1,1,-1,-0.05,0,0,0);
INSERT INTO "totals" VALUES(4,'2027-01-21','all',1,1,-1,-0.05,0,0,0);
INSERT INTO "totals" VALUES(4,'2027-01-21','baseball',1,1,-1,-0.05,0,0,0);
INSERT INTO "totals" VALUES(4,'2027-W03','all',1,1,-1,-0.05,0,0,0);
INSERT INTO "totals" VALUES(4,'2027-W03','baseball',1,1,-1,-0.05,0,0,0);
INSERT INTO "totals" VALUES(4,'all','all',1,1,-1,-0.05,0,0,0);
INSERT INTO "totals" VALUES(4,'all','baseball',1,1,-1,-0.05,0,0,0);
INSERT INTO "totals" VALUES(4,'season 2','all',1,1,-1,-0.05,0,0,0);
INSERT INTO "totals" VALUES(4,'season 2','baseball',1,1,-1,-0.05,0,0,0);
INSERT INTO "totals" VALUES(8,'2027-01','all',1,1,1,0.05,0,0,0);
INSERT INTO "totals" VALUES(8,'2027-01','baseball',1,1,1,0.05,0,0,0);
INSERT INTO "totals" VALUES(8,'2027-01-21','all',1,1,1,0.05,0,0,0);
INSERT INTO "totals" VALUES(8,'2027-01-21','baseball',1,1,1,0.05,0,0,0);
INSERT INTO "totals" VALUES(8,'2027-W03','all',1,1,1,0.05,0,0,0);
INSERT INTO "totals" VALUES(8,'2027-W03','baseball',1,1,1,0.05,0,0,0);
INSERT INTO "totals" VALUES(8,'all','all',1,1,1,0.05,0,0,0);
INSERT INTO "totals" VALUES(8,'all','baseball',1,1,1,0.05,0,0,0);
INSERT INTO "totals" VALUES(8,'season 2','all',1,1,1,0.05,0,0,0);
INSERT INTO "totals" VALUES(8,'season 2','baseball',1,1,1,0.05,0,0,0);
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
INSERT INTO "transfers" VALUES(2,'start:2:0',1,'mint:1','wallet:2',10000,'starting grant',1800000000);
INSERT INTO "transfers" VALUES(3,'start:3:0',1,'mint:1','wallet:3',10000,'starting grant',1800000000);
INSERT INTO "transfers" VALUES(4,'start:4:0',1,'mint:1','wallet:4',10000,'starting grant',1800000000);
INSERT INTO "transfers" VALUES(5,'start:5:0',1,'mint:1','wallet:5',10000,'starting grant',1800000000);
INSERT INTO "transfers" VALUES(6,'start:6:0',1,'mint:1','wallet:6',10000,'starting grant',1800000000);
INSERT INTO "transfers" VALUES(7,'admin:4:0',1,'mint:1','wallet:3',250,'admin grant',1800000000);
INSERT INTO "transfers" VALUES(8,'daily:1:1800025200:0',1,'mint:1','wallet:1',1000,'daily grant',1800000000);
INSERT INTO "transfers" VALUES(9,'erase:6:0',1,'wallet:6','mint:1',10000,'erasure',1800000000);
INSERT INTO "transfers" VALUES(10,'table:1:1:0',1,'wallet:1','seat:1:1',500,'buy-in',1800000000);
INSERT INTO "transfers" VALUES(11,'table:1:2:0',1,'wallet:2','seat:1:2',500,'buy-in',1800000000);
INSERT INTO "transfers" VALUES(12,'table:1:4:0',1,'seat:1:1','pool:1',5,'settlement',1800000000);
INSERT INTO "transfers" VALUES(13,'table:1:4:1',1,'pool:1','seat:1:2',5,'settlement',1800000000);
INSERT INTO "transfers" VALUES(14,'table:1:8:0',1,'seat:1:2','pool:1',10,'settlement',1800000008);
INSERT INTO "transfers" VALUES(15,'table:1:8:1',1,'pool:1','seat:1:1',10,'settlement',1800000008);
INSERT INTO "transfers" VALUES(16,'table:1:9:0',1,'seat:1:1','wallet:1',505,'cash-out',1800000008);
INSERT INTO "transfers" VALUES(17,'table:1:9:1',1,'seat:1:2','wallet:2',495,'cash-out',1800000008);
INSERT INTO "transfers" VALUES(18,'table:2:1:0',1,'wallet:1','seat:2:1',100,'tournament entry',1800000008);
INSERT INTO "transfers" VALUES(19,'table:2:2:0',1,'wallet:2','seat:2:2',100,'tournament entry',1800000008);
INSERT INTO "transfers" VALUES(20,'table:2:3:0',1,'wallet:3','seat:2:3',100,'tournament entry',1800000008);
INSERT INTO "transfers" VALUES(21,'table:2:4:0',1,'wallet:4','seat:2:4',100,'tournament entry',1800000008);
INSERT INTO "transfers" VALUES(22,'table:2:5:0',1,'wallet:5','seat:2:5',100,'tournament entry',1800000008);
INSERT INTO "transfers" VALUES(23,'table:5:1:0',1,'wallet:1','seat:5:1',500,'buy-in',1800000032);
INSERT INTO "transfers" VALUES(24,'table:5:2:0',1,'wallet:2','seat:5:2',500,'buy-in',1800000032);
INSERT INTO "transfers" VALUES(25,'table:5:11:0',1,'seat:5:1','wallet:1',500,'cash-out',1800003600);
INSERT INTO "transfers" VALUES(26,'table:5:11:1',1,'seat:5:2','wallet:2',500,'cash-out',1800003600);
INSERT INTO "transfers" VALUES(27,'table:2:10:0',1,'seat:2:1','wallet:1',100,'tournament refund',1800003600);
INSERT INTO "transfers" VALUES(28,'table:2:10:1',1,'seat:2:2','wallet:2',100,'tournament refund',1800003600);
INSERT INTO "transfers" VALUES(29,'table:2:10:2',1,'seat:2:3','wallet:3',100,'tournament refund',1800003600);
INSERT INTO "transfers" VALUES(30,'table:2:10:3',1,'seat:2:4','wallet:4',100,'tournament refund',1800003600);
INSERT INTO "transfers" VALUES(31,'table:2:10:4',1,'seat:2:5','wallet:5',100,'tournament refund',1800003600);
INSERT INTO "transfers" VALUES(32,'table:6:2:0',1,'wallet:1','seat:6:1',100,'tournament entry',1800442800);
INSERT INTO "transfers" VALUES(33,'table:6:3:0',1,'wallet:2','seat:6:2',100,'tournament entry',1800442800);
INSERT INTO "transfers" VALUES(34,'table:6:4:0',1,'wallet:3','seat:6:3',100,'tournament entry',1800442800);
INSERT INTO "transfers" VALUES(35,'table:6:8:0',1,'seat:6:1','pool:6',100,'prize pool',1800442800);
INSERT INTO "transfers" VALUES(36,'table:6:8:1',1,'seat:6:2','pool:6',100,'prize pool',1800442800);
INSERT INTO "transfers" VALUES(37,'table:6:8:2',1,'seat:6:3','pool:6',100,'prize pool',1800442800);
INSERT INTO "transfers" VALUES(38,'table:6:8:3',1,'pool:6','wallet:1',45,'tournament prize',1800442800);
INSERT INTO "transfers" VALUES(39,'table:6:8:4',1,'pool:6','wallet:2',45,'tournament prize',1800442800);
INSERT INTO "transfers" VALUES(40,'table:6:8:5',1,'pool:6','wallet:3',210,'tournament prize',1800442800);
INSERT INTO "transfers" VALUES(41,'start:8:0',1,'mint:1','wallet:8',10000,'starting grant',1800529200);
INSERT INTO "transfers" VALUES(42,'table:7:1:0',1,'wallet:4','seat:7:4',500,'buy-in',1800529200);
INSERT INTO "transfers" VALUES(43,'table:7:2:0',1,'wallet:8','seat:7:8',500,'buy-in',1800529200);
INSERT INTO "transfers" VALUES(44,'table:7:15:0',1,'seat:7:4','pool:7',1,'settlement',1800529200);
INSERT INTO "transfers" VALUES(45,'table:7:15:1',1,'pool:7','seat:7:8',1,'settlement',1800529200);
INSERT INTO "transfers" VALUES(46,'table:7:16:0',1,'seat:7:4','wallet:4',499,'cash-out',1800529200);
INSERT INTO "transfers" VALUES(47,'table:7:16:1',1,'seat:7:8','wallet:8',501,'cash-out',1800529200);
INSERT INTO "transfers" VALUES(48,'erase:8:0',1,'wallet:8','mint:1',10001,'erasure',1800529200);
INSERT INTO "transfers" VALUES(49,'admin:15:0',1,'mint:1','wallet:7',2000,'admin grant',1800529200);
INSERT INTO "transfers" VALUES(50,'daily:2:1800543600:0',1,'mint:1','wallet:2',1000,'daily grant',1800529200);
INSERT INTO "transfers" VALUES(51,'table:8:1:0',1,'wallet:1','seat:8:1',50,'tournament entry',1800615600);
INSERT INTO "transfers" VALUES(52,'table:8:2:0',1,'wallet:2','seat:8:2',50,'tournament entry',1800615600);
INSERT INTO "transfers" VALUES(53,'table:8:3:0',1,'wallet:3','seat:8:3',50,'tournament entry',1800615600);
INSERT INTO "transfers" VALUES(54,'table:8:4:0',1,'wallet:4','seat:8:4',50,'tournament entry',1800615600);
INSERT INTO "transfers" VALUES(55,'table:11:1:0',1,'wallet:3','seat:11:3',500,'buy-in',1800615616);
INSERT INTO "transfers" VALUES(56,'table:11:2:0',1,'wallet:4','seat:11:4',500,'buy-in',1800615616);
INSERT INTO "transfers" VALUES(57,'table:11:3:0',1,'wallet:5','seat:11:5',500,'buy-in',1800615616);
INSERT INTO "transfers" VALUES(58,'table:11:4:0',1,'wallet:7','seat:11:7',500,'buy-in',1800615616);
INSERT INTO "transfers" VALUES(59,'table:12:2:0',1,'seat:11:7','seat:12:7',500,'table move',1800615616);
INSERT INTO "transfers" VALUES(60,'table:12:2:1',1,'seat:11:5','seat:12:5',500,'table move',1800615616);
INSERT INTO "transfers" VALUES(61,'table:13:1:0',1,'wallet:5','seat:13:5',500,'buy-in',1800615632);
INSERT INTO "transfers" VALUES(62,'table:13:2:0',1,'wallet:7','seat:13:7',500,'buy-in',1800615632);
INSERT INTO "transfers" VALUES(63,'table:14:1:0',1,'wallet:2','seat:14:2',500,'buy-in',1800615632);
INSERT INTO "transfers" VALUES(64,'table:14:2:0',1,'wallet:1','seat:14:1',500,'buy-in',1800615632);
INSERT INTO "transfers" VALUES(65,'table:14:3:0',1,'wallet:3','seat:14:3',500,'buy-in',1800615632);
INSERT INTO "transfers" VALUES(66,'table:14:11:0',1,'wallet:1','seat:14:1',200,'buy-in',1800615632);
CREATE TABLE unranked (
    server_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    reason TEXT NOT NULL,
    expires_at INTEGER,
    PRIMARY KEY (server_id, player_id, reason)
) WITHOUT ROWID;
INSERT INTO "unranked" VALUES(1,4,'by-manager',NULL);
INSERT INTO "unranked" VALUES(1,6,'erased',NULL);
INSERT INTO "unranked" VALUES(1,8,'erased',NULL);
CREATE TABLE unranked_in_seasons (
    server_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, period, player_id)
) WITHOUT ROWID;
INSERT INTO "unranked_in_seasons" VALUES(1,'season 1',7);
CREATE TABLE web_passes (
    digest TEXT PRIMARY KEY,
    player_id INTEGER REFERENCES players ON DELETE CASCADE,
    room_id INTEGER,
    user_id INTEGER REFERENCES private_tables ON DELETE CASCADE,
    language TEXT
);
INSERT INTO "web_passes" VALUES('a1ec4f3425272175fb08cd912a0038a12902a16cfbd66d70d1c7f79a376b7d03',1,14,NULL,'ko');
INSERT INTO "web_passes" VALUES('6e8aa662cf233b7e3d7e83ed7caea95a9507dac104d2e34f4cf50899e2991b6a',NULL,NULL,1000,NULL);
CREATE TABLE welcomes (server_id INTEGER PRIMARY KEY);
INSERT INTO "welcomes" VALUES(2);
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
CREATE INDEX hands_by_channel ON hands (channel_id);
CREATE INDEX nights_by_server ON nights (server_id);
CREATE INDEX nights_by_channel ON nights (channel_id);
CREATE INDEX nights_by_due ON nights (due_at);
CREATE INDEX attendance_by_player ON attendance (player_id);
CREATE TRIGGER new_table_is_counted AFTER INSERT ON tables BEGIN UPDATE restores SET saves = saves + 1; END;
CREATE TRIGGER table_step_is_counted AFTER UPDATE ON tables BEGIN UPDATE restores SET saves = saves + 1; END;
CREATE TRIGGER new_night_is_counted AFTER INSERT ON nights BEGIN UPDATE restores SET saves = saves + 1; END;
CREATE TRIGGER new_player_is_counted AFTER INSERT ON players BEGIN UPDATE restores SET saves = saves + 1; END;
CREATE INDEX corrections_by_game ON corrections (server_id, number);
CREATE VIEW results_now AS SELECT *, status IN ('counts', 'counted') AS scores FROM (
    SELECT server_id, number, room_id, season, began_at, channel_id, kind, variant, least_field, coalesce((
        SELECT kind FROM corrections
        WHERE corrections.server_id = results.server_id AND corrections.number = results.number
            AND undone_by IS NULL
        ORDER BY id DESC LIMIT 1), status) AS status
    FROM results
);
CREATE INDEX private_tables_by_use ON private_tables (played_at);
CREATE TRIGGER private_step_is_counted AFTER UPDATE ON private_tables BEGIN UPDATE restores SET saves = saves + 1; END;
CREATE INDEX private_hands_by_user ON private_hands (user_id);
CREATE INDEX web_passes_by_player ON web_passes (player_id);
CREATE INDEX web_passes_by_user ON web_passes (user_id);
CREATE INDEX regulars_by_player ON regulars (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',8);
INSERT INTO "sqlite_sequence" VALUES('nights',1);
INSERT INTO "sqlite_sequence" VALUES('night_drafts',3);
COMMIT;
