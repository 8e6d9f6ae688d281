import { isRefusal, type Refusal, visitorWith, withPush } from '../../core/table/index.js';
import type { InputOf } from '../../protocol/routes.js';
import type { Host } from '../host.js';
import { type Caller, credentialOf } from '../secrets.js';
import { tablesOfBrowser } from './table-list.js';

/** A browser's push service has given it a new address. Each table that it had subscribed at gets that one. */
export async function renewSubscription(
  host: Host,
  caller: Caller,
  renewed: InputOf<'POST /api/subscription'>,
): Promise<Record<string, never> | Refusal> {
  const { services, rooms } = host;
  if (!services.pusher?.accepts({ ...renewed, text: '' })) return { code: 'push-refused' };
  for await (const state of tablesOfBrowser(host, caller)) {
    const credential = credentialOf(services, caller, state.table.id);
    const result = await rooms.change(state.table.id, ({ table }) => {
      const device = visitorWith(table, credential)?.device;
      if (!device?.push || device.push.endpoint === renewed.endpoint) return { code: 'no-seat' };
      return { change: { table: withPush(table, device.id, { ...device.push, ...renewed }) } };
    });
    if (isRefusal(result) && result.code !== 'no-seat') return result;
  }
  return {};
}
