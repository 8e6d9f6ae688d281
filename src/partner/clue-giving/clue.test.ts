import { describe, expect, it } from 'vitest';
import { dealGame } from '../../../bench/partner/games.js';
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
import { type GameState, type Rules, viewFor } from '../../core/engine/index.js';
import { chooseMove, clueForWords, rankWords, suggestClue, TableWords } from '../index.js';
import { freshnessCheck } from './candidates.js';
import { findClue } from './clue.js';
import { taskFor } from './clue-task.js';

const knowledge = await loadKnowledge('en');
const table = new TableWords(knowledge);

function clueIn(state: GameState, style = 'balanced', seed = 1) {
  const move = chooseMove(table, viewFor(state, 'b'), { style, seed });
  if (move?.type !== 'clue') throw new Error('A clue was due');
  return move;
}

function meanCount(style, rules: Partial<Rules>): number {
  const counts = Array.from({ length: 20 }, (_, seed) => clueIn(dealGame(`count/${seed}`, rules), style).count);
  return counts.reduce((sum, count) => sum + count) / counts.length;
}

describe('giving clues', () => {
  it('joins agents that belong together', () => {
    const given = clueForWords(table, {
      agents: ['SHARK', 'PENCIL', 'WHALE'],
      bystanders: ['SOCK', 'CANDLE'],
      assassins: ['LAWYER'],
    });
    expect([given.count, given.intended.sort()]).toEqual([2, ['SHARK', 'WHALE']]);
  });

  it('steers clear of an assassin that is close to its agents', () => {
    const face = { agents: ['HORSE', 'COW'], bystanders: ['SOCK', 'CANDLE'], assassins: ['LAWYER'] };
    const words = ['HORSE', 'COW', 'PIG', 'TRACTOR', 'SHEEP'];
    const given = clueForWords(table, { ...face, assassins: words.slice(2) });
    expect(given.clue).not.toBe(clueForWords(table, face).clue);
    expect(given.intended).toContain(rankWords(table, { words, clue: given.clue, count: 1 }).guesses[0]);
  });

  it('holds a rare sense of a clue against an assassin', () => {
    const face = { agents: ['RAZOR', 'CHIP'], bystanders: ['SOCK'], assassins: ['THIEF'] };
    const taught = ['RAZOR', 'CHIP'].map((word) => ({ word, text: 'nick' }));
    const eager = tableWith(knowledge, {}, taught);
    expect(clueForWords(eager, { ...face, assassins: ['MOON'] }).clue).toBe('nick');
    expect(clueForWords(eager, face).clue).not.toBe('nick');
  });

  it('never follows a failed clue with its twin', () => {
    const task = taskFor({ agents: ['BUN', 'GRILL'], bystanders: [], assassins: [] });
    const mayFollow = (word: string, unfound: number[]) =>
      freshnessCheck(knowledge, { ...task, earlier: [{ word: 'hamburger', unfound }] })(
        knowledge.vocabulary.find(word),
      );
    expect(['burger', 'cheeseburger', 'hamburgers', 'picnic'].map((word) => mayFollow(word, [0]))).toEqual([
      false,
      false,
      false,
      true,
    ]);
    expect(mayFollow('cheeseburger', [])).toBe(true);
  });

  it('spends its last clue on the agents that have had none', () => {
    const face = taskFor({
      agents: ['SHARK', 'WHALE', 'PIANO'],
      bystanders: ['SOCK', 'LAWYER'],
      assassins: ['DESERT'],
    });
    const last = { ...face, agentsLeft: 3, bank: { turnsLeft: 1, mistakesLeft: 1 }, laterClues: 0 };
    expect(findClue(table, last, 'balanced').intended).toEqual(expect.arrayContaining([0, 1]));
    const earlier = [{ word: 'ocean', unfound: [0, 1], cutShort: true }];
    expect(findClue(table, { ...last, earlier }, 'balanced').intended).toContain(2);
  });

  it('averages 1.8 words or more on a fresh board, more when bold and fewer when cautious', () => {
    const [cautious, balanced, bold] = (['cautious', 'balanced', 'bold'] as const).map((style) =>
      meanCount(style, { turns: 11 }),
    );
    expect(balanced).toBeGreaterThanOrEqual(1.8);
    expect(cautious).toBeLessThan(balanced);
    expect(bold).toBeGreaterThan(balanced);
  });

  it('reaches for more words when turns are short, and fewer when a mistake loses', () => {
    const usual = meanCount('balanced', { turns: 11 });
    expect(meanCount('balanced', { turns: 6 })).toBeGreaterThan(usual);
    expect(meanCount('balanced', { turns: 11, mistakes: 0, hardMistakes: true })).toBeLessThan(usual);
  });

  it.each([false, true])('never repeats a clue that failed (old clues hidden: %s)', (hideOldClues) => {
    let state = scene({ turns: 11, hideOldClues });
    const given = [];
    for (const [seed, [mine, theirs]] of [
      ['SOCK', 'CANDLE'],
      ['WALLET', 'MIRROR'],
      ['SPIDER', 'DESERT'],
      ['CAMERA', 'SOCK'],
    ].entries()) {
      const move = clueIn(state, 'balanced', seed);
      given.push(move.word);
      state = play(state, ['b', move], guess('a', mine), clue('a', 'whatever', 1), guess('b', theirs));
    }
    expect(new Set(given).size).toBe(4);
  });

  it('gives clues for words that have no association list', async () => {
    const face = { agents: ['trombone', 'clarinet'], bystanders: ['mortgage', 'asparagus'], assassins: ['tonsil'] };
    expect(clueForWords(new TableWords(await withoutLists()), face).intended.sort()).toEqual(['clarinet', 'trombone']);
  });

  it('still gives a legal clue when it knows no word on the board', () => {
    const words = WORDS.map((_, card) => `слово${card}`);
    const { word, count } = clueIn(scene({}, words));
    expect(knowledge.referee({ words, clue: word, language: 'en' }).verdict).toBe('ok');
    expect(count).toBe(0);
    expect(suggestClue(table, viewFor(scene({}, words), 'b'))).toBeUndefined();
  });
});

describe('a clue you could have given', () => {
  it('is for the open agents of the view’s own face, also after the game', () => {
    const lost = play(scene(), clue('a', 'ocean', 2), guess('b', 'SHARK'), guess('b', 'GHOST'));
    const intended = suggestClue(table, viewFor(lost, 'a'))?.intended ?? [];
    expect(intended).not.toEqual([]);
    expect(intended).not.toContain(cardOf('SHARK'));
    expect(intended.map((card) => lost.key.a[card])).toEqual(intended.map(() => 'G'));
  });

  it('is absent when the face is finished', () => {
    const all = WORDS.slice(0, 9).map((word) => guess('b', word));
    const state = play(scene(), clue('a', 'all', 9), ...all, clue('b', 'pony', 1), guess('a', 'HORSE'), stop('a'));
    expect(suggestClue(table, viewFor(state, 'a'))).toBeUndefined();
  });
});
