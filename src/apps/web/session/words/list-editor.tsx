import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { randomId } from '../../../../client/index.js';
import { BOARD_SIZE } from '../../../../core/engine/index.js';
import type { ListInfo } from '../../../../core/table/index.js';
import { TABLE_LIMITS } from '../../../../core/table/limits.js';
import { entryKey, MAX_LIST_WORDS, type ReadList, writeCsv } from '../../../../core/word-list/index.js';
import type { PackInfo } from '../../../../core/words/pack.js';
import type { ReplyOf } from '../../../../protocol/routes.js';
import { withComputer } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { download } from '../../kit/download.js';
import { Select, TextField } from '../../kit/fields.js';
import { Answer, Problem } from '../../kit/loading.js';
import { confirm } from '../../kit/sheet.js';
import { explain, languageName, language as pageLanguage, t } from '../../platform/language.js';
import { remembered } from '../../platform/remembered.js';
import type { ScreenProps } from '../session.js';
import { type Edit, type Entry, ListPreview } from './list-preview.js';
import { useListSource } from './list-source.js';

/** Offered beside the languages that have a pack. */
const MORE_LANGUAGES = 'ar bg bn ca et fa he hi hr id is ko lt lv ro sk sl sr th vi'.split(' ');

type SavedList = ReplyOf<'GET /api/tables/:table/lists'>;

interface EditorProps extends ScreenProps {
  /** The saved list to open. Without it, a new one is made. */
  readonly name?: string;
  readonly language: string;
  readonly packs: readonly PackInfo[];
  onSaved(list: ListInfo): void;
  close(): void;
}

interface Work {
  readonly edits: readonly (readonly [original: string, edit: Edit])[];
  readonly name?: string;
  readonly language?: string;
}

const UNTOUCHED: Work = { edits: [] };

export default function ListEditor(props: EditorProps): JSX.Element {
  const { session, name } = props;
  if (name === undefined) return <Editor {...props} />;
  return <Answer ask={() => session.api.list(name)}>{(saved) => <Editor {...props} saved={saved} />}</Answer>;
}

/** The saved words and then the new ones, each as it has been edited, without repeats. */
function entriesOf(saved: SavedList | undefined, read: ReadList | undefined, work: Work): Entry[] {
  const edits = new Map(work.edits);
  const hints = new Map(saved?.hints?.map(({ word, text }) => [word, text]));
  const doubts = new Map(read?.doubtful.map(({ word, reason }) => [word, reason]));
  const byKey = new Map<string, Entry>();
  for (const original of [...(saved?.words ?? []), ...(read?.words ?? [])]) {
    const entry = {
      original,
      ...(edits.get(original) ?? { word: original, hint: hints.get(original) ?? '', doubt: doubts.get(original) }),
    };
    if (entry.word && !byKey.has(entryKey(entry.word))) byKey.set(entryKey(entry.word), entry);
  }
  return [...byKey.values()];
}

function Editor({
  session,
  view,
  saved,
  language,
  packs,
  onSaved,
  close,
}: EditorProps & { saved?: SavedList }): JSX.Element {
  // Remembered, so that closing the sheet by a slip loses nothing.
  const place = [view.table, ...(saved ? [saved.name] : [])].join(' ');
  const text = remembered(`list ${place}`, '');
  const work = remembered(`list edits ${place}`, UNTOUCHED);
  const change = (changed: Partial<Work>): void => {
    work.value = { ...work.peek(), ...changed };
  };
  const source = useListSource(t(saved ? 'list.addMore' : 'list.paste'), text.value, (typed) => {
    text.value = typed;
  });
  const [problem, setProblem] = useState('');
  const [asCopy, setAsCopy] = useState(false);
  const read = source.reading?.ok ? source.reading : undefined;
  const entries = useMemo(() => entriesOf(saved, read, work.value), [read, work.value.edits]);

  const details = session.details.value;
  const taken = details?.ok
    ? details.value.lists.map((list) => list.name).filter((each) => asCopy || each !== saved?.name)
    : [];
  const numbered = Array.from({ length: TABLE_LIMITS.lists + 1 }, (_, index) =>
    t('list.defaultName', { number: index + 1 }),
  );
  const suggested = [saved?.name, read?.title, source.fileName?.replace(/\.\w+$/, ''), ...numbered].find(
    (each) => each && !taken.includes(each),
  );
  const name = work.value.name ?? [...(suggested ?? '')].slice(0, TABLE_LIMITS.nameLength).join('');
  const tag = work.value.language ?? saved?.language ?? (read && read.language !== 'und' ? read.language : language);
  // The same contents keep the same edition, so a save whose answer was lost can be repeated.
  const edition = useMemo(randomId, [entries, tag]);
  const languages = [...new Set([tag, ...packs.map((pack) => pack.language), ...MORE_LANGUAGES])]
    .filter((value) => value !== 'und')
    .map((value) => ({ value, label: languageName(value) }))
    .sort((one, other) => one.label.localeCompare(other.label, pageLanguage()));

  function finish(): void {
    if (!source.fileName) text.value = '';
    work.value = UNTOUCHED;
    close();
  }

  async function save(): Promise<void> {
    change({ name });
    const result = await session.api.saveList({
      name,
      edition,
      language: tag,
      words: entries.map(({ word }) => word),
      hints: entries.filter(({ hint }) => hint).map(({ word, hint }) => ({ word, text: hint })),
      replaces: saved && !asCopy ? { name: saved.name, edition: saved.edition } : null,
    });
    await session.refreshDetails();
    if (result.ok) {
      onSaved(result.value);
      return finish();
    }
    setProblem(explain(result));
    if (result.code === 'list-changed') setAsCopy(true);
    // Another name is suggested, and nothing is replaced.
    if (result.code === 'list-changed' || result.code === 'list-exists') change({ name: undefined });
  }

  async function remove({ name: doomed }: SavedList): Promise<void> {
    const action = t('list.delete');
    if (!(await confirm({ title: action, text: t('list.deleteText', { name: doomed }), action }))) return;
    if (await session.act(view, { type: 'delete-list', name: doomed })) finish();
  }

  async function saveFile(): Promise<void> {
    download(`${name}.csv`, new Blob([await writeCsv(entries.map(({ word }) => word))], { type: 'text/csv' }));
  }

  const tooMany = entries.length > MAX_LIST_WORDS;
  const unsavable = !source.current || source.reading?.ok === false || entries.length === 0 || tooMany || !name.trim();
  return (
    <>
      {source.fields}
      {(entries.length > 0 || saved) && (
        <>
          <ListPreview
            entries={entries}
            withHints={withComputer(view)}
            onEdit={(original, edit) => change({ edits: [...work.peek().edits, [original, edit]] })}
          />
          {entries.length < BOARD_SIZE && <p class="note">{t('list.short', { count: BOARD_SIZE - entries.length })}</p>}
          <Select
            label={t('list.language')}
            value={tag}
            options={[...languages, { value: 'und', label: t('list.noLanguage') }]}
            onChange={(chosen) => change({ language: chosen })}
          />
          <TextField label={t('list.name')} value={name} onChange={(typed) => change({ name: typed })} />
          {(problem || tooMany) && <Problem text={tooMany ? t('list.problem.too-many-words') : problem} />}
          <Button kind="primary" disabled={unsavable} onClick={save}>
            {t(saved && !asCopy ? 'common.save' : 'list.use')}
          </Button>
        </>
      )}
      {saved && (
        <div class="actions">
          <Button icon="download" onClick={saveFile}>
            {t('list.download')}
          </Button>
          <Button icon="bin" onClick={() => remove(saved)}>
            {t('list.delete')}
          </Button>
        </div>
      )}
    </>
  );
}
