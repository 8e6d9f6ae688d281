import { describe, expect, it } from 'vitest';
import { dealGame } from '../../../bench/partner/games.js';
import { cardOf, clue, guess, play, scene, stop, WORDS } from '../../../test/support/partner-scenes.js';
import { loadKnowledge } from '../../apps/files/knowledge.js';
import { type GameState, type Rules, viewFor } from '../../core/engine/index.js';
import { chooseMove, clueForWords, type Style, suggestClue } from '../index.js';

const knowledge = await loadKnowledge('en');

function clueIn(state: GameState, style: Style = 'balanced', seed = 1) {
  const move = chooseMove(knowledge, viewFor(state, 'b'), { style, seed })?.move;
  if (move?.type !== 'clue') throw new Error('A clue was due');
  return move;
}

function meanCount(style: Style, rules: Partial<Rules>): number {
  const counts = Array.from({ length: 20 }, (_, seed) => clueIn(dealGame(`count/${seed}`, rules), style).count);
  return counts.reduce((sum, count) => sum + count) / counts.length;
}

describe('giving clues', () => {
  it('joins agents that belong together', () => {
    const given = clueForWords(knowledge, {
      agents: ['SHARK', 'PENCIL', 'WHALE'],
      bystanders: ['SOCK', 'CANDLE'],
      assassins: ['LAWYER'],
    });
    expect([given.count, given.intended.sort()]).toEqual([2, ['SHARK', 'WHALE']]);
  });

  it('steers clear of an assassin that is close to its agents', () => {
    const face = { agents: ['HORSE', 'COW'], bystanders: ['SOCK', 'CANDLE'], assassins: ['LAWYER'] };
    const easy = clueForWords(knowledge, face).clue;
    const listing = [...knowledge.lists].filter(([word]) => !/^(horse|cow)$/.test(word) && word !== easy);
    const rivals = listing.filter(([, clues]) => clues.slice(0, 20).includes(easy)).map(([word]) => word);
    expect(rivals).not.toEqual([]);
    expect(clueForWords(knowledge, { ...face, assassins: rivals.slice(0, 3) }).clue).not.toBe(easy);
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

  it('gives clues for words that have no association list', () => {
    const face = { agents: ['trombone', 'clarinet'], bystanders: ['mortgage', 'asparagus'], assassins: ['tonsil'] };
    expect(face.agents.filter((word) => knowledge.lists.has(word))).toEqual([]);
    expect(clueForWords(knowledge, face).intended.sort()).toEqual(['clarinet', 'trombone']);
  });

  it('still gives a legal clue when it knows no word on the board', () => {
    const words = WORDS.map((_, card) => `слово${card}`);
    const { word, count } = clueIn(scene({}, words));
    expect(knowledge.referee({ words, clue: word, language: 'en' }).verdict).toBe('ok');
    expect(count).toBe(0);
    expect(suggestClue(knowledge, viewFor(scene({}, words), 'b'))).toBeUndefined();
  });
});

describe('a clue you could have given', () => {
  it('is for the open agents of the view’s own face, also after the game', () => {
    const lost = play(scene(), clue('a', 'ocean', 2), guess('b', 'SHARK'), guess('b', 'GHOST'));
    const intended = suggestClue(knowledge, viewFor(lost, 'a'))?.intended ?? [];
    expect(intended).not.toEqual([]);
    expect(intended).not.toContain(cardOf('SHARK'));
    expect(intended.map((card) => lost.key.a[card])).toEqual(intended.map(() => 'G'));
  });

  it('is absent when the face is finished', () => {
    const all = WORDS.slice(0, 9).map((word) => guess('b', word));
    const state = play(scene(), clue('a', 'all', 9), ...all, clue('b', 'pony', 1), guess('a', 'HORSE'), stop('a'));
    expect(suggestClue(knowledge, viewFor(state, 'a'))).toBeUndefined();
  });
});
