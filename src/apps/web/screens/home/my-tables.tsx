import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TableApi } from '../../../../client/index.js';
import { AGENTS_IN_ALL, isOver } from '../../../../core/engine/index.js';
import type { TableListing } from '../../../../protocol/replies.js';
import { modeName } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { orToast } from '../../kit/notices.js';
import { Folder } from '../../kit/page.js';
import { explain, t } from '../../platform/language.js';
import { go } from '../../platform/route.js';
import { server } from '../../platform/server.js';
import { addressOf, isWithPeople, type Listed, type MyTables, waitsForMe } from './tables.js';

const SHOWN_AT_FIRST = 3;

export function peopleAt({ others, computer }: TableListing): string {
  return computer
    ? t('name.computer')
    : others.map((name) => name || t('name.partner')).join(', ') || t('home.nobodyYet');
}

/** Whose move it is, or how things stand. */
export function stateOf(table: Listed): string {
  const { found, games, mode, myMove, underWay } = table;
  const move = underWay && isWithPeople(table) && t(myMove ? 'alert.yourMove' : 'home.theirMove');
  const standing = isOver(table)
    ? t('home.between')
    : underWay
      ? t('bank.found', { found, total: AGENTS_IN_ALL })
      : t('home.dealt');
  const history = games > 0 && !underWay && t('statistics.games', { count: games });
  return [move, !isOver(table) && mode.kind !== 'single' && modeName(mode), standing, history]
    .filter(Boolean)
    .join(' · ');
}

/** Every table that no button above leads to, and those that can still be restored. */
export function OtherTables({ tables, deleted }: Pick<MyTables, 'tables' | 'deleted'>): JSX.Element | null {
  const [all, setAll] = useState(false);
  if (tables.length + deleted.length === 0) return null;
  const urgency = (table: Listed): number => Number(waitsForMe(table)) + Number(isWithPeople(table));
  const sorted = tables.toSorted((one, other) => urgency(other) - urgency(one));
  async function restore(table: string): Promise<void> {
    if (await orToast(new TableApi(server.transport, table).restore())) await go(`#/table/${table}/home`);
  }
  return (
    <Folder title={t('home.tables')}>
      <ul class="ruled my-tables">
        {deleted.map((table) => (
          <li key={table.table} class="spread">
            <span>
              <b dir="auto">{peopleAt(table)}</b>
              <small>
                {explain({
                  code: 'no-seat',
                  reason: table.by === null ? 'expired' : 'deleted',
                  name: table.by ?? '',
                  count: table.days,
                })}
              </small>
            </span>
            <Button onClick={() => restore(table.table)}>{t('table.restore')}</Button>
          </li>
        ))}
        {(all ? sorted : sorted.slice(0, SHOWN_AT_FIRST)).map((table) => (
          <li key={table.table}>
            <Button
              kind="row"
              icon={table.computer ? 'chip' : table.keptOn === 'local' ? 'phone' : 'people'}
              href={addressOf(table)}
            >
              <span>
                <bdi>{table.keptOn === 'local' && !table.computer ? t('home.oneDevice') : peopleAt(table)}</bdi>
                <small>{stateOf(table)}</small>
              </span>
              {waitsForMe(table) && <span class="stamp small">{t('alert.yourMove')}</span>}
            </Button>
          </li>
        ))}
      </ul>
      {!all && tables.length > SHOWN_AT_FIRST && (
        <Button onClick={() => setAll(true)}>{t('home.allTables', { count: tables.length })}</Button>
      )}
    </Folder>
  );
}
