import { useEffect, useRef } from 'preact/hooks';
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
  /** Those on the server first, the one last played at before the others. */
  readonly tables: readonly Listed[];
  readonly deleted: NonNullable<Listing['deleted']>;
  readonly serverAway: boolean;
}

async function localTables(): Promise<Result<Listing>> {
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
    const stop = new AbortController();
    for (const event of ['visibilitychange', 'online']) addEventListener(event, look, { signal: stop.signal });
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, []);
  // A phone that wakes has no network for a moment, which must not take its tables off the screen.
  const known = useRef<Result<Listing>>(NONE);
  if (remote?.ok) known.current = remote;
  if (!remote || !local) return undefined;

  const from = (answer: Result<Listing>, keptOn: Listed['keptOn']): Listed[] =>
    answer.ok ? answer.value.tables.map((table) => ({ ...table, keptOn })) : [];
  return {
    tables: [...from(known.current, 'table'), ...from(local, 'local')],
    deleted: (remote.ok && remote.value.deleted) || [],
    serverAway: !remote.ok,
  };
}

export function isWithPeople({ computer, keptOn, others }: Listed): boolean {
  return !computer && keptOn === 'table' && others.length > 0;
}

/** Somebody is waiting only in a game with another person on another device. */
export function waitsForMe(table: Listed): boolean {
  return table.myMove && table.underWay === true && isWithPeople(table);
}

/** A table with a past and nobody across it opens at its own page, and any other where its game stands. */
export function addressOf(table: Listed): string {
  const between = table.others.length === 0 && table.games > 0 && (isOver(table) || !table.underWay);
  return `#/${table.keptOn}/${table.table}${between ? '/home' : ''}`;
}
