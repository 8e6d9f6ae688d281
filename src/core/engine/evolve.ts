import { type Bank, fullBank } from './bank.js';
import type { Side } from './side.js';
import type { Deal, GameEvent, GameState, Guess, Turn } from './types.js';

type Draft = { -readonly [Field in keyof GameState]: GameState[Field] };

export function startGame({ words, key, rules }: Deal): GameState {
  return copyOf({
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
  });
}

/** Folds one event into a state. It applies no rule: the event already says what happened. */
export function evolve(state: GameState, event: GameEvent): GameState {
  if (event.type === 'dealt') return startGame(event.deal);
  const next = copyOf(state);
  switch (event.type) {
    case 'clued':
      next.phase = 'guess';
      next.giver = event.clue.giver;
      next.log = [...state.log, { clue: event.clue, guesses: [], penalty: false, end: null }];
      next.steps = stepped(state, event.clue.giver);
      return next;
    case 'clue-written':
      next.log = state.log.map((turn, index) =>
        index === event.turn - 1 && turn.clue ? { ...turn, clue: { ...turn.clue, word: event.word } } : turn,
      );
      return next;
    case 'guessed':
      return withGuess(next, event.guess);
    case 'stopped':
      next.steps = stepped(state, event.by);
      return next;
    case 'penalised':
      next.log = amendTurn(state, { penalty: true });
      next.steps = stepped(state, event.by);
      return withBank(next, event.bank);
    case 'side-finished':
      next.finished = [...state.finished, event.side].sort();
      return next;
    case 'turn-ended':
      next.phase = 'clue';
      next.giver = event.nextGiver;
      next.log = amendTurn(state, { end: event.end });
      return withBank(next, event.bank);
    case 'sudden-death':
      next.phase = 'sudden-death';
      next.giver = null;
      next.log = [...state.log, { clue: null, guesses: [], penalty: false, end: null }];
      return next;
    case 'won':
      return Object.assign(next, { phase: 'won', giver: null, score: event.score, grade: event.grade });
    case 'lost':
      return Object.assign(next, { phase: 'lost', giver: null, lostBy: event.lostBy });
  }
}

/** The state that a game's events lead to. The first must be its deal. */
export function stateOf(events: readonly GameEvent[]): GameState {
  const [first, ...rest] = events;
  if (first?.type !== 'dealt') throw new Error('A game log must begin with its deal');
  return rest.reduce(evolve, startGame(first.deal));
}

/** Spelt out, because in Node 20 each spread makes an object of another shape, which slows all code that reads it. */
function copyOf(state: GameState): Draft {
  return {
    words: state.words,
    key: state.key,
    rules: state.rules,
    phase: state.phase,
    lostBy: state.lostBy,
    giver: state.giver,
    turnsLeft: state.turnsLeft,
    mistakesLeft: state.mistakesLeft,
    found: state.found,
    finished: state.finished,
    score: state.score,
    grade: state.grade,
    foundCards: state.foundCards,
    missed: state.missed,
    log: state.log,
    steps: state.steps,
  };
}

function withGuess(next: Draft, guess: Guess): GameState {
  const { by, card, identity } = guess;
  if (identity === 'agent') next.foundCards = [...next.foundCards, card];
  if (identity === 'bystander') {
    const { a, b } = next.missed;
    next.missed = by === 'a' ? { a: [...a, card], b } : { a, b: [...b, card] };
  }
  next.found = next.foundCards.length;
  next.log = amendTurn(next, { guesses: [...currentTurn(next).guesses, guess] });
  next.steps = stepped(next, by);
  return next;
}

function withBank(next: Draft, { turnsLeft, mistakesLeft }: Bank): GameState {
  next.turnsLeft = turnsLeft;
  next.mistakesLeft = mistakesLeft;
  return next;
}

export function currentTurn(state: GameState): Turn {
  const turn = state.log.at(-1);
  if (!turn) throw new Error('No turn has begun');
  return turn;
}

function amendTurn(state: GameState, change: Partial<Omit<Turn, 'clue'>>): Turn[] {
  const turn = currentTurn(state);
  const { guesses = turn.guesses, penalty = turn.penalty, end = turn.end } = change;
  return state.log.with(-1, { clue: turn.clue, guesses, penalty, end });
}

function stepped({ steps }: GameState, side: Side): GameState['steps'] {
  return side === 'a' ? { a: steps.a + 1, b: steps.b } : { a: steps.a, b: steps.b + 1 };
}
