import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TABLE_LIMITS } from '../../../../core/table/limits.js';
import { cleanEntry, MAX_WORD_LENGTH } from '../../../../core/word-list/index.js';
import { Button } from '../../kit/button.js';
import { Form, TextField } from '../../kit/fields.js';
import { openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import type { Edit, Entry } from './entries.js';

const PREVIEWED = 60;

interface PreviewProps {
  readonly entries: readonly Entry[];
  readonly withHints: boolean;
  onEdit(id: string, edit: Edit): void;
}

/** Words that were just added come before the saved ones, or in a long list nobody would see them arrive. */
function rankOf({ id, doubt, strange }: Entry): number {
  return doubt ? 0 : id.startsWith('new') ? 1 : strange ? 2 : 3;
}

function concernOf({ doubt, strange, removed }: Entry): string | undefined {
  if (removed) return t('list.removed');
  return doubt ? t(`list.doubt.${doubt}`) : strange ? t('list.strange') : undefined;
}

/** The words as they will be saved, the doubtful and the unknown ones first. A tap on any changes or removes it. */
export function ListPreview({ entries, withHints, onEdit }: PreviewProps): JSX.Element {
  const [sought, setSought] = useState('');
  const [shown, setShown] = useState(PREVIEWED);
  const doubtful = entries.filter(({ doubt }) => doubt);
  const searchable = entries.length > PREVIEWED;
  const matching = entries
    .filter(({ word }) => !searchable || word.toLowerCase().includes(sought.trim().toLowerCase()))
    .sort((one, other) => rankOf(one) - rankOf(other));
  const open = (entry: Entry): unknown =>
    openSheet(
      () => t('list.changeWord'),
      (close) => (
        <WordForm
          entry={entry}
          withHints={withHints}
          onEdit={(edit) => {
            onEdit(entry.id, edit);
            close();
          }}
        />
      ),
    );
  return (
    <>
      <h3 aria-live="polite">{t('list.size', { count: entries.filter(({ removed }) => !removed).length })}</h3>
      <small>
        {doubtful.length > 0
          ? t('list.doubtful', { count: doubtful.length })
          : t(withHints ? 'list.tapForHint' : 'list.tapToChange')}
      </small>
      {searchable && <TextField label={t('list.find')} value={sought} onChange={setSought} />}
      <ul class="preview">
        {matching.slice(0, shown).map((entry) => (
          <li key={entry.id}>
            <Button
              class={entry.removed ? 'removed' : concernOf(entry) ? 'doubtful' : ''}
              icon={entry.doubt ? 'help' : entry.strange ? 'chip' : undefined}
              onClick={() => open(entry)}
            >
              <bdi>{entry.word}</bdi>
              {entry.hint && <small dir="auto"> {entry.hint}</small>}
              {concernOf(entry) && <span class="unseen"> {concernOf(entry)}</span>}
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
  const remove = (): unknown => onEdit({ word: entry.word, hint: entry.hint, removed: true });
  const keep = (): unknown => (cleanEntry(word) ? onEdit({ word: cleanEntry(word), hint: hint.trim() }) : remove());
  return (
    <Form onSubmit={keep}>
      {concernOf(entry) && <p class="note">{concernOf(entry)}</p>}
      <TextField label={t('list.word')} value={word} maxLength={MAX_WORD_LENGTH} onChange={setWord} />
      {(withHints || entry.hint) && (
        <TextField label={t('list.hint')} value={hint} maxLength={TABLE_LIMITS.hintLength} onChange={setHint} />
      )}
      <div class="actions">
        <Button icon="bin" onClick={remove}>
          {t('list.remove')}
        </Button>
        <Button kind="primary" submit>
          {t('list.keep')}
        </Button>
      </div>
    </Form>
  );
}
