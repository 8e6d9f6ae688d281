import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isOver } from '../../../../core/engine/index.js';
import type { TableView } from '../../../../core/table/index.js';
import { Chips } from '../../game/chips.js';
import { sideName } from '../../game/names.js';
import { clueWord } from '../../game/story.js';
import { Button } from '../../kit/button.js';
import { Form, TextField } from '../../kit/fields.js';
import { openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';

/** The clues so far, the newest first, each with what was guessed on it. */
export function Log({ session, view }: { session: TableSession; view: TableView }): JSX.Element {
  const { log, words } = view.game;
  if (log.length === 0) return <small>{t('log.empty')}</small>;
  const entries = log.map(({ clue, guesses, penalty }, index) => (
    <li key={index}>
      <div class="spread">
        <span class="typed">
          <bdi>{clue ? clueWord(clue) : t('news.suddenDeath')}</bdi> {clue?.count}
        </span>
        {clue?.word === '' && clue.giver === view.side && !isOver(view.game) && (
          <Button
            kind="quiet"
            icon="pencil"
            label={t('log.write')}
            onClick={() => askForClue(session, view, index + 1)}
          />
        )}
        {penalty && <span class="stamp small bad">{t('penalty.stamp')}</span>}
        {clue && <small>{clue.giver === view.side ? t('name.you') : sideName(view, clue.giver)}</small>}
      </div>
      <Chips chips={guesses.map(({ card, identity }) => ({ word: words[card] ?? '', identity }))} />
    </li>
  ));
  return <ol class="ruled log">{entries.reverse()}</ol>;
}

function askForClue(session: TableSession, view: TableView, clueTurn: number): void {
  function WriteClue({ close }: { close(): void }): JSX.Element {
    const [word, setWord] = useState('');
    return (
      <Form onSubmit={async () => (await session.act(view, { type: 'write-clue', clueTurn, word })) && close()}>
        <TextField label={t('clue.word')} value={word} onChange={setWord} />
        <Button kind="primary" submit disabled={!word.trim()}>
          {t('common.save')}
        </Button>
      </Form>
    );
  }
  openSheet(
    () => t('log.write'),
    (close) => <WriteClue close={close} />,
  );
}
