/** "Duet" in ASCII, in the file's header. */
export const APPLICATION_ID = 0x44756574;

/**
 * Step N takes the schema from version N to N + 1. A step that has been released is never changed.
 * PostgreSQL has the same steps with the same columns, which is what lets a backup pass between the two.
 */
export const MIGRATIONS: readonly string[] = [
  `PRAGMA application_id = ${APPLICATION_ID};

   CREATE TABLE tables (
     id TEXT PRIMARY KEY,
     state TEXT NOT NULL,
     first_version INTEGER NOT NULL,
     played INTEGER NOT NULL,
     pairing TEXT,
     written_at INTEGER NOT NULL
   ) STRICT;
   CREATE INDEX tables_idle ON tables (played, written_at);
   CREATE INDEX tables_pairing ON tables (pairing) WHERE pairing IS NOT NULL;

   -- With a rowid, moves that are stored together share a page, and only the small index entries are scattered.
   CREATE TABLE commits (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     version INTEGER NOT NULL,
     at INTEGER NOT NULL,
     command TEXT,
     events TEXT,
     PRIMARY KEY (table_id, version),
     UNIQUE (table_id, command)
   ) STRICT;

   CREATE TABLE games (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     number INTEGER NOT NULL,
     id TEXT NOT NULL,
     summary TEXT NOT NULL,
     events TEXT NOT NULL,
     PRIMARY KEY (table_id, number),
     UNIQUE (table_id, id)
   ) STRICT;

   CREATE TABLE shelf (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     name TEXT NOT NULL,
     words TEXT NOT NULL,
     PRIMARY KEY (table_id, name)
   ) STRICT;

   CREATE TABLE browsers (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     browser TEXT NOT NULL,
     since INTEGER NOT NULL,
     PRIMARY KEY (table_id, browser)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX browsers_latest ON browsers (browser, since);

   CREATE TABLE work (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     kind TEXT NOT NULL,
     version INTEGER NOT NULL,
     due_at INTEGER NOT NULL,
     PRIMARY KEY (table_id, kind)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX work_due ON work (due_at);

   CREATE TABLE server_values (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;`,

  // It can now also say that a table is hidden or unfinished, which the first release would show to players.
  'ALTER TABLE tables RENAME COLUMN played TO status',
];
