import { type Bank, payForMistake, spendToken } from './bank.js';
import { moveRefusal } from './board.js';
import { currentTurn, evolve } from './evolve.js';
import { AGENTS_IN_ALL, CARDS, identityOf } from './key.js';
import { gradeOf, scoreOf } from './score.js';
import { partnerOf, SIDES, type Side } from './side.js';
import type { Decision, GameEvent, GameState, Guess, Move, TurnEnd } from './types.js';

/** Judges one move: the events that follow from it, or why it is refused. */
export function decide(state: GameState, side: Side, move: Move): Decision {
  const refusal = moveRefusal(state, side, move);
  return refusal ? { ok: false, refusal } : { ok: true, events: eventsOf(state, side, move) };
}

function eventsOf(state: GameState, by: Side, move: Move): GameEvent[] {
  switch (move.type) {
    case 'clue': {
      const intended = move.intended?.length ? { intended: [...new Set(move.intended)] } : {};
      return [{ type: 'clued', clue: { giver: by, word: move.word, count: move.count, ...intended } }];
    }
    case 'guess': {
      // A guess is judged on the partner's face, whatever the guesser's own shows.
      const { card } = move;
      const identity = identityOf(state.key[partnerOf(by)], card);
      const guess: Guess = move.reason ? { by, card, identity, reason: move.reason } : { by, card, identity };
      const guessed: GameEvent = { type: 'guessed', guess };
      return [guessed, ...afterGuess(evolve(state, guessed), guess)];
    }
    case 'stop':
      return [{ type: 'stopped', by }, ...endTurn(state, 'stop', spendToken(state))];
    case 'penalty': {
      const bank = spendToken(state);
      return [{ type: 'penalised', by, bank }, ...(bank.turnsLeft === 0 ? endTurn(state, 'penalty', bank) : [])];
    }
  }
}

function afterGuess(state: GameState, guess: Guess): GameEvent[] {
  if (guess.identity === 'assassin') return [{ type: 'lost', lostBy: 'assassin' }];
  if (guess.identity === 'bystander') return afterMistake(state);

  const finishes = SIDES.filter((side) => !state.finished.includes(side) && allFound(state, side)).map(
    (side): GameEvent => ({ type: 'side-finished', side }),
  );
  return [...finishes, ...afterAgent(finishes.reduce(evolve, state), guess.by)];
}

function afterMistake(state: GameState): GameEvent[] {
  if (state.phase === 'sudden-death') return [{ type: 'lost', lostBy: 'sudden-death' }];
  const { bank, lostBy } = payForMistake(state, state.rules);
  return lostBy ? [turnEnded(state, 'mistake', bank), { type: 'lost', lostBy }] : endTurn(state, 'mistake', bank);
}

function afterAgent(state: GameState, guesser: Side): GameEvent[] {
  const { clue, guesses } = currentTurn(state);
  if (state.found === AGENTS_IN_ALL) {
    if (!clue) return [won(state, true)];
    const ended = turnEnded(state, 'stop', spendToken(state));
    return [ended, won(evolve(state, ended), false)];
  }
  if (!clue) return [];
  const capped = state.rules.guessCap && clue.count > 0 && guesses.length > clue.count;
  return capped || state.finished.includes(partnerOf(guesser)) ? endTurn(state, 'stop', spendToken(state)) : [];
}

function endTurn(state: GameState, end: TurnEnd, bank: Bank): GameEvent[] {
  const ended = turnEnded(state, end, bank);
  if (bank.turnsLeft > 0) return [ended];
  return [ended, state.rules.suddenDeath ? { type: 'sudden-death' } : { type: 'lost', lostBy: 'time' }];
}

function turnEnded(state: GameState, end: TurnEnd, bank: Bank): GameEvent {
  return { type: 'turn-ended', end, bank, nextGiver: nextGiver(state) };
}

function nextGiver(state: GameState): Side | null {
  const [finished] = state.finished;
  if (finished) return partnerOf(finished);
  const last = state.giver;
  const mustChange = state.rules.clueOrder === 'alternate' || state.log.at(-2)?.clue?.giver === last;
  return last && mustChange ? partnerOf(last) : null;
}

function allFound(state: GameState, side: Side): boolean {
  return CARDS.every((card) => identityOf(state.key[side], card) !== 'agent' || state.foundCards.includes(card));
}

function won(state: GameState, suddenDeath: boolean): GameEvent {
  const cleanTurns = state.log.filter((turn) => turn.end === 'stop').length;
  const win = { turns: state.rules.turns, turnsLeft: state.turnsLeft, cleanTurns, suddenDeath };
  return { type: 'won', score: scoreOf(win), grade: gradeOf(win) };
}
