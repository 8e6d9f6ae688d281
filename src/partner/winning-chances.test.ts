import { expect, it } from 'vitest';
import { completeRules, fullBank, type Rules } from '../core/engine/index.js';
import { winningChances } from './winning-chances.js';

function chances(agents: number, chosen: Partial<Rules>) {
  const rules = completeRules(chosen);
  return winningChances(agents, fullBank(rules), rules);
}

it('rises with turns, mistakes to spare and agents found', () => {
  expect(chances(15, { turns: 11 }).now).toBeGreaterThan(chances(15, { turns: 9 }).now);
  expect(chances(15, { turns: 9 }).now).toBeGreaterThan(chances(15, { turns: 9, mistakes: 1 }).now);
  expect(chances(15, {}).afterStop(2)).toBeGreaterThan(chances(15, {}).afterStop(1));
  expect(chances(2, {}).afterStop(2)).toBe(1);
});

it('prices a mistake by the mission', () => {
  const [standard, strict] = [chances(15, {}), chances(15, { mistakes: 0 })];
  expect(standard.afterMistake(1)).toBe(standard.afterStop(1));
  expect(strict.afterMistake(1)).toBeLessThan(strict.afterStop(1));
  expect(chances(2, { turns: 1, mistakes: 0 }).afterMistake(1)).toBe(0);
});

it('counts on sudden death only where there is one', () => {
  expect(chances(2, { turns: 1 }).afterStop(1)).toBeGreaterThan(0);
  expect(chances(2, { turns: 1, suddenDeath: false }).afterStop(1)).toBe(0);
});
