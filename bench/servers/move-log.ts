import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';

/** The least that loses no move: one appended row, synced to disk. Moves that come together share a commit, as Duet's do. */
export function moveLog(folder: string): (game: string, move: string, stored: () => void) => void {
  const database = new DatabaseSync(join(folder, 'moves.db'));
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (game TEXT, move TEXT)');
  const insert = database.prepare('INSERT INTO moves VALUES (?, ?)');
  const waiting: (() => void)[] = [];
  const flush = (): void => {
    database.exec('COMMIT');
    for (const stored of waiting.splice(0)) stored();
  };
  return (game, move, stored) => {
    if (waiting.push(stored) === 1) {
      database.exec('BEGIN');
      setImmediate(flush);
    }
    insert.run(game, move);
  };
}
