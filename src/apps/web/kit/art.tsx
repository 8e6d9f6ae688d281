import type { JSX } from 'preact';
import type { Identity } from '../../../core/engine/index.js';

export const SYMBOLS: Readonly<Record<Identity, string>> = {
  agent: 'M7 3.5l5 1.5 5-1.5 1.7 7H23v2H1v-2h4.3zM4 14.5h16v2.5a3.5 3.5 0 0 1-7 .2h-2a3.5 3.5 0 0 1-7-.2z',
  assassin:
    'M12 2a9 9 0 0 0-5.5 16v4h3v-2.5h1.2V22h2.6v-2.5h1.2V22h3v-4A9 9 0 0 0 12 2M8.3 9a2.4 2.4 0 1 1 0 4.8 2.4 2.4 0 0 1 0-4.8m7.4 0a2.4 2.4 0 1 1 0 4.8 2.4 2.4 0 0 1 0-4.8M12 14l1.3 2.5h-2.6z',
  bystander: 'M12 3a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9M3.5 21c0-10 17-10 17 0z',
};

/** The shape that stands for a kind of card, so that colour is never the only sign. */
export function Emblem({ identity }: { identity: Identity }): JSX.Element {
  return (
    <svg class={`emblem ${identity}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SYMBOLS[identity]} fill-rule="evenodd" />
    </svg>
  );
}

const COAT = 'M6 64c1-11 8-15 16-17l-3-7 13 6 13-6-3 7c8 2 15 6 16 17z';
const HEAD = 'M21 22h22v11c0 8-6 13-11 13s-11-5-11-13z';
const SHADES = 'M21 27h22v3c0 5-9 5-10 0h-2c-1 5-10 5-10 0z';
const ROUND_GLASSES = 'M26.5 26a4 4 0 1 0 4 4.5h3a4 4 0 1 0 0-1.5h-3a4 4 0 0 0-4-3';
const MOUSTACHE = 'M32 36c3-2 5 2 8 1-1 4-6 3-8 1-2 2-7 3-8-1 3 1 5-3 8-1';
const LIPS = 'M28 39l2.5-1.5 1.5.5 1.5-.5L36 39c-2 3-6 3-8 0';

/** Each agent is a hat or a head of hair, and a face. */
const AGENTS: readonly (readonly [dark: string, light?: string])[] = [
  [`M22 6l10 2 10-2 3 14h10c-2 7-44 7-46 0h10z${SHADES}`, 'M20 17h24l.6 3H19.4z'],
  [`M14 19C14 7 44 3 50 13c1 4-3 6-5 7l2 21-6 1 1-18H22l1 18-6-1 2-20zM31 4h3v5h-3z${SHADES}${LIPS}`],
  [`M20 20c0-18 24-18 24 0h7c0 6-38 6-38 0z${ROUND_GLASSES}${MOUSTACHE}`, 'M20.3 17h23.4l.3 3H20z'],
  [`M32 1a6 6 0 0 1 5 9c7 2 9 9 7 18-5-1-10-4-12-8-2 4-7 7-12 8-2-9 0-16 7-18a6 6 0 0 1 5-9${ROUND_GLASSES}${LIPS}`],
  [`M18 24c-3-19 27-19 28-6l8 6zM21 35l5 3h12l5-3c0 17-22 17-22 0${SHADES}`, 'M28 40h8v1.5h-8z'],
  [`M23 17c0-14 19-14 19 0l17 1c-5 9-47 12-54 5z${SHADES}${LIPS}`, 'M23.3 14l18.2-1 .5 3.5-19 1z'],
];

const JACKET = 'M9 64c1-10 7-14 16-16l7 5 7-5c9 2 15 6 16 16z';
const SURPRISE = 'M27 28a1.7 1.7 0 1 0 .01 0M37 28a1.7 1.7 0 1 0 .01 0M32 36a2.3 2.8 0 1 0 .01 0';

/** Passers-by, bareheaded or in nobody's idea of a spy's hat, and all taken by surprise. */
const BYSTANDERS: typeof AGENTS = [
  [`M20 27c-4-9 0-18 9-18 9-4 19 4 15 18l-2-7c-6 1-12-1-16-4l-4 5z${SURPRISE}`],
  [`M32 2a4 4 0 0 1 2 7c7 1 11 6 11 14H19c0-8 4-13 11-14a4 4 0 0 1 2-7${SURPRISE}`, 'M19.5 18h25l.3 2H19.2z'],
  [`M16 42c-2-14-1-32 16-32s18 18 16 32l-6 1 1-21c-8 0-13-2-16-5l-6 7 1 19z${SURPRISE}`],
];

const HOOD = 'M2 64c2-10 7-15 13-18C9 28 17 6 32 0c15 6 23 28 17 46 6 3 11 8 13 18z';
const SKULL = 'M32 15c8 0 12 6 12 13 0 5-2 8-5 9v7H25v-7c-3-1-5-4-5-9 0-7 4-13 12-13';
const SOCKETS =
  'M22.5 26l8 3c0 5-8 5-8-3M41.5 26l-8 3c0 5 8 5 8-3M32 32l2 4h-4zM28 39h1v5h-1zM31.5 39h1v5h-1zM35 39h1v5h-1z';

/** The shapes of a portrait from back to front, dark and light by turns. `number` chooses among the faces. */
export function portraitLayers(identity: Identity, number: number): string[] {
  if (identity === 'assassin') return [HOOD, SKULL, SOCKETS];
  const [faces, clothes, collar] = identity === 'agent' ? [AGENTS, COAT, 14] : [BYSTANDERS, JACKET, 8];
  return [clothes, `${HEAD}M26 48l6 3 6-3-6 ${collar}z`, ...(faces[number % faces.length] ?? [])].map(String);
}

/** Whoever is behind a card. */
export function Portrait({ identity = 'agent', number = 0 }: { identity?: Identity; number?: number }): JSX.Element {
  return (
    <svg class={`portrait ${identity}`} viewBox="0 0 64 64" aria-hidden="true">
      {portraitLayers(identity, number).map((path, index) => (
        <path key={index} class={index % 2 ? 'light' : 'dark'} d={path} />
      ))}
    </svg>
  );
}
