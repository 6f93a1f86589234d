BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE frames (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	frame TEXT NOT NULL, version INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "frames" VALUES('4444444444444444',0,'{"rules":1,"draws":4,"state":{"track":["start","two-pairs","no-sale","sold","corner","more-loot","yellow-purple","white-red","striking","centre","even","exactly-three","three-colours","less-loot","in-line","blue-green"],"grid":[5,3,3,1,5,1,1,0,4,4,0,3,3,2,3,4,4,4,1,0,3,4,3,5,4],"pile":{"cards":[5,2,3,1,5,4,0,5,2,2,2,0,1,1,1,0,0,5,5,2,1,0,2,0,4,3,4,2,3,1,2,2,0,5,5],"seen":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},"discards":{"cards":[],"seen":[]},"gold":[{"cards":[],"seen":[]},{"cards":[],"seen":[]}],"loot":[[0,0,0,0,0,0],[0,0,0,0,0,0]],"robins":[-1,-1],"came_from":[-1,-1],"bards":[0,0],"mover":0,"phase":"corner","sold":false,"turns":0,"ending":null},"whole":true}',1);
INSERT INTO "frames" VALUES('4444444444444444',1,'{"rules":1,"draws":4,"state":{"track":["start","two-pairs","no-sale","sold","corner","more-loot","yellow-purple","white-red","striking","centre","even","exactly-three","three-colours","less-loot","in-line","blue-green"],"grid":[-1,3,3,1,5,1,1,0,4,4,0,3,3,2,3,4,4,4,1,0,3,4,3,5,-1],"pile":{"cards":[5,2,3,1,5,4,0,5,2,2,2,0,1,1,1,0,0,5,5,2,1,0,2,0,4,3,4,2,3,1,2,2,0,5,5],"seen":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]},"discards":{"cards":[],"seen":[]},"gold":[{"cards":[5],"seen":[-1]},{"cards":[4],"seen":[-1]}],"loot":[[0,0,0,0,0,0],[0,0,0,0,0,0]],"robins":[0,24],"came_from":[-1,-1],"bards":[0,0],"mover":0,"phase":"before-jump","sold":false,"turns":0,"ending":null},"seat":0,"action":"corner a1","log":[["corner",{"seat":0,"cell":"a1"},-1],["corner",{"seat":1,"cell":"e5"},-1]],"undoable":true,"whole":true}',1);
CREATE TABLE keys (
	name VARCHAR(32) NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	head TEXT NOT NULL, 
	seats TEXT NOT NULL, 
	asked TEXT NOT NULL, 
	invite_hash VARCHAR(64) NOT NULL, 
	rematch VARCHAR(32), 
	bots_due BOOLEAN NOT NULL, 
	finished BOOLEAN NOT NULL, 
	updated_at BIGINT NOT NULL, notes TEXT DEFAULT '[]' NOT NULL, coaching TEXT DEFAULT '{}' NOT NULL, chat TEXT DEFAULT '[]' NOT NULL, turn_seconds INTEGER, expires BOOLEAN DEFAULT 0 NOT NULL, is_vouched BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('4444444444444444',1,'{"game":"robin-of-locksley","players":2,"options":{"tiles":"day","track":"standard","handicap":0,"handicap_seat":1},"seed":"ab0424ed06668dd32b8540dd0c5d7bf9","carry":null}','[{"name":"Ána","token_hash":"ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb","bot":null,"order":null,"due_since":1798185600,"devices":[{"endpoint":"https://push.invalid/a","p256dh":"k","auth":"a","lang":"es"}]},{"name":"","token_hash":null,"bot":"easy","order":null,"due_since":0,"devices":[]}]','[1,1]','de7d1b721a1e0632b7cf04edf5032c8ecffa9f9a08492152b926f1a5a7e765d7',NULL,0,0,1798188934,'[]','{"hints":false,"first_game":false,"lesson":""}','[{"id":"c","seat":0,"text":"¡Hola!"}]',86400,0,1);
CREATE INDEX ix_tables_bots_due ON tables (bots_due);
CREATE INDEX ix_tables_expires ON tables (expires);
COMMIT;
