import { fullBank } from './bank.js';
import type { Side } from './side.js';
import type { Deal, GameEvent, GameState, Guess, Turn } from './types.js';

export function startGame({ words, key, rules }: Deal): GameState {
  return {
    words,
    key,
    rules,
    phase: 'clue',
    lostBy: null,
    giver: null,
    ...fullBank(rules),
    found: 0,
    finished: [],
    score: null,
    grade: null,
    foundCards: [],
    missed: { a: [], b: [] },
    log: [],
    steps: { a: 0, b: 0 },
  };
}

/** Folds one event into a state. It applies no rule: the event already says what happened. */
export function evolve(state: GameState, event: GameEvent): GameState {
  switch (event.type) {
    case 'dealt':
      return startGame(event.deal);
    case 'clued': {
      const { giver } = event.clue;
      const log = [...state.log, { clue: event.clue, guesses: [], penalty: false, end: null }];
      return { ...state, phase: 'guess', giver, log, steps: stepped(state, giver) };
    }
    case 'clue-written':
      return withClueWritten(state, event);
    case 'guessed':
      return withGuess(state, event.guess);
    case 'stopped':
      return { ...state, steps: stepped(state, event.by) };
    case 'penalised':
      return {
        ...state,
        ...event.bank,
        log: amendTurn(state, { penalty: true, penaltyBy: event.by }),
        steps: stepped(state, event.by),
      };
    case 'side-finished':
      return { ...state, finished: [...state.finished, event.side].sort() };
    case 'turn-ended':
      return {
        ...state,
        ...event.bank,
        phase: 'clue',
        giver: event.nextGiver,
        log: amendTurn(state, { end: event.end }),
      };
    case 'sudden-death': {
      const log = [...state.log, { clue: null, guesses: [], penalty: false, end: null }];
      return { ...state, phase: 'sudden-death', giver: null, log };
    }
    case 'won':
      return { ...state, phase: 'won', giver: null, score: event.score, grade: event.grade };
    case 'lost':
      return { ...state, phase: 'lost', giver: null, lostBy: event.lostBy };
  }
}

/** The state that a game's events lead to. The first must be its deal. */
export function stateOf(events: readonly GameEvent[]): GameState {
  const [first, ...rest] = events;
  if (first?.type !== 'dealt') throw new Error('A game log must begin with its deal');
  return rest.reduce(evolve, startGame(first.deal));
}

function withClueWritten(state: GameState, { turn, word, count }: GameEvent & { type: 'clue-written' }): GameState {
  const before = state.log[turn - 1];
  if (!before?.clue) return state;
  const { clue } = before;
  if (count === undefined) return { ...state, log: state.log.with(turn - 1, { ...before, clue: { ...clue, word } }) };
  const corrected = clue.corrected ?? { word: clue.word, count: clue.count };
  return {
    ...state,
    log: state.log.with(turn - 1, { ...before, clue: { ...clue, word, count, corrected } }),
    // A guess that is on its way was chosen for the slip, and must not count.
    steps: { a: state.steps.a + 1, b: state.steps.b + 1 },
  };
}

function withGuess(state: GameState, guess: Guess): GameState {
  const { by, card, identity } = guess;
  const foundCards = identity === 'agent' ? [...state.foundCards, card] : state.foundCards;
  return {
    ...state,
    foundCards,
    found: foundCards.length,
    missed: identity === 'bystander' ? { ...state.missed, [by]: [...state.missed[by], card] } : state.missed,
    log: amendTurn(state, { guesses: [...currentTurn(state).guesses, guess] }),
    steps: stepped(state, by),
  };
}

export function currentTurn(state: GameState): Turn {
  const turn = state.log.at(-1);
  if (!turn) throw new Error('No turn has begun');
  return turn;
}

function amendTurn(state: GameState, change: Partial<Turn>): Turn[] {
  return state.log.with(-1, { ...currentTurn(state), ...change });
}

function stepped({ steps }: GameState, side: Side): GameState['steps'] {
  return { ...steps, [side]: steps[side] + 1 };
}
