import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameRecord } from '../../../../core/replay/index.js';
import { sideLabel } from '../../game/names.js';
import { unpackRecord } from '../../game/record-link.js';
import { Problem, Spinner } from '../../kit/loading.js';
import { Page } from '../../kit/page.js';
import { t } from '../../platform/language.js';
import { DebriefScreen } from './debrief.js';

/** A game from a link or a file. */
export default function SharedGame({ packed }: { packed: string }): JSX.Element {
  const [record, setRecord] = useState<GameRecord | string>();
  useEffect(() => void unpackRecord(packed).then(setRecord), []);
  if (record === undefined) return <Spinner />;
  if (typeof record === 'string') {
    return (
      <Page title={t('file.problem')}>
        <Problem text={record} />
      </Page>
    );
  }
  const names = { a: record.names?.a || sideLabel('a'), b: record.names?.b || sideLabel('b') };
  return <DebriefScreen record={record} names={names} near="a" back="#/" />;
}
