import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TABLE_LIMITS } from '../../../../core/table/limits.js';
import { cleanEntry, type DoubtReason, MAX_WORD_LENGTH } from '../../../../core/word-list/index.js';
import { Button } from '../../kit/button.js';
import { Form, TextField } from '../../kit/fields.js';
import { openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';

const PREVIEWED = 60;

export interface Entry {
  /** As it was read or stored, which is what an edit is filed under. */
  readonly original: string;
  readonly word: string;
  readonly hint: string;
  readonly doubt?: DoubtReason;
}

/** An empty `word` removes the entry. */
export type Edit = Pick<Entry, 'word' | 'hint'>;

interface PreviewProps {
  readonly entries: readonly Entry[];
  /** Hints are for the computer, so a table without it is not asked for any. */
  readonly withHints: boolean;
  onEdit(original: string, edit: Edit): void;
}

/** The words as they will be saved, the doubtful ones first. A tap on any changes or removes it. */
export function ListPreview({ entries, withHints, onEdit }: PreviewProps): JSX.Element {
  const [sought, setSought] = useState('');
  const [shown, setShown] = useState(PREVIEWED);
  const doubtful = entries.filter(({ doubt }) => doubt);
  const matching = [...doubtful, ...entries.filter(({ doubt }) => !doubt)].filter(({ word }) =>
    word.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  const open = (entry: Entry): unknown =>
    openSheet(
      () => t('list.changeWord'),
      (close) => (
        <WordForm
          entry={entry}
          withHints={withHints}
          onEdit={(edit) => {
            onEdit(entry.original, edit);
            close();
          }}
        />
      ),
    );
  return (
    <>
      <h3 aria-live="polite">{t('list.size', { count: entries.length })}</h3>
      <small>
        {doubtful.length > 0
          ? t('list.doubtful', { count: doubtful.length })
          : t(withHints ? 'list.tapForHint' : 'list.tapToChange')}
      </small>
      {entries.length > PREVIEWED && <TextField label={t('list.find')} value={sought} onChange={setSought} />}
      <ul class="preview">
        {matching.slice(0, shown).map((entry) => (
          <li key={entry.original}>
            <Button
              class={entry.doubt ? 'doubtful' : ''}
              icon={entry.doubt ? 'help' : entry.hint ? 'chip' : undefined}
              onClick={() => open(entry)}
            >
              <bdi>{entry.word}</bdi>
              {entry.doubt && <span class="unseen"> {t(`list.doubt.${entry.doubt}`)}</span>}
            </Button>
          </li>
        ))}
      </ul>
      {matching.length > shown && <Button onClick={() => setShown(3 * shown)}>{t('list.showMore')}</Button>}
    </>
  );
}

function WordForm({
  entry,
  withHints,
  onEdit,
}: {
  entry: Entry;
  withHints: boolean;
  onEdit(edit: Edit): unknown;
}): JSX.Element {
  const [word, setWord] = useState(entry.word);
  const [hint, setHint] = useState(entry.hint);
  return (
    <Form onSubmit={() => onEdit({ word: cleanEntry(word), hint: hint.trim() })}>
      {entry.doubt && <p class="note">{t(`list.doubt.${entry.doubt}`)}</p>}
      <TextField label={t('list.word')} value={word} maxLength={MAX_WORD_LENGTH} onChange={setWord} />
      {(withHints || entry.hint) && (
        <TextField label={t('list.hint')} value={hint} maxLength={TABLE_LIMITS.hintLength} onChange={setHint} />
      )}
      <div class="actions">
        <Button icon="bin" onClick={() => onEdit({ word: '', hint: '' })}>
          {t('list.remove')}
        </Button>
        <Button kind="primary" submit>
          {t('list.keep')}
        </Button>
      </div>
    </Form>
  );
}
