import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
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
import { FileButton, Select } from '../../kit/fields.js';
import { Problem } from '../../kit/loading.js';
import { t } from '../../platform/language.js';

const DROPPED_SHOWN = 8;
/** Reading a long list takes a moment, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 200;

/** Words that are typed, pasted or in a file, and how they are read. */
export interface ListSource {
  readonly reading?: ListReading;
  /** False while the reading is of something older than what is in the field. */
  readonly current: boolean;
  readonly fileName?: string;
  readonly fields: JSX.Element;
}

/** `text` is what is in the field, and `words` the part of it to read. */
export function useListSource(label: string, text: Signal<string>, words: string): ListSource {
  const [file, setFile] = useState<{ name: string; bytes: Uint8Array }>();
  const [choices, setChoices] = useState<ListChoices>({});
  const [read, setRead] = useState<{ source: unknown; choices: unknown; reading?: ListReading; failed?: boolean }>({
    source: '',
    choices,
  });
  const source = file?.bytes ?? words;
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const outcome =
        source === ''
          ? {}
          : await readWordList(source, choices).then(
              (reading) => ({ reading }),
              () => ({ failed: true }),
            );
      if (wanted) setRead({ source, choices, ...outcome });
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, choices]);

  async function take(chosen: File): Promise<void> {
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = new Uint8Array(await chosen.slice(0, MAX_LIST_BYTES + 1).arrayBuffer());
    setChoices({});
    setFile({ name: chosen.name, bytes });
  }

  function drop(event: DragEvent): void {
    const [dropped] = event.dataTransfer?.files ?? [];
    if (!dropped) return;
    event.preventDefault();
    take(dropped);
  }

  const { reading } = read;
  const fields = (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a short cut for the file button
    <div class="stack" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      {file ? (
        <p class="spread">
          <bdi class="typed">{file.name}</bdi>
          <Button kind="quiet" icon="close" label={t('list.removeFile')} onClick={() => setFile(undefined)} />
        </p>
      ) : (
        <label class="field">
          <span class="label">{label}</span>
          <textarea
            dir="auto"
            rows={3}
            placeholder={t('list.placeholder')}
            value={text.value}
            onInput={(event) => {
              text.value = event.currentTarget.value;
            }}
          />
        </label>
      )}
      {!text.value && <FileButton label={t('list.file')} onFile={take} />}
      {read.failed && <Problem text={t('common.loadFailed')} />}
      {reading && !reading.ok && <Problem text={t(`list.problem.${reading.problem}`)} />}
      {reading?.ok && reading.questions.length > 0 && <p class="note">{t('list.ambiguous')}</p>}
      {reading?.ok &&
        reading.questions.map((question) => (
          <Select
            key={question.about}
            label={t(`list.about.${question.about}`)}
            value={question.chosen}
            options={question.options.map((option) => ({ value: option.value, label: optionLabel(question, option) }))}
            onChange={(value) => setChoices({ ...choices, [question.about]: value })}
          />
        ))}
      {reading?.ok && <LeftOut dropped={reading.dropped} />}
    </div>
  );
  return {
    reading,
    current: read.source === source && read.choices === choices && !read.failed,
    fileName: file?.name,
    fields,
  };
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

function LeftOut({ dropped }: { dropped: readonly Dropped[] }): JSX.Element {
  const reasons = [...new Set(dropped.map(({ reason }) => reason))];
  return (
    <>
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
