import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_CLUE_COUNT, MAX_CLUE_LENGTH, visibleWords } from '../../../../core/engine/index.js';
import type { Verdict } from '../../../../core/referee/index.js';
import type { PlayerView, Referee } from '../../../../core/table/index.js';
import type { Prompt } from '../../game/dock.js';
import { Dock } from '../../game/dock.js';
import { withComputer } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { Form, Stepper } from '../../kit/fields.js';
import { toast } from '../../kit/toast.js';
import { explain, t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { type Draft, draftOf } from './notes.js';

const loaded = signal<{ language: string; referee: Referee } | undefined>(undefined);

/** The referee is large, so it is fetched at the first keystroke. Until then, and if that fails, the host's own check stands. */
async function loadReferee(language: string): Promise<void> {
  if (loaded.peek()?.language === language) return;
  const referee = await import('../../platform/referee.js')
    .then(({ refereeFor }) => refereeFor(language))
    .catch(() => undefined);
  if (referee) loaded.value = { language, referee };
}

function judge({ game }: PlayerView, { word, spoken }: Draft): Verdict {
  const { language, allowNames, warnOnly } = game;
  if (spoken || !word.trim() || loaded.value?.language !== language) return { verdict: 'ok' };
  return loaded.value.referee({ clue: word, words: visibleWords(game), language, allowNames, warnOnly });
}

function objectionIn(verdict: Verdict): string | undefined {
  if (verdict.verdict === 'ok') return undefined;
  const values = { word: verdict.word?.toUpperCase() ?? '' };
  if (verdict.verdict === 'refuse') return t(`fault.${verdict.reason}`, values);
  return `${t(`doubt.${verdict.reason}`, values)} ${t('doubt.warning')}`;
}

export function ClueForm({
  session,
  view,
  prompt,
  tools,
}: ScreenProps & { prompt: Prompt; tools: ComponentChildren }): JSX.Element {
  const [draft, setDraft] = draftOf(view);
  const [refused, setRefused] = useState<{ word: string; text: string; mayInsist: boolean }>();
  const [sending, setSending] = useState(false);
  const { game } = view;
  const typed = draft.word !== '';
  useEffect(() => void (typed && loadReferee(game.language)), [typed, game.language]);

  const verdict = judge(view, draft);
  const hostSaid = !draft.spoken && refused?.word === draft.word ? refused : undefined;
  const doubtful = verdict.verdict === 'warn' || hostSaid?.mayInsist;
  const objection = hostSaid?.text ?? objectionIn(verdict);

  async function give(): Promise<void> {
    if (sending || verdict.verdict === 'refuse') return;
    const { word, count, intended, spoken } = draft;
    setSending(true);
    const result = await session.send({
      type: 'clue',
      word: spoken ? '' : word,
      count,
      intended,
      spoken,
      insist: hostSaid?.mayInsist,
    });
    setSending(false);
    if (result.ok) return;
    const mayInsist = result.code === 'computer-unknown-clue';
    if (mayInsist || result.fault) setRefused({ word, text: explain(result), mayInsist });
    else toast(explain(result));
  }

  const computerMayOpen = withComputer(view) && game.log.length === 0 && !typed && draft.intended.length === 0;
  const reminder = draft.spoken ? t('clue.spokenText') : draft.count === 0 && t('clue.zero');
  const tone = objection && !doubtful ? 'warning' : 'hint';
  const detail = objection ?? reminder;
  const shown: Prompt = detail ? { ...prompt, detail, tone } : prompt;
  return (
    <Dock prompt={shown}>
      <Form class="controls" onSubmit={give}>
        <div class="line">
          <input
            class="clue-word"
            dir="auto"
            lang={game.language === 'und' ? undefined : game.language}
            aria-label={t('clue.word')}
            aria-invalid={Boolean(objection) && !doubtful}
            placeholder={t(draft.spoken ? 'log.spoken' : 'clue.placeholder')}
            disabled={draft.spoken}
            value={draft.spoken ? '' : draft.word}
            maxLength={MAX_CLUE_LENGTH}
            autocomplete="off"
            autocapitalize="off"
            enterkeyhint="send"
            onInput={(event) => setDraft({ ...draft, word: event.currentTarget.value })}
          />
          <Stepper
            label={t('clue.count')}
            value={draft.count}
            min={0}
            max={MAX_CLUE_COUNT}
            onChange={(count) => setDraft({ ...draft, count })}
          />
        </div>
        <div class="line">
          {!withComputer(view) && (
            <Button
              icon="speak"
              label={t('clue.speak')}
              pressed={draft.spoken}
              onClick={() => setDraft({ ...draft, spoken: !draft.spoken })}
            />
          )}
          {tools}
          {computerMayOpen ? (
            <Button icon="chip" disabled={game.computerOpens} onClick={() => session.act({ type: 'computer-opens' })}>
              {t('clue.computerOpens')}
            </Button>
          ) : (
            <Button
              kind="primary"
              submit
              disabled={verdict.verdict === 'refuse' || !(draft.spoken || draft.word.trim())}
            >
              {t(sending ? 'common.sending' : doubtful ? 'clue.giveAnyway' : 'clue.give')}
            </Button>
          )}
        </div>
      </Form>
    </Dock>
  );
}
