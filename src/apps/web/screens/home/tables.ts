import { useEffect } from 'preact/hooks';
import type { Result } from '../../../../client/index.js';
import { isOver } from '../../../../core/engine/index.js';
import type { TableListing } from '../../../../protocol/replies.js';
import type { ReplyOf } from '../../../../protocol/routes.js';
import { useAnswer } from '../../kit/loading.js';
import { server } from '../../platform/server.js';

const REFRESH_MS = 20_000;

type Listing = ReplyOf<'GET /api/tables'>;
const NONE: Result<Listing> = { ok: true, value: { tables: [] } };

export type Listed = TableListing & { readonly keptOn: 'table' | 'local' };

export interface MyTables {
  /** Those that wait for this player first, and otherwise the one last played at. */
  readonly tables: readonly Listed[];
  readonly deleted: NonNullable<Listing['deleted']>;
  readonly serverAway: boolean;
  refresh(): void;
}

export async function localTables(): Promise<Result<Listing>> {
  // The offline host is large, so it is not fetched for someone who has never used it.
  const databases = await indexedDB.databases?.().catch(() => []);
  if (databases && !databases.some(({ name }) => name === 'duet')) return NONE;
  return import('../../local/local-lobby.js').then(
    ({ local }) => local.tables(),
    () => NONE,
  );
}

/** Undefined until the server has answered, so that the main button never changes under a finger. */
export function useMyTables(): MyTables | undefined {
  const [remote, refresh] = useAnswer<Listing>(async () => (STATIC_SITE ? NONE : server.tables()));
  const [local] = useAnswer(localTables);
  useEffect(() => {
    const look = (): void => (document.hidden ? undefined : refresh());
    const timer = setInterval(look, REFRESH_MS);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  if (!remote || !local) return undefined;

  const from = (answer: Result<Listing>, keptOn: Listed['keptOn']): Listed[] =>
    answer.ok ? answer.value.tables.map((table) => ({ ...table, keptOn })) : [];
  const urgency = (table: Listed): number => 2 * Number(waitsForMe(table)) + Number(isWithPeople(table));
  return {
    tables: [...from(remote, 'table'), ...from(local, 'local')].sort((one, other) => urgency(other) - urgency(one)),
    deleted: (remote.ok && remote.value.deleted) || [],
    serverAway: !remote.ok,
    refresh,
  };
}

export function isWithPeople({ computer, keptOn, others }: Listed): boolean {
  return !computer && keptOn === 'table' && others.length > 0;
}

/** Somebody is waiting only at a table with another person on another device. */
export function waitsForMe(table: Listed): boolean {
  return table.myMove && isWithPeople(table);
}

/** A table with a past and nobody across it opens at its own page, and any other where its game stands. */
export function addressOf(table: Listed): string {
  const between = table.others.length === 0 && table.games > 0 && (isOver(table) || !table.underWay);
  return `#/${table.keptOn}/${table.table}${between ? '/home' : ''}`;
}
