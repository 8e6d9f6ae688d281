import { expect, test } from 'vitest';
import { movesOf, QUICK_WIN, scriptedRecord, WORDS } from '../../../test/support/games.js';
import { replay } from '../replay/index.js';
import {
  boardView,
  CARDS,
  decide,
  evolve,
  gradeOf,
  guessableCards,
  isUnderWay,
  sidesToMove,
  stateOf,
  turnNumber,
  viewFor,
  visibleWords,
} from './index.js';

function after(script, rules) {
  const { state, refused } = replay(scriptedRecord(script, rules));
  expect(refused).toBeNull();
  return state;
}

test.each([
  ['game-over', 'a:1 b11', 'a:1'],
  ['not-clue-time', 'a:1', 'b:1'],
  ['not-giving', 'a:1 b0 b.', 'a:1'],
  ['bad-count', '', 'a:10'],
  ['bad-count', '', 'a:-1'],
  ['bad-count', '', 'a:1.5'],
  ['bad-card', '', 'a:2=0,25'],
  ['bad-card', 'a:1', 'b25'],
  ['bad-card', 'a:1', 'b-1'],
  ['not-guessing', 'a:1', 'a0'],
  ['not-guessing', 'a:1 b0', 'a.'],
  ['already-found', 'a:1 b0', 'b0'],
  ['already-missed', 'a:1 b12 b:1 a18 a:1', 'b12'],
  ['no-clue', '', 'a.'],
  ['no-clue', '', 'a!'],
  ['guess-first', 'a:0', 'b.'],
  ['already-penalised', 'a:1 a!', 'b!'],
])('%s: after "%s", %s', (refusal, script, step) => {
  const [move] = movesOf(step);
  expect(decide(after(script), move.by, move)).toEqual({ ok: false, refusal });
});

test('a turn costs one token, whether it ends in a miss or a stop', () => {
  expect(after('a:2 b0 b18').turnsLeft).toBe(8);
  expect(after('a:2 b0 b18 b:1 a1 a.').turnsLeft).toBe(7);
});

test.each([
  [9, false, 'excellent'],
  [9, true, 'good'],
  [10, false, 'good'],
  [11, false, 'fair'],
  [11, true, 'poor'],
])('a win for %i tokens, sudden death %s, is %s', (spent, suddenDeath, grade) => {
  expect(gradeOf({ turns: 15, turnsLeft: 15 - spent, cleanTurns: 0, suddenDeath })).toBe(grade);
});

test('a word stays visible until it is found or both sides have missed it', () => {
  const state = after('a:1 b0 b18 b:1 a18 a:1 b19 b:1 a20');
  expect(WORDS.filter((word) => !visibleWords(state).includes(word))).toEqual([WORDS[0], WORDS[18]]);
});

test('a game is under way from its first clue to its end', () => {
  expect(['', 'a:1', QUICK_WIN].map((script) => isUnderWay(after(script)))).toEqual([false, true, false]);
});

test('the words meant are shown to their giver alone, and to both at the end', () => {
  const meant = (view) => view.log[0].clue.intended;
  const playing = after('a:2=3,4,3 b3');
  expect([viewFor(playing, 'a'), viewFor(playing, 'b'), boardView(playing)].map(meant)).toEqual([
    [3, 4],
    undefined,
    undefined,
  ]);
  expect(viewFor(playing, 'b')).toMatchObject({ side: 'b', face: playing.key.b, key: null, step: 1, turn: 1 });

  const over = after('a:2=3,4 b11');
  expect(viewFor(over, 'b')).toMatchObject({ key: over.key, log: [{ clue: { intended: [3, 4] } }] });
  expect(meant(boardView(over))).toBeUndefined();
});

test('old clues can be hidden until the end', () => {
  const clues = (script, rules) => boardView(after(script, rules)).log.map(({ clue }) => [clue.word, clue.count]);
  const shown = [
    ['hint0', 1],
    ['hint3', 2],
  ];
  expect(clues('a:1 b0 b. b:2', { hideOldClues: true })).toEqual([[null, null], shown[1]]);
  expect(clues('a:1 b0 b. b:2 a11', { hideOldClues: true })).toEqual(shown);
  expect(clues('a:1 b0 b. b:2')).toEqual(shown);
});

test('a clue written down later changes only its own turn', () => {
  const state = evolve(after('a:1 b0 b. b:2'), { type: 'clue-written', turn: 1, word: 'sea' });
  expect(state.log.map(({ clue }) => clue.word)).toEqual(['sea', 'hint3']);
});

test('a log that does not begin with its deal is a bug', () => {
  expect(() => stateOf([])).toThrow('must begin with its deal');
  expect(() => stateOf([{ type: 'sudden-death' }])).toThrow('must begin with its deal');
});

test.each([
  ['', 1, ['a', 'b']],
  ['a:1', 1, ['b']],
  ['a:1 b0 b.', 2, ['b']],
  ['a:1 b0 b. b:1 a1 a.', 3, ['a', 'b']],
  ['a:1 b11', 1, []],
])('after "%s" in a game of two turns, turn %i waits for %j', (script, turn, sides) => {
  const state = after(script, { turns: 2 });
  expect([turnNumber(state), sidesToMove(state)]).toEqual([turn, sides]);
});

test('a side may pick any card that is not found and that it has not missed', () => {
  const state = after('a:1 b0 b18 b:1 a19 a:1');
  expect(guessableCards(state, 'b')).toEqual(CARDS.filter((card) => card !== 0 && card !== 18));
  expect(guessableCards(state, 'a')).toEqual([]);
});

test('the view counts each side’s moves, and tells how each turn went', () => {
  const state = after('a:1 b0 b. b:1 a18 a:1 b!', { turns: 3 });
  const view = viewFor(state, 'a');
  expect([view.step, viewFor(state, 'b').step]).toEqual([3, 4]);
  expect(view).toMatchObject({ missed: { a: [18], b: [] } });
  expect(view.log).toMatchObject([
    { guesses: [{ by: 'b', card: 0, identity: 'agent' }], penalty: false, end: 'stop' },
    { guesses: [{ by: 'a', card: 18, identity: 'bystander' }], penalty: false, end: 'mistake' },
    { guesses: [], penalty: true, end: 'penalty' },
    { clue: null, guesses: [], penalty: false, end: null },
  ]);
});

test('the mistake that loses ends its turn, and under the hard limit costs nothing', () => {
  expect(after('a:1 b18', { mistakes: 0, hardMistakes: true })).toMatchObject({
    turnsLeft: 9,
    log: [{ end: 'mistake' }],
  });
});

test('the reason for a guess is kept, and shown only at the end', () => {
  const reason = { clue: 'hint0', confidence: 0.5 };
  const reasonAfter = (card) => {
    const state = after('a:1');
    const next = decide(state, 'b', { type: 'guess', card, reason }).events.reduce(evolve, state);
    return viewFor(next, 'a').log[0].guesses[0].reason;
  };
  expect([reasonAfter(0), reasonAfter(11)]).toEqual([undefined, reason]);
});

test('a deal begins a new game, whatever came before', () => {
  const { events, state } = replay(scriptedRecord(''));
  expect(evolve(after('a:1 b0'), events[0])).toEqual(state);
  expect(stateOf(events)).toEqual(state);
  expect(() => evolve(state, { type: 'turn-ended' })).toThrow('No turn has begun');
});
