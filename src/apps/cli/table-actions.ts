import { isRefusal, type Table, upgraded } from '../../core/table/index.js';
import { makeHostLinks } from '../../host/api/host-links.js';
import { Rooms } from '../../host/rooms/rooms.js';
import { type TableStatus, tableStatus } from '../../host/store.js';
import type { ServerStore, TableOverview } from '../../stores/server-store.js';
import { LAST_ADDRESS } from '../server/known-address.js';
import { nodeServices } from '../server/services.js';
import { withQrCode } from './qr-code.js';

const TABLES_AT_A_TIME = 200;
const NOTES: Partial<Record<Listed['status'], string>> = { hidden: ' (deleted)', damaged: '(damaged)' };

interface Listed {
  readonly table: string;
  readonly players: readonly string[];
  readonly computer: boolean;
  readonly games: number;
  readonly bytes: number;
  /** An ISO 8601 time. */
  readonly lastMove: string | null;
  readonly status: TableStatus | 'damaged';
}

/** The latest move first. */
export async function listTables(store: ServerStore, json: boolean): Promise<void> {
  const tables: Listed[] = [];
  for (;;) {
    const page = await store.overview(tables.at(-1)?.table ?? '', TABLES_AT_A_TIME);
    tables.push(...page.map(listed));
    if (page.length < TABLES_AT_A_TIME) break;
  }
  tables.sort((one, other) => (other.lastMove ?? '').localeCompare(one.lastMove ?? ''));
  if (json) return console.log(JSON.stringify(tables));
  if (tables.length === 0) return console.log('There are no tables yet.');

  // Names come last, because no padding fits every script.
  const line = (table: string, games: string, size: string, lastMove: string, players: string): void =>
    console.log([table.padEnd(12), games.padStart(6), size.padStart(10), lastMove.padEnd(16), players].join('  '));
  line('TABLE', 'GAMES', 'SIZE', 'LAST MOVE (UTC)', 'PLAYERS');
  for (const { table, games, bytes, lastMove, players, computer, status } of tables) {
    const names = [...players.map((name) => name || '(no name)'), ...(computer ? ['the computer'] : [])];
    const time = lastMove?.slice(0, 16).replace('T', ' ') ?? '';
    line(table, String(games), sizeInWords(bytes), time, names.join(', ') + (NOTES[status] ?? ''));
  }
}

export async function removeTable(store: ServerStore, table: string): Promise<void> {
  if (!(await store.versions([table])).has(table)) throw noSuchTable(table);
  await store.deleteTable(table);
  console.log(`Table ${table} is erased. Backups keep it until they are replaced.`);
}

export async function printLinks(
  store: ServerStore,
  table: string,
  publicUrl: string | undefined,
  json: boolean,
): Promise<void> {
  const address = publicUrl ?? (await store.readServerValue(LAST_ADDRESS));
  if (!address) throw new Error('The server’s address is not known. Start the server first, or add --public-url.');
  const services = nodeServices(store, console.error);
  const made = await makeHostLinks(services, new Rooms(services), table);
  if (isRefusal(made)) {
    throw made.reason ? new Error(`Table ${table} is deleted. A player can restore it.`) : noSuchTable(table);
  }
  const links = made.map(({ seat: { name, side }, ticket }) => ({
    name,
    side,
    link: `${address}/#/recover/${ticket}`,
  }));
  if (json) return console.log(JSON.stringify(links));
  for (const { name, side, link } of links)
    console.log(`${name || 'The player'}, on side ${side}:\n${withQrCode(link)}\n`);
  console.log('Send each player their own link only: it shows their key. Links that they have saved still work.');
}

function listed({ id, state, movedAt, bytes }: TableOverview): Listed {
  const stored = { bytes, lastMove: movedAt === null ? null : new Date(movedAt).toISOString() };
  try {
    const table: Table = upgraded(JSON.parse(state));
    const players = table.seats.filter(({ computer }) => !computer).map(({ name }) => name);
    const computer = players.length < table.seats.length;
    return { table: id, players, computer, games: table.progress.games, ...stored, status: tableStatus(table) };
  } catch {
    return { table: id, players: [], computer: false, games: 0, ...stored, status: 'damaged' };
  }
}

function sizeInWords(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

function noSuchTable(table: string): Error {
  return new Error(`There is no table ${table}. "duet tables" lists them.`);
}
