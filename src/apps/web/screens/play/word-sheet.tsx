import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import definitionsUrl from '../../../../../data/definitions/en.json?url';
import { type Card, isOver } from '../../../../core/engine/index.js';
import type { TableView } from '../../../../core/table/index.js';
import { mayBeEnglish } from '../../../../core/words/pack.js';
import { toggled } from '../../game/board/looks.js';
import { Button } from '../../kit/button.js';
import { t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';
import { pencilMarksOf } from './notes.js';

let definitions: Promise<Map<string, string>> | undefined;

/** All of them come in one file, so not even the server learns which word was looked up. */
async function define(word: string): Promise<string> {
  definitions ??= fetch(definitionsUrl).then(
    async (response) => new Map(Object.entries<string>(await response.json())),
  );
  try {
    return (await definitions).get(word.toUpperCase()) ?? '';
  } catch {
    definitions = undefined;
    return t('refusal.offline');
  }
}

interface WordProps {
  readonly session: TableSession;
  readonly view: TableView;
  readonly card: Card;
  close(): void;
}

/** What can be done with one word, beside guessing it. */
export default function WordSheet({ session, view, card, close }: WordProps): JSX.Element {
  const { game } = view;
  const [meaning, setMeaning] = useState<string>();
  useEffect(() => {
    if (mayBeEnglish(game.language)) define(game.words[card] ?? '').then(setMeaning);
    else setMeaning('');
  }, []);

  const [marks, setMarks] = view.side && !isOver(game) ? pencilMarksOf(view) : [];
  const maySwap = view.side && game.log.length === 0 && game.mode.kind !== 'daily';
  return (
    <>
      <p class="meaning" lang={meaning ? 'en' : undefined}>
        {meaning === '' ? t('word.noMeaning') : meaning}
      </p>
      {meaning && <small>{t('word.private')}</small>}
      {marks && setMarks && (
        <Button
          icon="pencil"
          onClick={() => {
            setMarks(toggled(marks, card));
            close();
          }}
        >
          {t(marks.includes(card) ? 'word.unpencil' : 'word.pencil')}
        </Button>
      )}
      {maySwap && (
        <>
          <Button onClick={() => session.act({ type: 'swap', card }).then(close)}>{t('word.swap')}</Button>
          <small>{t('word.swapNote')}</small>
        </>
      )}
    </>
  );
}
