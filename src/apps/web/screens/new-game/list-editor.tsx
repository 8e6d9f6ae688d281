import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BOARD_SIZE } from '../../../../core/engine/index.js';
import type { ListInfo } from '../../../../core/table/index.js';
import {
  type Dropped,
  type ListChoices,
  type ListOption,
  type ListQuestion,
  type ListReading,
  MAX_LIST_BYTES,
  readWordList,
  type Separator,
} from '../../../../core/word-list/index.js';
import { Button } from '../../kit/button.js';
import { FileButton, Select, TextField } from '../../kit/fields.js';
import { Problem } from '../../kit/loading.js';
import { orToast } from '../../kit/toast.js';
import { t } from '../../platform/language.js';
import { remembered } from '../../platform/remembered.js';
import type { TableSession } from '../../session/session.js';

const PREVIEWED = 60;
const DROPPED_SHOWN = 8;
/** Reading a long list takes a moment, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 200;

interface EditorProps {
  readonly session: TableSession;
  readonly lists: readonly ListInfo[];
  onSaved(list: ListInfo): void;
  close(): void;
}

export default function ListEditor({ session, lists, onSaved, close }: EditorProps): JSX.Element {
  // Remembered, so that closing the sheet by a slip loses nothing that was typed.
  const text = remembered(`list ${session.api.table}`, '');
  const [file, setFile] = useState<{ name: string; bytes: Uint8Array }>();
  const [choices, setChoices] = useState<ListChoices>({});
  const [reading, setReading] = useState<ListReading>();
  const [typedName, setName] = useState<string>();
  const source = file?.bytes ?? text.value;
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const latest = source === '' ? undefined : await readWordList(source, choices);
      if (isCurrent) setReading(latest);
    }, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [source, choices]);

  async function take(dropped: File): Promise<void> {
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = new Uint8Array(await dropped.slice(0, MAX_LIST_BYTES + 1).arrayBuffer());
    setChoices({});
    setFile({ name: dropped.name, bytes });
  }

  function drop(event: DragEvent): void {
    const [dropped] = event.dataTransfer?.files ?? [];
    if (!dropped) return;
    event.preventDefault();
    take(dropped);
  }

  const read = reading?.ok ? reading : undefined;
  const suggested =
    read?.title ?? file?.name.replace(/\.\w+$/, '') ?? t('list.defaultName', { number: lists.length + 1 });
  const name = typedName ?? [...suggested].slice(0, 40).join('');
  const missing = read ? BOARD_SIZE - read.words.length : 0;

  async function save(): Promise<void> {
    // Read again, in case the tap came before the preview had caught up with the text.
    const latest = await readWordList(source, choices);
    const saved =
      latest.ok && (await orToast(session.api.saveList({ name, language: latest.language, words: latest.words })));
    if (!saved) return;
    if (!file) text.value = '';
    onSaved(saved);
    close();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a short cut for the file button
    <div class="stack" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      {file ? (
        <p class="spread">
          <bdi class="typed">{file.name}</bdi>
          <Button kind="quiet" icon="close" label={t('list.removeFile')} onClick={() => setFile(undefined)} />
        </p>
      ) : (
        <label class="field">
          <span class="label">{t('list.paste')}</span>
          <textarea
            dir="auto"
            rows={4}
            placeholder={t('list.placeholder')}
            value={text.value}
            onInput={(event) => {
              text.value = event.currentTarget.value;
            }}
          />
        </label>
      )}
      <FileButton label={t('list.file')} onFile={take} />
      {reading && !reading.ok && <Problem text={t(`list.problem.${reading.problem}`)} />}
      {read && (
        <>
          {read.questions.length > 0 && <p class="note">{t('list.ambiguous')}</p>}
          {read.questions.map((question) => (
            <Select
              key={question.about}
              label={t(`list.about.${question.about}`)}
              value={question.chosen}
              options={question.options.map((option) => ({
                value: option.value,
                label: optionLabel(question, option),
              }))}
              onChange={(value) => setChoices({ ...choices, [question.about]: value })}
            />
          ))}
          <Preview words={read.words} dropped={read.dropped} />
          {missing > 0 && (
            <p class="note" role="alert">
              {t('refusal.too-few-words', { count: missing })}
            </p>
          )}
          <TextField label={t('list.name')} value={name} onChange={setName} />
          {lists.some((list) => list.name === name.trim()) && <p class="note">{t('list.replaces')}</p>}
          <Button kind="primary" disabled={read.words.length === 0 || !name.trim()} onClick={save}>
            {t(missing > 0 ? 'list.fillUp' : 'list.use')}
          </Button>
        </>
      )}
    </div>
  );
}

function optionLabel({ about }: ListQuestion, { value, label, count, sample }: ListOption): string {
  const names = {
    encoding: (): string => value,
    separator: (): string => t(`list.separator.${value as Separator}`),
    header: (): string => t(value === 'yes' ? 'list.header.yes' : 'list.header.no'),
    column: (): string =>
      value === 'all' || value === 'none' ? t(`list.column.${value}`) : (label ?? t('list.column', { number: value })),
  };
  return `${names[about]()} (${count}): ${sample.slice(0, 3).join(', ')}`;
}

function Preview({ words, dropped }: { words: readonly string[]; dropped: readonly Dropped[] }): JSX.Element {
  const reasons = [...new Set(dropped.map(({ reason }) => reason))];
  return (
    <>
      <h3 aria-live="polite">{t('list.size', { count: words.length })}</h3>
      <ul class="chips preview">
        {words.slice(0, PREVIEWED).map((word) => (
          <li key={word} class="chip">
            <bdi>{word}</bdi>
          </li>
        ))}
        {words.length > PREVIEWED && <li>…</li>}
      </ul>
      {reasons.map((reason) => {
        const texts = dropped.filter((each) => each.reason === reason).map((each) => each.text.slice(0, 50));
        return (
          <small key={reason}>
            <b>{t(`list.dropped.${reason}`, { count: texts.length })}</b>{' '}
            <bdi>{texts.slice(0, DROPPED_SHOWN).join(', ')}</bdi>
            {texts.length > DROPPED_SHOWN && ' …'}
          </small>
        );
      })}
    </>
  );
}
