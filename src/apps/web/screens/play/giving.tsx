import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Dock, type Prompt } from '../../game/dock.js';
import { withComputer } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { Form } from '../../kit/fields.js';
import { t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';
import { ClueNumber, ClueWord } from './clue-fields.js';
import { draftOf } from './notes.js';
import { Leftovers, type MoveProps, PassButton, Reactions, sendingLabel } from './parts.js';
import { useClue } from './use-clue.js';

const TYPING_PAUSE_MS = 4000;

export function Giving(props: MoveProps): JSX.Element {
  const { session, view, prompt, moment, lookUp } = props;
  const { game } = view;
  const [draft, setDraft] = draftOf(view);
  const { intended, spoken } = draft;
  const clue = useClue(props, draft, setDraft, (worded) => ({ type: 'clue', ...worded, intended, spoken }));
  useTypingSignal(session, draft.word);

  const sending = session.waiting('clue').length > 0;
  const reminder = spoken ? t('clue.spokenText') : clue.count === 0 && t('clue.zero');
  let shown: Prompt = reminder ? { ...prompt, detail: reminder, tone: 'hint' } : prompt;
  if (clue.objection) shown = { ...prompt, detail: clue.objection, tone: 'objection' };
  const aside =
    withComputer(view) && game.log.length === 0 ? (
      <Button disabled={game.computerOpens} onClick={() => session.act(view, { type: 'computer-opens' })}>
        {t('clue.computerOpens')}
      </Button>
    ) : (
      <>
        <Reactions {...props} />
        <PassButton {...props} />
      </>
    );
  return (
    <Dock prompt={shown} aside={aside} moment={moment}>
      <Leftovers {...props} />
      <Form class="" onSubmit={clue.submit}>
        <fieldset class="clue-fields" disabled={sending}>
          <ClueNumber draft={draft} setDraft={setDraft} count={clue.count}>
            {lookUp}
          </ClueNumber>
          <div class="line">
            {!withComputer(view) && (
              <Button kind="tool" icon="voice" pressed={spoken} onClick={() => setDraft({ ...draft, spoken: !spoken })}>
                {t('clue.speak')}
              </Button>
            )}
            <ClueWord draft={draft} setDraft={setDraft} language={game.language} invalid={clue.refused} />
            <Button kind="primary" class="send" submit disabled={clue.refused || !(spoken || draft.word.trim())}>
              {sending ? sendingLabel(session) : t(clue.doubtful ? 'clue.giveAnyway' : 'clue.give')}
            </Button>
          </div>
        </fieldset>
      </Form>
    </Dock>
  );
}

/** The partner sees that something is being typed, and nothing of what. */
function useTypingSignal({ connection }: TableSession, text: string): void {
  const state = useRef({ text, on: false });
  const tell = (on: boolean): void => {
    if (state.current.on !== on) connection.setTyping(on);
    state.current.on = on;
  };
  useEffect(() => {
    if (text === state.current.text) return undefined;
    state.current.text = text;
    tell(true);
    const timer = setTimeout(tell, TYPING_PAUSE_MS, false);
    return () => clearTimeout(timer);
  }, [text]);
  useEffect(() => () => tell(false), []);
}
