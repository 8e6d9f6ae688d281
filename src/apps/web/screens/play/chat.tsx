import './chat.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isUnderWay } from '../../../../core/engine/index.js';
import { TABLE_LIMITS } from '../../../../core/table/limits.js';
import { hasTeamMates, seatName } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { Choice, Form } from '../../kit/fields.js';
import { t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';
import { type Channel, markRead, messagesIn, unreadIn } from '../../session/unread.js';

const REACTIONS = ['👏', '😅', '🤔', '😱', '🎉', '❤️'];

export default function Chat({ session }: { session: TableSession }): JSX.Element | null {
  const view = session.latest.value;
  // A team starts in its own chat, where a slip gives nothing away.
  const [to, setTo] = useState<Channel>(view && hasTeamMates(view) ? 'side' : 'table');
  const [text, setText] = useState('');
  const list = useRef<HTMLDivElement>(null);
  const messages = view?.side ? messagesIn(view, to) : [];
  useLayoutEffect(() => {
    if (view?.side) markRead(view, to);
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [to, messages.at(-1)?.number]);
  if (!view?.side) return null;

  async function send(): Promise<void> {
    if (!text.trim()) return;
    setText('');
    if (!(await session.act({ type: 'say', to, text }))) setText(text);
  }

  const channel = (value: Channel): { value: Channel; label: string; note?: string } => ({
    value,
    label: t(`chat.${value}`),
    note: value !== to && unreadIn(view, value) ? t('chat.unread') : undefined,
  });
  const closed = to === 'table' && view.quiet && isUnderWay(view.game);
  return (
    <>
      {hasTeamMates(view) && (
        <Choice label={t('chat.to')} value={to} options={[channel('side'), channel('table')]} onChange={setTo} />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={list} class="chat" role="log" aria-label={t('chat.title')} tabIndex={0}>
        <small>{t(`chat.${to}.note`)}</small>
        {messages.map((message) => (
          <p key={message.number} class={message.seat === view.seat ? 'mine' : ''}>
            <small>{message.seat === view.seat ? t('name.you') : seatName(view, message.seat)}</small>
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
              <Button key={reaction} kind="quiet" onClick={() => session.act({ type: 'say', to, text: reaction })}>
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
              onInput={(event) => setText(event.currentTarget.value)}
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
