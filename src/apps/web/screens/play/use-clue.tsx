import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { visibleWords } from '../../../../core/engine/index.js';
import type { Verdict } from '../../../../core/referee/index.js';
import type { Action, PlayerView, Referee } from '../../../../core/table/index.js';
import { readTypedClue } from '../../game/typed-clue.js';
import { Button } from '../../kit/button.js';
import { toast } from '../../kit/notices.js';
import { openSheet } from '../../kit/sheet.js';
import { explain, t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import type { Draft } from './notes.js';

const loaded = signal<{ language: string; referee: Referee } | undefined>(undefined);

/** The referee is large, so it is fetched at the first keystroke. Until then, and if that fails, the host's own check stands. */
async function loadReferee(language: string): Promise<void> {
  if (loaded.peek()?.language === language) return;
  const referee = await import('../../platform/referee.js')
    .then(({ refereeFor }) => refereeFor(language))
    .catch(() => undefined);
  if (referee) loaded.value = { language, referee };
}

function judge({ game }: PlayerView, word: string): Verdict {
  const { language, allowNames, warnOnly } = game;
  if (!word || loaded.value?.language !== language) return { verdict: 'ok' };
  return loaded.value.referee({ clue: word, words: visibleWords(game), language, allowNames, warnOnly });
}

function objectionIn(verdict: Verdict): string | undefined {
  if (verdict.verdict === 'ok') return undefined;
  const values = { word: verdict.word?.toUpperCase() ?? '' };
  if (verdict.verdict === 'refuse') return t(`fault.${verdict.reason}`, values);
  return `${t(`doubt.${verdict.reason}`, values)} ${t('doubt.warning')}`;
}

interface Worded {
  readonly word: string;
  readonly count: number;
  readonly insist?: boolean;
}

export interface ClueState {
  /** Undefined until the player has typed a number, tapped one or marked words. */
  readonly count?: number;
  readonly objection?: string;
  readonly refused: boolean;
  /** It can be given, against advice. */
  readonly doubtful: boolean;
  /** Says whether the clue was stored. */
  submit(): Promise<boolean>;
}

/** Reads and checks a clue as it is typed, and sends it: for a new clue and for a correction alike. */
export function useClue(
  { session, view }: ScreenProps,
  draft: Draft,
  setDraft: (draft: Draft) => void,
  actionFor: (clue: Worded) => Action,
): ClueState {
  const [hostSaid, setHostSaid] = useState<{ word: string; text: string; mayInsist: boolean }>();
  const [askedFor, setAskedFor] = useState<string>();
  const [settledAsWord, setSettledAsWord] = useState<string>();
  const typed = readTypedClue(draft.spoken ? '' : draft.word);
  const { word, perhaps } = typed;
  const count = typed.count ?? draft.chosen ?? (draft.intended.length || undefined);
  useEffect(() => void (word && loadReferee(view.game.language)), [word !== '', view.game.language]);

  const verdict = judge(view, word);
  const said = hostSaid?.word === word ? hostSaid : undefined;
  const needsNumber = count === undefined && askedFor === word;

  async function send(clue: Worded): Promise<boolean> {
    const result = await session.send(view, actionFor({ ...clue, insist: clue.insist ?? false }));
    if (result.ok) return true;
    const mayInsist = result.code === 'computer-unknown-clue';
    if (mayInsist || result.fault) setHostSaid({ word: clue.word, text: explain(result), mayInsist });
    else toast(explain(result));
    return false;
  }

  async function submit(): Promise<boolean> {
    if (
      verdict.verdict === 'refuse' ||
      !(word || draft.spoken) ||
      session.pending.peek().some(({ type }) => type.endsWith('clue'))
    )
      return false;
    if (perhaps && settledAsWord !== word) {
      const isNumber = await askAboutDigit(word, perhaps);
      if (isNumber === undefined) return false;
      if (!isNumber) setSettledAsWord(word);
      else {
        setDraft({ ...draft, word: perhaps.word, chosen: perhaps.count });
        return judge(view, perhaps.word).verdict === 'ok' && send(perhaps);
      }
    }
    if (count !== undefined) return send({ word, count, insist: said?.mayInsist });
    setAskedFor(word);
    return false;
  }

  return {
    count,
    objection: said?.text ?? objectionIn(verdict) ?? (needsNumber ? t('clue.chooseNumber') : undefined),
    refused: verdict.verdict === 'refuse' || said?.mayInsist === false,
    doubtful: verdict.verdict === 'warn' || said?.mayInsist === true,
    submit,
  };
}

/** Whether the digit on the end of a word is the clue's number. Undefined if the player does not say. */
function askAboutDigit(typed: string, { word, count }: Worded): Promise<boolean | undefined> {
  return new Promise((resolve) => {
    const answer = (isNumber: boolean): void => {
      resolve(isNumber);
      close();
    };
    const close = openSheet(
      () => t('clue.digitTitle'),
      () => (
        <>
          <Button kind="primary" onClick={() => answer(true)}>
            {t('clue.digitIsNumber', { word: word.toUpperCase(), count })}
          </Button>
          <Button onClick={() => answer(false)}>{t('clue.digitIsWord', { word: typed.toUpperCase() })}</Button>
        </>
      ),
      { onClose: () => resolve(undefined) },
    );
  });
}
