/**
 * Step N takes the schema from version N to N + 1, and has the columns of SQLite's step N. A step that has been
 * released is never changed. JSON is kept as text, because `jsonb` refuses some strings that players can type.
 */
export const MIGRATIONS: readonly string[] = [
  `CREATE SCHEMA duet;
   CREATE TABLE duet.schema_version (version integer NOT NULL);
   INSERT INTO duet.schema_version VALUES (0);

   CREATE TABLE duet.tables (
     id text COLLATE "C" PRIMARY KEY,
     state text NOT NULL,
     first_version integer NOT NULL,
     played integer NOT NULL,
     pairing text COLLATE "C",
     written_at bigint NOT NULL
   );
   CREATE INDEX tables_idle ON duet.tables (played, written_at);
   CREATE INDEX tables_pairing ON duet.tables (pairing) WHERE pairing IS NOT NULL;

   CREATE TABLE duet.commits (
     table_id text COLLATE "C" NOT NULL REFERENCES duet.tables ON DELETE CASCADE,
     version integer NOT NULL,
     at bigint NOT NULL,
     command text COLLATE "C",
     events text,
     PRIMARY KEY (table_id, version)
   );
   CREATE UNIQUE INDEX commits_command ON duet.commits (command, table_id) WHERE command IS NOT NULL;

   CREATE TABLE duet.games (
     table_id text COLLATE "C" NOT NULL REFERENCES duet.tables ON DELETE CASCADE,
     number integer NOT NULL,
     id text COLLATE "C" NOT NULL,
     summary text NOT NULL,
     events text NOT NULL,
     PRIMARY KEY (table_id, number),
     UNIQUE (id, table_id)
   );

   CREATE TABLE duet.shelf (
     table_id text COLLATE "C" NOT NULL REFERENCES duet.tables ON DELETE CASCADE,
     name text COLLATE "C" NOT NULL,
     words text NOT NULL,
     PRIMARY KEY (table_id, name)
   );

   CREATE TABLE duet.browsers (
     table_id text COLLATE "C" NOT NULL REFERENCES duet.tables ON DELETE CASCADE,
     browser text COLLATE "C" NOT NULL,
     since bigint NOT NULL,
     PRIMARY KEY (table_id, browser)
   );
   CREATE INDEX browsers_latest ON duet.browsers (browser, since);

   CREATE TABLE duet.work (
     table_id text COLLATE "C" NOT NULL REFERENCES duet.tables ON DELETE CASCADE,
     kind text NOT NULL,
     version integer NOT NULL,
     due_at bigint NOT NULL,
     PRIMARY KEY (table_id, kind)
   );
   CREATE INDEX work_due ON duet.work (due_at);

   CREATE TABLE duet.server_values (name text PRIMARY KEY, value text NOT NULL);`,

  'ALTER TABLE duet.tables RENAME COLUMN played TO status',
];
