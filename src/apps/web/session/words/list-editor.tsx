import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { randomId } from '../../../../client/index.js';
import { BOARD_SIZE } from '../../../../core/engine/index.js';
import type { ListInfo } from '../../../../core/table/index.js';
import { TABLE_LIMITS } from '../../../../core/table/limits.js';
import { MAX_LIST_WORDS, writeCsv } from '../../../../core/word-list/index.js';
import type { PackInfo } from '../../../../core/words/pack.js';
import { withComputer } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { download } from '../../kit/download.js';
import { Select, TextField } from '../../kit/fields.js';
import { Answer, Problem } from '../../kit/loading.js';
import { confirm } from '../../kit/sheet.js';
import { explain, languageName, language as pageLanguage, t } from '../../platform/language.js';
import { remembered } from '../../platform/remembered.js';
import type { ScreenProps } from '../session.js';
import { type Edits, entriesOf, type SavedList, splitHints } from './entries.js';
import { ListPreview } from './list-preview.js';
import { useListSource } from './list-source.js';

/** Offered beside the languages that have a pack. */
const MORE_LANGUAGES = 'ar bg bn ca et fa he hi hr id is ko lt lv ro sk sl sr th vi'.split(' ');

interface EditorProps extends ScreenProps {
  /** The saved list to open. Without it, a new one is made. */
  readonly name?: string;
  readonly language: string;
  readonly packs: readonly PackInfo[];
  onSaved(list: ListInfo): void;
  close(): void;
}

interface Work {
  readonly edits: Edits;
  readonly name?: string;
  readonly language?: string;
}

const UNTOUCHED: Work = { edits: [] };

export default function ListEditor(props: EditorProps): JSX.Element {
  const { session, name } = props;
  if (name === undefined) return <Editor {...props} />;
  return <Answer ask={() => session.api.list(name)}>{(saved) => <Editor {...props} saved={saved} />}</Answer>;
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
  // Hints are for the computer, so a table without it is not asked for any.
  const withHints = withComputer(view);
  const split = useMemo(() => splitHints(withHints ? text.value : ''), [withHints && text.value]);
  const source = useListSource(t(saved ? 'list.addMore' : 'list.paste'), text, withHints ? split.words : text.value);
  const [problem, setProblem] = useState('');
  const [asCopy, setAsCopy] = useState(false);
  const read = source.reading?.ok ? source.reading : undefined;
  const shown = useMemo(() => entriesOf(saved, read, split.hints, work.value.edits), [read, split, work.value.edits]);
  const entries = shown.filter(({ removed }) => !removed);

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
  const edition = useMemo(randomId, [shown, tag]);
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
      {shown.length > 0 && (
        <>
          <ListPreview
            entries={shown}
            withHints={withHints}
            onEdit={(id, edit) => change({ edits: [...work.peek().edits, [id, edit]] })}
          />
          {entries.length < BOARD_SIZE && <p class="note">{t('list.short', { count: BOARD_SIZE - entries.length })}</p>}
          <Select
            label={t('list.language')}
            value={tag}
            options={[...languages, { value: 'und', label: t('list.noLanguage') }]}
            onChange={(chosen) => change({ language: chosen })}
          />
          <TextField label={t('list.name')} value={name} onChange={(typed) => change({ name: typed })} />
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
      {shown.length > 0 && (
        <div class="stack saving">
          {(problem || tooMany) && <Problem text={tooMany ? t('list.problem.too-many-words') : problem} />}
          <Button kind="primary" disabled={unsavable} onClick={save}>
            {t(saved && !asCopy ? 'common.save' : 'list.use')}
          </Button>
        </div>
      )}
    </>
  );
}
