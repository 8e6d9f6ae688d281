import type { JSX } from 'preact';
import { BOARD_SIZE } from '../../../../core/engine/index.js';
import type { ListInfo, Settings } from '../../../../core/table/index.js';
import { type PackInfo, STANDARD_PACK } from '../../../../core/words/pack.js';
import { Button } from '../../kit/button.js';
import { LabelledStepper, Toggle } from '../../kit/fields.js';
import { lazy } from '../../kit/loading.js';
import { confirm, openSheet } from '../../kit/sheet.js';
import { language, t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';

const ListEditor = lazy(() => import('./list-editor.js'));
const KINDS: readonly PackInfo['kind'][] = ['standard', 'easy', 'theme'];

interface WordsProps {
  readonly session: TableSession;
  readonly packs: readonly PackInfo[];
  readonly lists: readonly ListInfo[];
  readonly settings: Settings;
  onLists(lists: readonly ListInfo[]): void;
  onChange(changed: Partial<Settings>): void;
}

/** How many words a board would lack. Any one pack is enough. */
export function wordsMissing({ packs, list }: Settings, lists: readonly ListInfo[]): number {
  return packs.length > 0 ? 0 : Math.max(0, BOARD_SIZE - (lists.find(({ name }) => name === list)?.size ?? 0));
}

export function WordsForm({ session, packs, lists, settings, onLists, onChange }: WordsProps): JSX.Element {
  const chosen = lists.find(({ name }) => name === settings.list);
  const missing = wordsMissing(settings, lists);
  const packFor = (list: ListInfo): string =>
    packs.find((pack) => pack.kind === 'standard' && pack.language === list.language)?.id ?? STANDARD_PACK;

  function use(list: ListInfo): void {
    const short = list.size < BOARD_SIZE;
    onChange({ list: list.name, packs: short ? [packFor(list)] : [], ...(short && { fromList: list.size }) });
  }

  function addList(): void {
    const saved = (list: ListInfo): void => {
      onLists([...lists.filter(({ name }) => name !== list.name), list]);
      use(list);
    };
    openSheet(
      () => t('list.title'),
      (close) => <ListEditor session={session} lists={lists} onSaved={saved} close={close} />,
    );
  }

  async function remove({ name }: ListInfo): Promise<void> {
    const action = t('list.delete');
    if (!(await confirm({ title: action, text: t('list.deleteText', { name }), action }))) return;
    if (!(await session.act({ type: 'delete-list', name }))) return;
    onLists(lists.filter((list) => list.name !== name));
    if (name === settings.list) onChange({ list: null });
  }

  const place = (pack: PackInfo): string =>
    `${Number(pack.language !== language())} ${pack.language} ${KINDS.indexOf(pack.kind)} ${pack.id}`;
  const toggle = (id: string): void =>
    onChange({
      packs: settings.packs.includes(id) ? settings.packs.filter((each) => each !== id) : [...settings.packs, id],
    });
  return (
    <fieldset class="stack words">
      <legend class="label">{t('setup.words')}</legend>
      <Button icon="plus" onClick={addList}>
        {t('setup.ownWords')}
      </Button>
      {lists.map((list) => (
        <div key={list.name} class="spread">
          <Toggle
            label={list.name}
            note={t('list.size', { count: list.size })}
            value={list === chosen}
            onChange={(on) => (on ? use(list) : onChange({ list: null }))}
          />
          <Button kind="quiet" icon="bin" label={`${t('list.delete')}: ${list.name}`} onClick={() => remove(list)} />
        </div>
      ))}
      {chosen && settings.packs.length > 0 && (
        <LabelledStepper
          label={t('setup.fromList')}
          note={t('setup.fromListNote')}
          value={Math.min(settings.fromList, chosen.size)}
          min={1}
          max={Math.min(BOARD_SIZE, chosen.size)}
          onChange={(fromList) => onChange({ fromList })}
        />
      )}
      {chosen && settings.packs.length === 0 && <small>{t('setup.mixNote')}</small>}
      <div class="packs">
        {packs
          .toSorted((one, other) => place(one).localeCompare(place(other)))
          .map((pack) => (
            <Button key={pack.id} pressed={settings.packs.includes(pack.id)} onClick={() => toggle(pack.id)}>
              <span lang={pack.language}>{pack.name}</span>
            </Button>
          ))}
      </div>
      {missing > 0 && (
        <p class="note warning" role="alert">
          {chosen ? t('refusal.too-few-words', { count: missing }) : t('setup.noWords')}
        </p>
      )}
    </fieldset>
  );
}
