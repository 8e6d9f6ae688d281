import type { GameEvent } from '../../core/engine/index.js';
import type { GameSummary } from '../../core/progress/index.js';
import type { FinishedGame, Table } from '../../core/table/index.js';
import {
  type Commit,
  type CommitResult,
  type LastChange,
  latestCredibleDue,
  type Store,
  type StoredTable,
  type TableStatus,
  tableStatus,
  type Work,
  type WorkKind,
} from '../../host/store.js';

interface Kept {
  table: Table;
  changedAt: number;
  /** The events of each commit, by version minus one. */
  readonly log: (readonly GameEvent[])[];
  readonly commands: Set<string>;
  readonly shelf: Map<string, readonly string[]>;
  readonly finished: FinishedGame[];
  readonly browsers: Set<string>;
  readonly work: Map<WorkKind, { version: number; dueAt: number }>;
}

/** Keeps nothing past the end of the program. For tests. */
export class MemoryStore implements Store {
  private readonly tables = new Map<string, Kept>();

  async load(id: string): Promise<StoredTable | undefined> {
    const kept = this.tables.get(id);
    if (!kept) return undefined;
    const { table, log } = kept;
    return { table, version: log.length, events: log.slice(table.game.firstVersion - 1).flat() };
  }

  async commit({ table: id, version, at, command, change, browser, work = [] }: Commit): Promise<CommitResult> {
    const kept = this.tables.get(id) ?? (version === 1 && change.table ? nothingKept(change.table) : undefined);
    if (command !== null && kept?.commands.has(command)) return 'repeated';
    if (kept?.log.length !== version - 1) return 'conflict';

    this.tables.set(id, kept);
    kept.table = change.table ?? kept.table;
    kept.changedAt = at;
    kept.log.push(change.events ?? []);
    if (command !== null) kept.commands.add(command);
    if (browser) kept.browsers.add(browser);
    for (const game of change.finished ?? []) kept.finished.push(game);
    for (const kind of work) kept.work.set(kind, { version, dueAt: at });
    for (const [name, words] of Object.entries(change.shelf ?? {})) {
      if (words) kept.shelf.set(name, words);
      else kept.shelf.delete(name);
    }
    return 'stored';
  }

  async hasCommand(id: string, command: string): Promise<boolean> {
    return this.tables.get(id)?.commands.has(command) ?? false;
  }

  async readShelf(id: string, name: string): Promise<readonly string[] | undefined> {
    return this.tables.get(id)?.shelf.get(name);
  }

  async summaries(id: string, before: number, limit: number): Promise<GameSummary[]> {
    const all = this.finishedAt(id).map(({ summary }) => summary);
    return all
      .filter(({ number }) => number < before)
      .slice(-limit)
      .reverse();
  }

  async finishedGame(id: string, game: string): Promise<FinishedGame | undefined> {
    return this.finishedAt(id).find(({ summary }) => summary.id === game);
  }

  async finishedGames(id: string, after: number, limit: number): Promise<FinishedGame[]> {
    return this.finishedAt(id)
      .filter(({ summary }) => summary.number > after)
      .slice(0, limit);
  }

  async tablesOf(browser: string, limit: number): Promise<string[]> {
    return [...this.tables.values()]
      .filter(({ browsers }) => browsers.has(browser))
      .sort((one, other) => other.changedAt - one.changedAt)
      .slice(0, limit)
      .map(({ table }) => table.id);
  }

  async tableWithPairing(hash: string): Promise<string | undefined> {
    return [...this.tables.values()].find(({ table }) => table.pairing?.hash === hash)?.table.id;
  }

  async deleteTable(id: string): Promise<void> {
    this.tables.delete(id);
  }

  async lastChanges(status: TableStatus, from: number, to: number): Promise<LastChange[]> {
    return [...this.tables.values()]
      .filter(({ table, changedAt }) => tableStatus(table) === status && changedAt >= from && changedAt < to)
      .map(({ table, log, changedAt }) => ({ table: table.id, version: log.length, at: changedAt }));
  }

  async claimWork(now: number, leaseUntil: number, limit: number): Promise<Work[]> {
    const claimed: Work[] = [];
    for (const [table, { work }] of this.tables) {
      for (const [kind, row] of work) {
        const isLater = row.dueAt > now && row.dueAt <= latestCredibleDue(now, leaseUntil);
        if (isLater || claimed.length >= limit) continue;
        row.dueAt = leaseUntil;
        claimed.push({ table, kind, version: row.version });
      }
    }
    return claimed;
  }

  async finishWork({ table, kind, version }: Work): Promise<void> {
    const work = this.tables.get(table)?.work;
    if (work?.get(kind)?.version === version) work.delete(kind);
  }

  async close(): Promise<void> {}

  private finishedAt(id: string): readonly FinishedGame[] {
    return this.tables.get(id)?.finished ?? [];
  }
}

function nothingKept(table: Table): Kept {
  return {
    table,
    changedAt: 0,
    log: [],
    commands: new Set(),
    shelf: new Map(),
    finished: [],
    browsers: new Set(),
    work: new Map(),
  };
}
