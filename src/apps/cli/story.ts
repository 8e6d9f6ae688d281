import {
  AGENTS_IN_ALL,
  type Bank,
  cardsOf,
  type GameEvent,
  type GameState,
  type Identity,
  type LostBy,
  partnerOf,
  type Rules,
  SIDES,
  type Side,
  stateOf,
} from '../../core/engine/index.js';
import type { Mode, RecordNotes } from '../../core/replay/index.js';

const LOSSES: Readonly<Record<LostBy, string>> = {
  assassin: 'to an assassin',
  'sudden-death': 'to a bystander in sudden death',
  time: 'when the bank ran out',
  mistakes: 'by one mistake too many',
};

/** The words come from a file, and must not be able to steer the terminal. */
export function printable(line: string): string {
  return line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ');
}

/** A game as a few lines of English. */
export function tellGame(
  events: readonly GameEvent[],
  notes: RecordNotes,
  illegal: { move: number; reason: string } | null,
): string {
  const game = stateOf(events);
  const name = (side: Side): string => notes.names?.[side] || `Side ${side}`;
  const wordsOf = (side: Side, identity: Identity): string =>
    cardsOf(game.key[side], identity)
      .map((card) => game.words[card])
      .join(', ');
  const lines = [
    `${title(notes.mode)}. Turns: ${game.rules.turns}. Mistakes allowed: ${game.rules.mistakes}.`,
    ...houseRules(game.rules),
    ...SIDES.map(
      (side) => `${name(side)} sees agents ${wordsOf(side, 'agent')}; assassins ${wordsOf(side, 'assassin')}.`,
    ),
    ...tellEvents(events, game, name),
    ending(game),
    ...(illegal ? [`Move ${illegal.move + 1} is illegal. ${illegal.reason}`] : []),
  ];
  return lines.map(printable).join('\n');
}

function title(mode: Mode | undefined): string {
  if (mode?.kind === 'mission') return `Mission in ${mode.city}`;
  return mode?.kind === 'daily' ? `Daily board of ${mode.day}` : 'A game';
}

function houseRules(rules: Rules): string[] {
  const chosen = [
    rules.clueOrder === 'free' && 'free clue order',
    rules.guessCap && 'a cap on guesses',
    !rules.suddenDeath && 'no sudden death',
    rules.hardMistakes && 'a hard limit on mistakes',
    rules.hideOldClues && 'old clues hidden',
  ].filter(Boolean);
  return chosen.length > 0 ? [`House rules: ${chosen.join(', ')}.`] : [];
}

function tellEvents(events: readonly GameEvent[], { words }: GameState, name: (side: Side) => string): string[] {
  let turn = 0;
  return events.flatMap((event) => {
    switch (event.type) {
      case 'clued': {
        const { giver, word, count, intended } = event.clue;
        const meant = intended ? `, meaning ${intended.map((card) => words[card]).join(', ')}` : '';
        return `${++turn}. ${name(giver)} ${word ? `says "${word}"` : 'speaks a clue'} for ${count}${meant}.`;
      }
      case 'guessed': {
        const { by, card, identity } = event.guess;
        return `   ${name(by)} picks ${words[card]}: ${identity} for ${name(partnerOf(by))}.`;
      }
      case 'stopped':
        return `   ${name(event.by)} stops.`;
      case 'penalised':
        return `   ${name(event.by)} calls a penalty.`;
      case 'side-finished':
        return `   ${name(event.side)} has no agents left.`;
      case 'turn-ended':
        return `   ${tellBank(event.bank)}`;
      case 'sudden-death':
        return 'Sudden death.';
      default:
        return [];
    }
  });
}

function tellBank({ turnsLeft, mistakesLeft }: Bank): string {
  return `Tokens left: ${turnsLeft}${mistakesLeft < turnsLeft ? `, ${mistakesLeft} good for a mistake` : ''}.`;
}

function ending({ phase, lostBy, found, score, grade }: GameState): string {
  if (phase === 'won') return `Won. Score: ${score} (${grade}).`;
  return `${lostBy ? `Lost ${LOSSES[lostBy]}` : 'Unfinished'}, with ${found} of ${AGENTS_IN_ALL} agents found.`;
}
