import { expect, it } from 'vitest';
import { completeRules, fullBank, type Rules } from '../core/engine/index.js';
import { outlookFor } from './winning-chances.js';

function outlook(agents: number, chosen: Partial<Rules>) {
  const rules = completeRules(chosen);
  return outlookFor(agents, fullBank(rules), rules);
}

it('rises with turns, mistakes to spare and agents found', () => {
  expect(outlook(15, { turns: 11 }).now).toBeGreaterThan(outlook(15, { turns: 9 }).now);
  expect(outlook(15, { turns: 9 }).now).toBeGreaterThan(outlook(15, { turns: 9, mistakes: 1 }).now);
  expect(outlook(15, {}).afterStop(2)).toBeGreaterThan(outlook(15, {}).afterStop(1));
  expect(outlook(2, {}).afterStop(2)).toBe(1);
});

it('prices a mistake by the mission', () => {
  const [standard, strict] = [outlook(15, {}), outlook(15, { mistakes: 0 })];
  expect(standard.afterMistake(1)).toBe(standard.afterStop(1));
  expect(strict.afterMistake(1)).toBeLessThan(strict.afterStop(1));
  expect(outlook(2, { turns: 1, mistakes: 0 }).afterMistake(1)).toBe(0);
});

it('counts on sudden death only where there is one', () => {
  expect(outlook(2, { turns: 1 }).afterStop(1)).toBeGreaterThan(0);
  expect(outlook(2, { turns: 1, suddenDeath: false }).afterStop(1)).toBe(0);
});
