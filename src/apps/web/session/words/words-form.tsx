import './words.css';
import type { JSX } from 'preact';
import { BOARD_SIZE } from '../../../../core/engine/index.js';
import type { ListInfo } from '../../../../core/table/index.js';
import { choosing } from '../../../../core/table/lists.js';
import { type PackInfo, standardPackIn } from '../../../../core/words/pack.js';
import { withComputer } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { LabelledStepper, Select, Toggle } from '../../kit/fields.js';
import { lazy, useAnswer } from '../../kit/loading.js';
import { openSheet } from '../../kit/sheet.js';
import { language, languageName, t } from '../../platform/language.js';
import type { ScreenProps } from '../session.js';
import type { SetupState } from './use-setup.js';

const ListEditor = lazy(() => import('./list-editor.js'));
const KINDS: readonly PackInfo['kind'][] = ['standard', 'easy', 'theme'];
const STRANGE_SHOWN = 12;

/** Which words to deal from: a language, its packs, and the table's own lists. Ticking one never unticks another. */
export function WordsForm({ session, view, setup }: ScreenProps & { setup: SetupState }): JSX.Element {
  const { settings, packs, lists, chosen, missing, change } = setup;
  const names = chosen.map(({ name }) => name);
  const own = Math.min(
    BOARD_SIZE,
    chosen.reduce((sum, { size }) => sum + size, 0),
  );
  const standard = packs
    .filter(({ kind }) => kind === 'standard')
    .map((pack) => ({ value: pack.language, label: languageName(pack.language), id: pack.id }))
    .sort((one, other) => one.label.localeCompare(other.label, language()));
  const themes = packs
    .filter((pack) => pack.language === setup.language || settings.packs.includes(pack.id))
    .sort(
      (one, other) =>
        Number(one.language !== setup.language) - Number(other.language !== setup.language) ||
        KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind),
    );
  const packName = (pack: PackInfo): string =>
    pack.kind === 'standard' && pack.language === setup.language ? t('setup.standard') : pack.name;
  const toggled = (all: readonly string[], one: string): string[] =>
    all.includes(one) ? all.filter((each) => each !== one) : [...all, one];

  function use(list: ListInfo, was = list.name): void {
    const filler = standardPackIn(packs, setup.language === 'und' ? list.language : setup.language) ?? packs[0]?.id;
    const short = settings.packs.length === 0 && own + list.size < BOARD_SIZE;
    change({
      ...choosing([...names.filter((name) => name !== was && name !== list.name), list.name]),
      // A first list fills as much of the board as it can, and the table's own pack does the rest.
      ...(names.length === 0 && { fromList: BOARD_SIZE }),
      ...(short && filler && { packs: [filler] }),
    });
  }

  function edit(list?: ListInfo): void {
    const saved = (info: ListInfo): void => (list && !names.includes(list.name) ? undefined : use(info, list?.name));
    openSheet(
      () => t('list.title'),
      (close) => (
        <ListEditor
          session={session}
          view={view}
          name={list?.name}
          language={setup.language}
          packs={packs}
          onSaved={saved}
          close={close}
        />
      ),
    );
  }

  return (
    <div class="stack words">
      {standard.length > 0 && (
        <Select
          label={t('setup.language')}
          value={setup.language}
          options={
            standard.some(({ value }) => value === setup.language)
              ? standard
              : [{ value: setup.language, label: t('list.noLanguage') }, ...standard]
          }
          onChange={(tag) => change({ packs: standard.filter(({ value }) => value === tag).map(({ id }) => id) })}
        />
      )}
      <fieldset class="packs" aria-label={t('setup.themes')}>
        {themes.map((pack) => (
          <Button
            key={pack.id}
            pressed={settings.packs.includes(pack.id)}
            onClick={() => change({ packs: toggled(settings.packs, pack.id) })}
          >
            <span lang={packName(pack) === pack.name ? pack.language : undefined}>{packName(pack)}</span>
          </Button>
        ))}
        {!withComputer(view) && standard.length > 0 && (
          <select
            aria-label={t('setup.mixLanguage')}
            value=""
            onChange={({ currentTarget }) => change({ packs: [...settings.packs, currentTarget.value] })}
          >
            <option value="">{t('setup.mixLanguage')}</option>
            {standard
              .filter(({ id }) => !themes.some((pack) => pack.id === id))
              .map(({ id, label }) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
          </select>
        )}
      </fieldset>
      {lists.map((list) => (
        <div key={list.name} class="spread">
          <Toggle
            label={list.name}
            note={t('list.size', { count: list.size })}
            value={names.includes(list.name)}
            onChange={(on) => (on ? use(list) : change(choosing(toggled(names, list.name))))}
          />
          <Button kind="tool" icon="pencil" label={`${t('list.edit')}: ${list.name}`} onClick={() => edit(list)}>
            {t('list.edit')}
          </Button>
        </div>
      ))}
      {own > 0 && settings.packs.length > 0 && (
        <LabelledStepper
          label={t('setup.fromList')}
          note={t('setup.fromListNote')}
          value={Math.min(settings.fromList, own)}
          min={1}
          max={own}
          onChange={(fromList) => change({ fromList })}
        />
      )}
      {withComputer(view) &&
        chosen.map((list) => <StrangeWords key={list.name} session={session} view={view} list={list} />)}
      <Button icon="plus" onClick={() => edit()}>
        {t('setup.ownWords')}
      </Button>
      {missing > 0 && (
        <p class="note warning" role="alert">
          {own > 0 ? t('refusal.too-few-words', { count: missing }) : t('setup.noWords')}
        </p>
      )}
    </div>
  );
}

function StrangeWords({ session, list }: ScreenProps & { list: ListInfo }): JSX.Element | null {
  const [answer] = useAnswer(() => session.api.list(list.name), [list.edition]);
  const strange = (answer?.ok && answer.value.strange) || [];
  const words = strange.slice(0, STRANGE_SHOWN).join(', ') + (strange.length > STRANGE_SHOWN ? ' …' : '');
  return strange.length > 0 ? <p class="note">{t('setup.strange', { count: strange.length, words })}</p> : null;
}
