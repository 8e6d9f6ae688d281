import { describe, expect, it } from 'vitest';
import {
  cardOf,
  clue,
  guess,
  play,
  scene,
  stop,
  tableWith,
  WORDS,
  withoutLists,
} from '../../../test/support/partner-scenes.js';
import { loadKnowledge } from '../../apps/files/knowledge.js';
import { type GameState, mayGuess, viewFor } from '../../core/engine/index.js';
import { chooseMove, rankWords, TableWords } from '../index.js';
import { beliefFrom } from './belief.js';
import { heardClues } from './heard-clues.js';

const knowledge = await loadKnowledge('en');
const table = new TableWords(knowledge);
const choose = (state: GameState, style = 'balanced', at = table) =>
  chooseMove(at, viewFor(state, 'b'), { style, seed: 1 });
const beliefIn = (state: GameState) => beliefFrom(viewFor(state, 'b'), heardClues(table, viewFor(state, 'b')));

/** The computer's moves as side b until its turn is over. */
function turnOf(start: GameState, style): string[] {
  const moves = [];
  for (let state = start; state.phase === 'guess'; ) {
    const move = choose(state, style);
    if (!move) throw new Error('A move was due');
    moves.push(move.type === 'guess' ? state.words[move.card] : move.type);
    state = play(state, ['b', move]);
  }
  return moves;
}

const otherTurn = [clue('b', 'pony', 1), guess('a', 'HORSE'), stop('a')];

describe('guessing', () => {
  it('finds the words of a clue and stops', () => {
    expect(turnOf(play(scene(), clue('a', 'ocean', 2))).sort()).toEqual(['SHARK', 'WHALE', 'stop']);
  });

  it('stops short of the number when it is unsure', () => {
    expect(turnOf(play(scene(), clue('a', 'fortress', 2)))).toEqual(['CASTLE', 'stop']);
  });

  it('says which clue a guess answers and how sure it is', () => {
    const { reason } = choose(play(scene(), clue('a', 'Locomotive', 1))) ?? {};
    expect(reason?.clue).toBe('Locomotive');
    expect(reason?.confidence).toBeGreaterThan(0.9);
  });

  it('takes the number at its word, and names the clue for a word far behind the first', () => {
    const state = play(scene(), clue('a', 'jaws', 2), guess('b', 'SHARK'));
    expect(choose(state)).toMatchObject({ card: cardOf('WHALE'), reason: { clue: 'jaws' } });
    expect(turnOf(play(scene(), clue('a', 'jaws', 1)))).toEqual(['SHARK', 'stop']);
  });

  it('trusts its reading more at a table where it has proved right', () => {
    const state = play(scene(), clue('a', 'medieval', 3), guess('b', 'CASTLE'));
    const [poor, usual, good] = [40, 80, 98].map((agents) =>
      Math.max(
        ...beliefFrom(
          viewFor(state, 'b'),
          heardClues(tableWith(knowledge, { guesses: 100, agents }), viewFor(state, 'b')),
        ).agent.filter((chance) => chance < 1 - 1e-9),
      ),
    );
    expect(poor).toBeLessThan(usual);
    expect(usual).toBeLessThan(good);
  });

  it('names the word that bridged an indirect link', () => {
    const { reason, ...move } = choose(play(scene(), clue('a', 'baronet', 1))) ?? {};
    expect(move).toEqual({ type: 'guess', card: cardOf('CASTLE') });
    expect(reason.link).toBe('nobility');
  });

  it('comes back to an unfinished clue', () => {
    const missed = play(scene(), clue('a', 'fortress', 1), guess('b', 'SOCK'), ...otherTurn);
    const state = play(missed, clue('a', 'locomotive', 1));
    expect(turnOf(state).sort()).toEqual(['CASTLE', 'TRAIN', 'stop']);
    expect(choose(play(state, guess('b', 'TRAIN')))?.reason?.clue).toBe('fortress');
  });

  it('names the latest of two clues that fit a word', () => {
    const missed = play(scene(), clue('a', 'fortress', 1), guess('b', 'SOCK'), ...otherTurn);
    expect(choose(play(missed, clue('a', 'turret', 1))).reason.clue).toBe('turret');
  });

  it('leaves a finished clue alone', () => {
    const done = play(scene(), clue('a', 'fortress', 1), guess('b', 'CASTLE'), stop('b'), ...otherTurn);
    expect(turnOf(play(done, clue('a', 'locomotive', 1)))).toEqual(['TRAIN', 'stop']);
  });

  it('stays away from the word of a zero clue, then and later', () => {
    const state = play(scene(), clue('a', 'attorney', 0));
    expect(turnOf(state)).not.toContain('LAWYER');
    const later = [guess('b', 'MOON'), stop('b'), ...otherTurn, clue('a', 'profession', 1)];
    expect(turnOf(play(state, ...later))[0]).toBe('DOCTOR');
    expect(beliefIn(state).agent[cardOf('LAWYER')]).toBeLessThan(0.05);
    expect(beliefIn(state).assassin[cardOf('LAWYER')]).toBeGreaterThan(0.2);
  });

  it('guesses one of its own assassins when the clue points to it', () => {
    expect(turnOf(play(scene(), clue('a', 'pianist', 1)))[0]).toBe('PIANO');
  });

  it('rules out its other assassins once one was an agent', () => {
    const state = play(scene(), clue('a', 'music', 1), guess('b', 'PIANO'), stop('b'), ...otherTurn);
    const haunted = play(state, clue('a', 'haunted', 1));
    expect(turnOf(play(scene(), clue('a', 'haunted', 1)))[0]).toBe('GHOST');
    expect(turnOf(haunted)[0]).toBe('CASTLE');
    expect(beliefIn(haunted).agent[cardOf('GHOST')]).toBe(0);
  });

  it('starts from the overlap table', () => {
    const { agent, assassin } = beliefIn(play(scene(), clue('a', '', 1)));
    expect(agent[cardOf('SHARK')]).toBeCloseTo(3 / 9);
    expect(agent[cardOf('SOCK')]).toBeCloseTo(5 / 13);
    expect(agent[cardOf('GHOST')]).toBeCloseTo(1 / 3);
    expect(assassin[cardOf('SOCK')]).toBeCloseTo(1 / 13);
    expect(assassin[cardOf('GHOST')]).toBeCloseTo(1 / 3);
  });

  it('takes more risk as the bank runs down', () => {
    const after = (turns: number) => choose(play(scene({ turns }), clue('a', 'fortress', 2), guess('b', 'CASTLE')));
    expect(after(11)?.type).toBe('stop');
    expect(after(1)?.type).toBe('guess');
  });

  it('guesses further when bold than when cautious', () => {
    const clues = ['food', 'night', 'travel', 'animal', 'medieval', 'science', 'round', 'big'];
    const guesses = (style) =>
      clues.flatMap((word) => turnOf(play(scene(), clue('a', word, 3)), style)).filter((move) => move !== 'stop');
    expect(guesses('bold').length).toBeGreaterThan(guesses('cautious').length);
  });

  it('plays sudden death from the clues that are left over', () => {
    const state = play(scene({ turns: 1 }), clue('a', 'fortress', 1), guess('b', 'SOCK'));
    expect(state.phase).toBe('sudden-death');
    expect(choose(state)).toEqual({
      type: 'guess',
      card: cardOf('CASTLE'),
      reason: expect.objectContaining({ clue: 'fortress' }),
    });
  });

  it('has nothing to guess in sudden death once its partner is finished', () => {
    const state = play(scene({ turns: 1 }), clue('a', 'all', 9), ...WORDS.slice(0, 9).map((word) => guess('b', word)));
    expect([state.phase, mayGuess(viewFor(state, 'b'), 'b')]).toEqual(['sudden-death', false]);
    expect(choose(state)).toBeUndefined();
  });

  it.each(['', 'xqzzyvk'])('makes its one due guess, without a reason, for the unreadable clue "%s"', (word) => {
    expect(choose(play(scene(), clue('a', word, 2)))).toMatchObject({
      type: 'guess',
      reason: { clue: '', confidence: 0 },
    });
  });
});

describe('ranking words for one clue', () => {
  it('ranks every word and plays only the sure ones', () => {
    const { ranking, guesses } = rankWords(table, { words: WORDS, clue: 'lava', count: 2 });
    expect([...ranking].sort()).toEqual([...WORDS].sort());
    expect(guesses).toEqual(['VOLCANO']);
  });

  it('puts the word of a zero clue last', () => {
    expect(rankWords(table, { words: WORDS, clue: 'attorney', count: 0 }).ranking.at(-1)).toBe('LAWYER');
  });

  it('plays no more words than there are', () => {
    expect(rankWords(table, { words: ['SHARK'], clue: 'ocean', count: 9 }).guesses).toEqual(['SHARK']);
  });

  it('reads a clue with no association lists', async () => {
    const bare = new TableWords(await withoutLists());
    expect(rankWords(bare, { words: WORDS, clue: 'bakery', count: 1 }).guesses).toEqual(['BREAD']);
  });

  it('reads board words of several parts', () => {
    const words = ['Fire Engine', 'ICE-CREAM', 'tax return'];
    expect(rankWords(table, { words, clue: 'dessert', count: 1 }).guesses).toEqual(['ICE-CREAM']);
    expect(rankWords(table, { words, clue: 'accountant', count: 1 }).guesses).toEqual(['tax return']);
  });
});
