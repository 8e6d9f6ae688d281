import { signal } from '@preact/signals';

/** Routes live in the fragment, which no server, proxy or link preview ever sees. */
const read = (): string[] => location.hash.replace(/^#\/?/, '').split('/');

export const route = signal(read());
export const cameFrom = signal('');
addEventListener('hashchange', ({ oldURL }) => {
  cameFrom.value = new URL(oldURL).hash;
  route.value = read();
});

/** With `replace`, the address that is left stays out of the history: use it for one that holds a secret. */
export function go(hash: string, replace = false): void {
  if (replace) location.replace(hash);
  else location.hash = hash;
}

/** The page's own address, without a route. */
export function pageAddress(): string {
  return location.origin + location.pathname;
}
