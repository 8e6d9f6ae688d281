import type { JSX } from 'preact';
import type { TableView } from '../../../../core/table/index.js';
import { Button } from '../../kit/button.js';
import { Toggle } from '../../kit/fields.js';
import { toast } from '../../kit/notices.js';
import { install } from '../../platform/install.js';
import { t } from '../../platform/language.js';
import { remembered } from '../../platform/remembered.js';
import { serverInfo } from '../../platform/server.js';
import { type ScreenProps, type TableSession, useDetails } from '../session.js';

const supported = 'PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator;

/** The address that this table was last given, for as long as the player wants notifications. */
const endpointAt = ({ api }: TableSession): ReturnType<typeof remembered<string>> =>
  remembered(`push ${api.table}`, '');

function isSubscribed({ details }: TableSession): boolean | undefined {
  return details.value?.ok ? details.value.value.devices.some(({ current, push }) => current && push) : undefined;
}

/** With `afresh`, the browser's present subscription is given up first. */
async function subscribe(session: TableSession, view: TableView, afresh = false): Promise<boolean> {
  try {
    const [info] = await Promise.all([serverInfo(), install()]);
    if (!info.ok) return false;
    const { pushManager } = await navigator.serviceWorker.ready;
    const options = { userVisibleOnly: true, applicationServerKey: info.value.pushKey };
    const renew = async (): Promise<PushSubscription> => {
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(options);
    };
    // A subscription made for an earlier server at this address stands in the way of a new one.
    const made = await (afresh ? renew() : pushManager.subscribe(options).catch(renew));
    const { p256dh = '', auth = '' } = made.toJSON().keys ?? {};
    const texts = { proposal: t('push.proposal'), nudge: t('push.nudge'), giveBack: t('giveBack.notice') };
    const subscription = { endpoint: made.endpoint, keys: { p256dh, auth }, text: t('alert.yourMove'), texts };
    const stored = await session.act(view, { type: 'subscribe', subscription });
    if (stored) endpointAt(session).value = made.endpoint;
    return stored;
  } catch {
    return false;
  }
}

async function turnOn(session: TableSession, view: TableView): Promise<void> {
  // Asked first, because Safari allows the question only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== 'granted') return toast(t('push.denied'));
  toast(t((await subscribe(session, view)) ? 'push.on' : 'push.failed'));
}

/** Browsers and push services both drop subscriptions without a word, so each visit checks that this one stands. */
export async function keepSubscribed(session: TableSession): Promise<void> {
  if (!supported) return;
  await session.refreshDetails();
  const [view, known, given] = [session.latest.peek(), isSubscribed(session), endpointAt(session)];
  if (!view || known === undefined || (!known && !given.value)) return;
  const present = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (known && present?.endpoint === given.value) return;
  // The server forgets an address that its service calls gone, so that one is no use again.
  if (Notification.permission === 'granted' && (await subscribe(session, view, present?.endpoint === given.value)))
    return;
  given.value = '';
  await session.send(view, { type: 'subscribe', subscription: null });
  toast(t('push.lapsed'), { label: t('push.short'), run: () => turnOn(session, view) });
}

/** Offered while the player waits for a partner who is away, which is when it is wanted. */
export default function PushOffer({ session, view }: ScreenProps): JSX.Element | null {
  useDetails(session);
  if (!supported || Notification.permission === 'denied' || isSubscribed(session) !== false) return null;
  return (
    <Button kind="tool" icon="bell" onClick={() => turnOn(session, view)}>
      {t('push.short')}
    </Button>
  );
}

export function PushToggle({ session, view }: ScreenProps): JSX.Element {
  if (!supported) return <small>{t('push.unsupported')}</small>;
  async function turnOff(): Promise<void> {
    if (await session.act(view, { type: 'subscribe', subscription: null })) endpointAt(session).value = '';
  }
  return (
    <Toggle
      label={t('push.offer')}
      note={t('push.note')}
      value={isSubscribed(session) ?? false}
      onChange={(on) => (on ? turnOn(session, view) : turnOff())}
    />
  );
}
