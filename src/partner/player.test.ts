import { describe, expect, it } from 'vitest';
import { dealGame, playOut } from '../../bench/partner/games.js';
import { clue, guess, play, scene } from '../../test/support/partner-scenes.js';
import { loadKnowledge } from '../apps/files/knowledge.js';
import { guessableCards, type Rules, type SeatView, viewFor, visibleWords } from '../core/engine/index.js';
import { COMPUTER_STYLES } from '../core/table/index.js';
import { chooseMove, TableWords } from './index.js';

const knowledge = await loadKnowledge('en');
const table = new TableWords(knowledge);
const RULES: Partial<Rules>[] = [
  { turns: 3 },
  { turns: 4, mistakes: 1 },
  { turns: 3, mistakes: 0, hardMistakes: true },
  { turns: 4, clueOrder: 'free', guessCap: true },
  { turns: 3, suddenDeath: false, hideOldClues: true },
];

function checkedMove(view: SeatView, seed: number) {
  const move = chooseMove(table, view, { style: COMPUTER_STYLES[seed % COMPUTER_STYLES.length], seed });
  if (move?.type === 'clue') {
    const { word, count, intended = [] } = move;
    expect(knowledge.referee({ words: visibleWords(view), clue: word, language: 'en' }).verdict).toBe('ok');
    expect(knowledge.vocabulary.clueWords.has(knowledge.vocabulary.find(word))).toBe(true);
    expect(view.log.map((turn) => turn.clue?.word)).not.toContain(word);
    expect(count).toBeGreaterThan(0);
    expect(intended.filter((card) => view.face[card] === 'G' && !view.foundCards.includes(card))).toHaveLength(count);
  }
  return { move };
}

describe('as a player', () => {
  it.each(RULES)('gives only real words that the referee passes, and legal moves, in 8 games of %j', (rules) => {
    for (let seed = 0; seed < 8; seed++) {
      playOut(dealGame(`${JSON.stringify(rules)}/${seed}`, rules), (view) => {
        // Blind guesses are quick, and lead to positions that good play never reaches.
        if (view.phase === 'clue' || (view.side === 'a' && seed % 4 === 0)) return checkedMove(view, seed);
        const cards = guessableCards(view, view.side);
        return { move: { type: 'guess', card: cards[seed % cards.length] } };
      });
    }
  });

  it('plays whole games to the end, each move the same when asked afresh', () => {
    for (let seed = 0; seed < 2; seed++) {
      const fresh = new TableWords({ ...knowledge });
      const views: SeatView[] = [];
      playOut(dealGame(`whole/${seed}`, { hideOldClues: seed === 1 }), (view) => {
        views.push(view);
        return checkedMove(view, seed);
      });
      for (const view of views.reverse()) {
        const again = chooseMove(fresh, JSON.parse(JSON.stringify(view)), { style: COMPUTER_STYLES[seed], seed });
        expect(again).toEqual(checkedMove(view, seed).move);
      }
    }
  });

  it('has no move when the game is not waiting for it', () => {
    const waiting = play(scene(), clue('b', 'ocean', 2));
    const options = { style: 'balanced', seed: 0 } as const;
    expect(chooseMove(table, viewFor(waiting, 'b'), options)).toBeUndefined();
    expect(chooseMove(table, viewFor(play(waiting, guess('a', 'GHOST')), 'b'), options)).toBeUndefined();
  });
});
