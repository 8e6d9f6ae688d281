import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Card, isOver } from '../../../../core/engine/index.js';
import type { TableView } from '../../../../core/table/index.js';
import { toggled } from '../../game/board/looks.js';
import { Button } from '../../kit/button.js';
import { language, t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';
import { pencilMarksOf } from './notes.js';

const FILES = import.meta.glob<string>('../../../../../data/definitions/*.json', {
  query: '?url',
  import: 'default',
  eager: true,
});
const definitions = new Map<string, Promise<Map<string, string>>>();

/** All of a language's come in one file, so not even the server learns which word was looked up. */
async function define(word: string, language: string): Promise<string> {
  const url = FILES[`../../../../../data/definitions/${language}.json`];
  if (!url) return '';
  const all =
    definitions.get(url) ?? fetch(url).then(async (response) => new Map(Object.entries<string>(await response.json())));
  definitions.set(url, all);
  try {
    return (await all).get(word.toUpperCase()) ?? '';
  } catch {
    definitions.delete(url);
    return t('refusal.offline');
  }
}

interface WordProps {
  readonly session: TableSession;
  readonly view: TableView;
  readonly card: Card;
  readonly faceDown: boolean;
  close(): void;
}

/** What can be done with one word, beside guessing it. */
export default function WordSheet({ session, view, card, faceDown, close }: WordProps): JSX.Element {
  const { game } = view;
  const [meaning, setMeaning] = useState<string>();
  // Words of no stated language are looked up in the reader's own.
  const tag = game.language === 'und' ? language() : game.language;
  useEffect(() => void define(game.words[card] ?? '', tag).then(setMeaning), []);

  const [marks, setMarks] = view.side && !isOver(game) && !faceDown ? pencilMarksOf(view) : [];
  const maySwap = view.side && game.log.length === 0 && game.mode.kind !== 'daily';
  return (
    <>
      <p class="meaning" lang={meaning ? tag : undefined}>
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
          <Button onClick={() => session.act(view, { type: 'swap', card }).then(close)}>{t('word.swap')}</Button>
          <small>{t('word.swapNote')}</small>
        </>
      )}
    </>
  );
}
