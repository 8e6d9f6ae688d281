import './chat.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isUnderWay } from '../../../../core/engine/index.js';
import { TABLE_LIMITS } from '../../../../core/table/limits.js';
import { hasTeamMates, seatName } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { Choice, Form } from '../../kit/fields.js';
import { t } from '../../platform/language.js';
import { remembered } from '../../platform/remembered.js';
import type { ScreenProps, TableSession } from '../session.js';
import { REACTIONS } from './open-chat.js';
import { type Channel, markRead, messagesIn, unreadIn } from './unread.js';

interface Draft {
  /** Stays as it was chosen, whoever leaves, so that nothing meant for a team goes to the other side. */
  readonly to?: Channel;
  readonly text: string;
  /** Sent and not yet stored. If the page is closed first, they are back in the field next time. */
  readonly unsent: readonly string[];
}

export default function Chat({ session }: { session: TableSession }): JSX.Element | null {
  const view = session.latest.value;
  return view?.side ? <Conversation session={session} view={view} /> : null;
}

function Conversation({ session, view }: ScreenProps): JSX.Element {
  const draft = remembered<Draft>(`chat ${view.table}`, { text: '', unsent: [] });
  const change = (changed: Partial<Draft>): void => {
    draft.value = { ...draft.peek(), ...changed };
  };
  const inTeam = hasTeamMates(view) || messagesIn(view, 'side').length > 0;
  // A team starts in its own chat, where a slip gives nothing away.
  const { to = inTeam ? 'side' : 'table', text } = draft.value;
  const messages = messagesIn(view, to);
  const sending = session.waiting('say').filter((message) => message.to === to);
  const list = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const { unsent, text: typed } = draft.peek();
    const stranded =
      session.waiting('say').length === 0 ? unsent.filter((each) => !messages.some((sent) => sent.text === each)) : [];
    change({
      to,
      ...(session.waiting('say').length === 0 && { text: [...stranded, typed].join(' ').trim(), unsent: [] }),
    });
    // With nothing left to send, the next opening chooses afresh.
    return () => void (draft.peek().text || draft.peek().unsent.length > 0 || change({ to: undefined }));
  }, []);
  useLayoutEffect(() => {
    markRead(view, to);
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [to, messages.at(-1)?.number, sending.length]);

  async function send(): Promise<void> {
    const message = text.trim();
    if (!message) return;
    change({ text: '', unsent: [...draft.peek().unsent, message] });
    const stored = await session.act(view, { type: 'say', to, text: message });
    const { unsent, text: typed } = draft.peek();
    change({ unsent: unsent.filter((each) => each !== message), text: stored ? typed : `${message} ${typed}`.trim() });
  }

  const channel = (value: Channel): { value: Channel; label: string; note?: string } => ({
    value,
    label: t(`chat.${value}`),
    note: value !== to && unreadIn(view, value) ? t('chat.unread') : undefined,
  });
  const closed = to === 'table' && view.quiet && isUnderWay(view.game);
  return (
    <>
      {(inTeam || to === 'side') && (
        <Choice
          label={t('chat.to')}
          value={to}
          options={[channel('side'), channel('table')]}
          onChange={(chosen) => change({ to: chosen })}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={list} class="chat" role="log" aria-label={t('chat.title')} tabIndex={0}>
        <small>{t(to === 'side' && !hasTeamMates(view) ? 'chat.alone' : `chat.${to}.note`)}</small>
        {messages.map((message) => (
          <p key={message.number} class={message.seat === view.seat ? 'mine' : ''}>
            <small>{message.seat === view.seat ? t('name.you') : seatName(view, message.seat)}</small>
            <bdi>{message.text}</bdi>
          </p>
        ))}
        {sending.map((message, index) => (
          <p key={`sending ${index}`} class="mine unsent">
            <small>{t(session.status.value === 'offline' ? 'common.queued' : 'common.sending')}</small>
            <bdi>{message.text}</bdi>
          </p>
        ))}
      </div>
      {closed ? (
        <p class="note">{t('refusal.chat-closed')}</p>
      ) : (
        <>
          <div class="reactions">
            {REACTIONS.map((reaction) => (
              <Button
                key={reaction}
                kind="quiet"
                onClick={() => session.act(view, { type: 'say', to, text: reaction })}
              >
                {reaction}
              </Button>
            ))}
          </div>
          <Form class="spread" onSubmit={send}>
            <input
              dir="auto"
              aria-label={t('chat.message')}
              placeholder={t('chat.message')}
              maxLength={TABLE_LIMITS.messageLength}
              value={text}
              onInput={(event) => change({ text: event.currentTarget.value })}
            />
            <Button kind="primary" submit>
              {t('chat.send')}
            </Button>
          </Form>
        </>
      )}
    </>
  );
}
