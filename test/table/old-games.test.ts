import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { completeRules, dealKey, evolve, seededRandom, startGame } from '../../src/core/engine/index.js';
import { debriefOf, RULEBOOKS, replay } from '../../src/core/replay/index.js';
import { WORDS } from '../support/games.js';
import { CLUE, must } from '../support/players.js';
import { codeOf, pairAtTable, seatOf } from './scenes.js';

// A later release, whose rules allow no clue for more than one word.
vi.mock('../../src/core/replay/rulebooks.js', async (original) => {
  const { RULEBOOKS: released } = await original();
  const stricter = (state, side, move) =>
    move.count > 1 ? { ok: false, refusal: 'bad-count' } : released[1](state, side, move);
  return { RULEBOOKS: { ...released, 2: stricter }, CURRENT_RULES: 2 };
});

const fixture = (name: string) => readFileSync(`test/fixtures/release-1/${name}`, 'utf8');

test('after a rule is tightened, new games follow it while old ones replay and import whole', async () => {
  const { a, lobby, transport } = await pairAtTable();
  expect(await codeOf(a.act(CLUE))).toBe('bad-count');

  const record = JSON.parse(fixture('record.json'));
  expect(replay({ ...record, version: 2 }).refused?.code).toBe('bad-count');
  expect(replay(record).refused).toBeNull();
  expect(debriefOf(record).turns.filter(({ clue }) => clue)).toHaveLength(
    record.moves.filter(({ type }) => type === 'clue').length,
  );

  const imported = seatOf(transport, await must(lobby.importTable(fixture('table.json'))));
  expect((await must(imported.exportTable())).games).toEqual(JSON.parse(fixture('table.json')).games);
});

test('version 1 judges 60,000 moves, legal or not, as the release did', () => {
  const random = seededRandom('version 1');
  const coin = () => random() % 2 === 0;
  const verdicts = createHash('sha256');
  for (let game = 0; game < 400; game++) {
    const turns = 1 + (random() % 11);
    const house = {
      guessCap: coin(),
      suddenDeath: coin(),
      hardMistakes: coin(),
      clueOrder: coin() ? 'free' : undefined,
    };
    const rules = completeRules({ turns, mistakes: random() % (turns + 1), ...house });
    let state = startGame({ words: WORDS, key: dealKey(random), rules });
    for (let step = 0; step < 150; step++) {
      const [side, face] = coin() ? ['a', state.key.b] : ['b', state.key.a];
      const agent = [...face].findIndex((letter, card) => letter === 'G' && !state.foundCards.includes(card));
      const guess = { type: 'guess', card: random() % 6 === 0 ? random() % 26 : agent };
      const clue = { type: 'clue', word: WORDS[0], count: random() % 11 };
      const move = [guess, guess, guess, guess, guess, clue, clue, { type: 'stop' }, { type: 'penalty' }][random() % 9];
      const decision = RULEBOOKS[1](state, side, move);
      verdicts.update(JSON.stringify(decision));
      if (decision.ok) state = decision.events.reduce(evolve, state);
    }
  }
  // Worked out with the engine of 8193385. If this fails, the change belongs in a new version of the rules.
  expect(verdicts.digest('hex')).toBe('e24eab7aba4fafbd75c7c288e1338d333da65d6da30cdc2f0607ae62458c22e9');
});
