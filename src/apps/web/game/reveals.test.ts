import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { scriptedRecord } from '../../../../test/support/games.js';
import { boardView } from '../../../core/engine/index.js';
import { replay } from '../../../core/replay/index.js';
import { guessesAhead, Reveals } from './reveals.js';

const after = (script, id = 'one') => ({ game: { ...boardView(replay(scriptedRecord(script)).state), id } });
const setCalm = (matches) => vi.stubGlobal('matchMedia', () => ({ matches }));

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  setCalm(false);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A table with a clue on show, and a line for each change to what it shows from then on. */
function watch() {
  const reveals = new Reveals();
  const seen = [];
  reveals.present(after('a:3'));
  reveals.reveal.subscribe((reveal) => seen.push(`${Date.now()} ${reveal?.card} ${reveal?.identity ?? 'lifted'}`));
  reveals.shown.subscribe(({ game }) => seen.push(`${Date.now()} ${game.phase} ${game.found}`));
  seen.length = 0;
  const toTheEnd = () => {
    vi.runAllTimers();
    return seen.map((line) => line.replace('undefined lifted', 'clear'));
  };
  return { reveals, toTheEnd };
}

test('the hold is as long for every outcome, and the table follows only when the card has turned', () => {
  const timeline = (script) => {
    vi.setSystemTime(0);
    const { reveals, toTheEnd } = watch();
    reveals.present(after(script));
    return toTheEnd();
  };
  expect(timeline('a:3 b3')).toEqual(['0 3 lifted', '750 3 agent', '1030 guess 1', '1930 clear']);
  expect(timeline('a:3 b18')).toEqual(['0 18 lifted', '750 18 bystander', '1030 clue 0', '2080 clear']);
  expect(timeline('a:3 b9')).toEqual(['0 9 lifted', '750 9 assassin', '1030 lost 0', '2680 clear']);
});

test('the wait for the host is part of the guesser’s own hold', () => {
  const { reveals, toTheEnd } = watch();
  reveals.noteLift(3);
  vi.advanceTimersByTime(600);
  reveals.present(after('a:3 b3'));
  expect(toTheEnd().slice(0, 2)).toEqual(['600 3 lifted', '750 3 agent']);
});

test('what comes meanwhile waits its turn, and none of it is lost', () => {
  const { reveals, toTheEnd } = watch();
  const views = ['a:3 b3', 'a:3 b3 b4', 'a:3 b3 b4 b.'].map((script) => after(script));
  for (const view of views) reveals.present(view);
  expect(guessesAhead(reveals.shown.value, views[2]).map(({ card }) => card)).toEqual([3, 4]);
  expect(toTheEnd().join()).toBe(
    '0 3 lifted,750 3 agent,1030 guess 1,1030 4 lifted,1780 4 agent,2060 guess 2,2060 clue 2,2960 clear',
  );
});

test('it catches up at once after a reconnection, or when it falls far behind', () => {
  const reconnected = watch();
  reconnected.reveals.present(after('a:3 b3'));
  reconnected.reveals.present(after('a:3 b3 b18'), false);
  expect(reconnected.toTheEnd().sort()).toEqual(['0 3 lifted', '0 clear', '0 clue 1']);

  const { reveals } = watch();
  for (const guesses of ['b3', 'b3 b4', 'b3 b4 b5', 'b3 b4 b5 b6']) reveals.present(after(`a:3 ${guesses}`));
  expect([reveals.shown.value.game.found, reveals.reveal.value]).toEqual([4, undefined]);
});

test('with reduced motion nothing is held', () => {
  setCalm(true);
  const { reveals, toTheEnd } = watch();
  reveals.present(after('a:3 b9'));
  expect(toTheEnd().slice(0, 2)).toEqual(['0 9 assassin', '0 lost 0']);
});

test('a new deal comes after the last guess, whose card says which game it belongs to', () => {
  const { reveals } = watch();
  reveals.present(after('a:3 b9'));
  reveals.present(after('', 'two'));
  expect(reveals.shown.value.game.id).toBe('one');
  vi.advanceTimersByTime(1100);
  expect([reveals.shown.value.game.id, reveals.reveal.value.game]).toEqual(['two', 'one']);
});
