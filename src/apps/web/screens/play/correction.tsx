import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { currentClue } from '../../game/story.js';
import { Button } from '../../kit/button.js';
import { Form } from '../../kit/fields.js';
import { t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { ClueNumber, ClueWord } from './clue-fields.js';
import type { Draft } from './notes.js';
import { sendingLabel } from './parts.js';
import { useClue } from './use-clue.js';

/** Mends a slip in the clue that was on show when the sheet was opened. */
export default function Correction(props: ScreenProps & { close(): void }): JSX.Element {
  const { session, view, close } = props;
  const given = currentClue(view.game);
  const [draft, setDraft] = useState<Draft>({
    word: given?.word ?? '',
    chosen: given?.count ?? undefined,
    intended: [],
    spoken: !given?.word,
  });
  const clue = useClue(props, draft, setDraft, (worded) => ({ type: 'correct-clue', ...worded }));
  const sending = session.waiting('correct-clue').length > 0;
  return (
    <Form onSubmit={async () => (await clue.submit()) && close()}>
      <p class={`detail ${clue.objection ? 'objection' : ''}`} role="status">
        {clue.objection ?? t('clue.correctText')}
      </p>
      <fieldset class="clue-fields" disabled={sending}>
        <ClueNumber draft={draft} setDraft={setDraft} count={clue.count} />
        <div class="line">
          <ClueWord draft={draft} setDraft={setDraft} language={view.game.language} invalid={clue.refused} />
          <Button kind="primary" class="send" submit disabled={clue.refused}>
            {sending ? sendingLabel(session) : t(clue.doubtful ? 'clue.giveAnyway' : 'clue.correct')}
          </Button>
        </div>
      </fieldset>
    </Form>
  );
}
