import type { Key, Move, Side } from '../servers/rules.js';

export type Step = readonly [by: Side, move: Move];

/** Ordinary words that no standard board rules out, so that the referee does its whole job and lets them pass. */
const CLUES = `voyage harmony ancient fragile velocity culinary nocturnal tropical festive metallic aquatic rural
  medieval athletic cosmic domestic luxury hazard legal musical arctic wealth fiction mechanical`.split(/\s+/);

let cluesGiven = 0;

export function nextClue(): string {
  return CLUES[cluesGiven++ % CLUES.length] as string;
}

/** The same game on any key: five clues, fifteen agents, two stops and one bystander. It is won. */
export function scriptFor(key: Key): Step[] {
  const cards = (pair: RegExp): number[] =>
    [...key.a].flatMap((letter, card) => (pair.test(letter + key.b[card]) ? card : []));
  const [shared, ofA, ofB, bystanders] = [cards(/GG/), cards(/G[^G]/), cards(/[^G]G/), cards(/\.\./)];

  const turn = (giver: Side, guesses: number[], stop = false): Step[] => {
    const guesser = giver === 'a' ? 'b' : 'a';
    return [
      [giver, { type: 'clue', word: nextClue(), count: guesses.length }],
      ...guesses.map((card): Step => [guesser, { type: 'guess', card }]),
      ...(stop ? [[guesser, { type: 'stop' }] as const] : []),
    ];
  };
  return [
    ...turn('a', [...shared.splice(0, 1), ...ofA.splice(0, 3)], true),
    ...turn('b', [...shared.splice(0, 1), ...ofB.splice(0, 2), ...bystanders.slice(0, 1)]),
    ...turn('a', [...shared, ...ofA.splice(0, 1)], true),
    ...turn('b', ofB),
    ...turn('a', ofA),
  ];
}
