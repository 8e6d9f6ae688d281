import { signal } from '@preact/signals';

/** Routes live in the fragment, which no server, proxy or link preview ever sees. */
const read = (): string[] => location.hash.replace(/^#\/?/, '').split('/');
const BACK_STOP = 'sheet';

export const route = signal(read());
export const cameFrom = signal('');
addEventListener('hashchange', ({ oldURL }) => {
  cameFrom.value = new URL(oldURL).hash;
  route.value = read();
});

/** Set while the browser is stepping back over the stop, which it does in its own time. */
let leavingStop: Promise<void> | undefined;
let onBack: (() => void) | undefined;
if (history.state === BACK_STOP) history.replaceState(null, '');
addEventListener('popstate', () => {
  if (leavingStop || history.state === BACK_STOP) return;
  const handler = onBack;
  onBack = undefined;
  handler?.();
});

/** Makes Back call `handler` and stay on this screen, by one more entry in the history. With none, Back leaves again. */
export async function interceptBack(handler: (() => void) | undefined): Promise<void> {
  onBack = handler;
  await leavingStop;
  if (leavingStop || Boolean(onBack) === (history.state === BACK_STOP)) return leavingStop;
  if (onBack) return history.pushState(BACK_STOP, '');
  leavingStop = new Promise<void>((resolve) => addEventListener('popstate', () => resolve(), { once: true })).then(
    () => {
      leavingStop = undefined;
    },
  );
  history.back();
  return leavingStop;
}

/** With `replace`, the address that is left stays out of the history: use it for one that holds a secret. */
export async function go(hash: string, replace = false): Promise<void> {
  if (leavingStop || history.state === BACK_STOP) await interceptBack(undefined);
  if (replace) location.replace(hash);
  else location.hash = hash;
}

/** The page's own address, without a route. */
export function pageAddress(): string {
  return location.origin + location.pathname;
}
