import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../../../client/index.js';
import { AGENTS_IN_ALL, isOver } from '../../../../core/engine/index.js';
import type { TableListing } from '../../../../protocol/replies.js';
import { modeName } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { useAnswer } from '../../kit/loading.js';
import { Folder } from '../../kit/page.js';
import { t } from '../../platform/language.js';
import { server } from '../../platform/server.js';

const SHOWN_AT_FIRST = 4;
const REFRESH_MS = 20_000;
const NONE: Result<{ tables: TableListing[] }> = { ok: true, value: { tables: [] } };

type Listed = TableListing & { readonly place: 'table' | 'local' };

async function localTables(): Promise<typeof NONE> {
  // The offline host is large, so it is not fetched for someone who has never used it.
  const databases = await indexedDB.databases?.().catch(() => []);
  if (!databases?.some(({ name }) => name === 'duet')) return NONE;
  return (await import('../../local/local-lobby.js')).local.tables();
}

/** The tables of this browser, those that wait for a move first. */
export function MyTables({ onlyComputer = false }: { onlyComputer?: boolean }): JSX.Element {
  const [remote, refresh] = useAnswer(async () => (STATIC_SITE ? NONE : server.tables()));
  const [local] = useAnswer(localTables);
  const [all, setAll] = useState(false);
  useEffect(() => {
    const look = (): void => (document.hidden ? undefined : refresh());
    const timer = setInterval(look, REFRESH_MS);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);

  const from = (answer: typeof NONE | undefined, place: Listed['place']): Listed[] =>
    answer?.ok
      ? answer.value.tables.filter(({ computer }) => computer || !onlyComputer).map((table) => ({ ...table, place }))
      : [];
  const tables = [...from(remote, 'table'), ...from(local, 'local')].sort(
    (one, other) => urgency(other) - urgency(one),
  );
  return (
    <>
      {remote && !remote.ok && !onlyComputer && <p class="note warning">{t('home.offline')}</p>}
      {tables.length > 0 && (
        <Folder title={t('home.tables')}>
          <ul class="ruled my-tables">
            {(all ? tables : tables.slice(0, SHOWN_AT_FIRST)).map((table) => (
              <TableRow key={table.table} table={table} />
            ))}
          </ul>
          {!all && tables.length > SHOWN_AT_FIRST && (
            <Button onClick={() => setAll(true)}>{t('home.allTables', { count: tables.length })}</Button>
          )}
        </Folder>
      )}
    </>
  );
}

/** Somebody is waiting only at a table with another person on another device. */
function waitsForMe({ myMove, computer, place }: Listed): boolean {
  return myMove && !computer && place === 'table';
}

function urgency(table: Listed): number {
  return 2 * Number(waitsForMe(table)) + Number(table.others.length > 0);
}

function TableRow({ table }: { table: Listed }): JSX.Element {
  const { others, computer, place, found, games } = table;
  const people = others.map((name) => name || t('name.partner')).join(', ') || t('home.nobodyYet');
  const facts = [
    place === 'local' && computer && t('computer.device'),
    table.mode.kind !== 'single' && modeName(table.mode),
    isOver(table)
      ? t(table.phase === 'won' ? 'statistics.won' : 'statistics.lost')
      : t('bank.found', { found, total: AGENTS_IN_ALL }),
    games > 0 && t('statistics.games', { count: games }),
  ];
  return (
    <li>
      <Button
        kind="row"
        icon={computer ? 'chip' : place === 'local' ? 'phone' : 'people'}
        href={`#/${place}/${table.table}`}
      >
        <span>
          <bdi>{computer ? t('name.computer') : place === 'local' ? t('home.oneDevice') : people}</bdi>
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </span>
        {waitsForMe(table) && <span class="stamp small">{t('alert.yourMove')}</span>}
      </Button>
    </li>
  );
}
