import {
  AGENTS_IN_ALL,
  type GameState,
  type LostBy,
  partnerOf,
  type Side,
  type Turn,
} from '../../core/engine/index.js';
import type { RecordNotes } from '../../core/replay/index.js';

const LOSSES: Readonly<Record<LostBy, string>> = {
  assassin: 'to an assassin',
  'sudden-death': 'to a bystander in sudden death',
  time: 'when the bank ran out',
  mistakes: 'by one mistake too many',
};

/** A game as a few lines of English. */
export function tellGame(
  game: GameState,
  notes: RecordNotes,
  illegal: { move: number; reason: string } | null,
): string {
  const name = (side: Side): string => notes.names?.[side] || `Side ${side}`;
  const lines = [
    heading(game, notes),
    ...game.log.flatMap((turn, index) => tellTurn(game, turn, index + 1, name)),
    ending(game),
    ...(illegal ? [`Move ${illegal.move + 1} is illegal. ${illegal.reason}`] : []),
  ];
  // The words come from a file, and must not be able to steer the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}

function heading({ rules }: GameState, { mode }: RecordNotes): string {
  const title =
    mode?.kind === 'mission'
      ? `Mission in ${mode.city}`
      : mode?.kind === 'daily'
        ? `Daily board of ${mode.day}`
        : 'A game';
  return `${title}. Turns: ${rules.turns}. Mistakes allowed: ${rules.mistakes}.`;
}

function tellTurn(
  { words }: GameState,
  { clue, guesses, penalty }: Turn,
  number: number,
  name: (side: Side) => string,
): string[] {
  const meant = clue?.intended ? `, meaning ${clue.intended.map((card) => words[card]).join(', ')}` : '';
  return [
    clue
      ? `${number}. ${name(clue.giver)} says ${clue.word ? `"${clue.word}"` : 'a spoken clue'} for ${clue.count}${meant}.`
      : 'Sudden death.',
    ...(penalty ? ['   A penalty is called.'] : []),
    ...guesses.map(
      ({ by, card, identity }) => `   ${name(by)} picks ${words[card]}: ${identity} on face ${partnerOf(by)}.`,
    ),
  ];
}

function ending({ phase, lostBy, found, score, grade, turnsLeft }: GameState): string {
  if (phase === 'won') return `Won. Tokens left: ${turnsLeft}. Score: ${score} (${grade}).`;
  return `${lostBy ? `Lost ${LOSSES[lostBy]}` : 'Unfinished'}, with ${found} of ${AGENTS_IN_ALL} agents found.`;
}
