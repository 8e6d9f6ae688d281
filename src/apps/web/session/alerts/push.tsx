import type { JSX } from 'preact';
import type { Result } from '../../../../client/index.js';
import { Button } from '../../kit/button.js';
import { Toggle } from '../../kit/fields.js';
import { useAnswer } from '../../kit/loading.js';
import { toast } from '../../kit/toast.js';
import { t } from '../../platform/language.js';
import { serverInfo } from '../../platform/server.js';
import type { TableSession } from '../session.js';

const supported = 'PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator;

async function isSubscribed({ api }: TableSession): Promise<Result<boolean>> {
  const details = await api.details();
  return details.ok ? { ok: true, value: details.value.devices.some(({ current, push }) => current && push) } : details;
}

async function subscribe(session: TableSession): Promise<void> {
  // Asked first, because Safari allows the question only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== 'granted') return toast(t('push.denied'));
  try {
    const [info, { install }] = await Promise.all([serverInfo(), import('../../platform/install.js')]);
    await install();
    const { pushManager } = await navigator.serviceWorker.ready;
    const options = { userVisibleOnly: true, applicationServerKey: info.ok ? info.value.pushKey : null };
    const made = await pushManager.subscribe(options).catch(async () => {
      // A subscription made for an earlier server at this address stands in the way of a new one.
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(options);
    });
    const { p256dh = '', auth = '' } = made.toJSON().keys ?? {};
    const subscription = { endpoint: made.endpoint, keys: { p256dh, auth }, text: t('alert.yourMove') };
    if (await session.act({ type: 'subscribe', subscription })) toast(t('push.on'));
  } catch {
    toast(t('push.failed'));
  }
}

/** Offered while the player waits for a partner who is away, which is when it is wanted. */
export default function PushOffer({ session }: { session: TableSession }): JSX.Element | null {
  const [subscribed, askAgain] = useAnswer(() => isSubscribed(session));
  if (!supported || Notification.permission === 'denied' || !subscribed?.ok || subscribed.value) return null;
  return (
    <Button icon="bell" onClick={() => subscribe(session).then(askAgain)}>
      {t('push.offer')}
    </Button>
  );
}

export function PushToggle({ session }: { session: TableSession }): JSX.Element {
  const [subscribed, askAgain] = useAnswer(() => isSubscribed(session));
  if (!supported) return <small>{t('push.unsupported')}</small>;
  const change = (on: boolean): Promise<unknown> =>
    on ? subscribe(session) : session.act({ type: 'subscribe', subscription: null });
  return (
    <Toggle
      label={t('push.offer')}
      note={t('push.note')}
      value={subscribed?.ok === true && subscribed.value}
      onChange={(on) => change(on).then(askAgain)}
    />
  );
}
