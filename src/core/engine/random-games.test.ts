import { expect, test } from 'vitest';
import { randomGame } from '../../../test/support/games.js';
import { recordOf, replay } from '../replay/index.js';
import { CARDS, cardsOf, isOver, partnerOf, SIDES, sidesToMove, stateOf } from './index.js';

let played: ReturnType<typeof randomGame>[] | undefined;
const games = () => (played ??= Array.from({ length: 300 }, (_, index) => randomGame(`game ${index}`)));

/** The names of the claims that do not hold. */
const broken = (claims) => Object.keys(claims).filter((name) => !claims[name]);

test('random games reach every ending', () => {
  const endings = games().map(({ final }) => final.lostBy ?? (final.log.at(-1).clue ? 'won' : 'won late'));
  expect(new Set(endings)).toEqual(new Set(['won', 'won late', 'assassin', 'sudden-death', 'time', 'mistakes']));
});

test('every state is consistent', () => {
  const faults = (state) => {
    const { key, rules, phase, turnsLeft, mistakesLeft, found, foundCards, missed, finished } = state;
    const allFound = (side) => cardsOf(key[side], 'agent').every((card) => foundCards.includes(card));
    return broken({
      bank: 0 <= mistakesLeft && mistakesLeft <= turnsLeft && turnsLeft <= rules.turns,
      found:
        found === new Set(foundCards).size && foundCards.every((card) => `${key.a[card]}${key.b[card]}`.includes('G')),
      missed: SIDES.every((side) => missed[side].every((card) => key[partnerOf(side)][card] === '.')),
      finished: finished.join() === SIDES.filter(allFound).join(),
      won: (phase === 'won') === (found === 15) && (phase === 'won') === (state.score !== null),
      lost: (phase === 'lost') === (state.lostBy !== null),
      suddenDeath: isOver(state) || (phase === 'sudden-death') === (turnsLeft === 0),
      someoneMoves: isOver(state) === (sidesToMove(state).length === 0),
      finishedGivesNoClue: !finished.includes(state.giver),
    });
  };
  expect(games().flatMap(({ states }) => states.flatMap(faults))).toEqual([]);
});

test('the bank, the score and the order of clues can be told from the log', () => {
  const faults = ({ final: { log, rules, ...end }, states }) => {
    // A second reading of the rules: the tokens good for a mistake are a pile of their own, and are spent last.
    let [plain, forgiving] = [rules.turns - rules.mistakes, rules.mistakes];
    const spend = () => (plain > 0 ? plain-- : forgiving--);
    for (const turn of log) {
      if (turn.penalty) spend();
      if (turn.end === 'stop') spend();
      if (turn.end !== 'mistake') continue;
      if (forgiving > 0) forgiving--;
      else if (!rules.hardMistakes) plain = Math.max(0, plain - 2);
    }
    const clued = log.filter(({ clue }) => clue);
    const clean = clued.filter(({ end, guesses }) => end !== 'penalty' && guesses.at(-1)?.identity === 'agent').length;
    const run = rules.clueOrder === 'free' ? 2 : 1;
    const tooManyInARow = ({ phase, finished, log }) =>
      phase === 'guess' &&
      finished.length === 0 &&
      log.length > run &&
      new Set(log.slice(-run - 1).map(({ clue }) => clue.giver)).size === 1;
    return broken({
      turnsLeft: end.turnsLeft === plain + forgiving,
      mistakesLeft: end.mistakesLeft === forgiving,
      score: end.phase === 'lost' || end.score === 3 * end.turnsLeft + clean - (log.length - clued.length),
      order: !states.some(tooManyInARow),
      cap: !rules.guessCap || clued.every(({ clue, guesses }) => clue.count === 0 || guesses.length <= clue.count + 1),
    });
  };
  expect(games().flatMap(faults)).toEqual([]);
});

test('nothing that is covered comes back, and no token does', () => {
  const faults = (before, after) =>
    broken({
      tokens: after.turnsLeft <= before.turnsLeft && after.mistakesLeft <= before.mistakesLeft,
      found: CARDS.every((card) => !before.foundCards.includes(card) || after.foundCards.includes(card)),
      oneStep: after.steps.a + after.steps.b === before.steps.a + before.steps.b + 1,
    });
  expect(games().flatMap(({ states }) => states.slice(1).flatMap((after, at) => faults(states[at], after)))).toEqual(
    [],
  );
});

test('a stored log and an exported record both give the same game back', () => {
  const viaJson = (value) => JSON.parse(JSON.stringify(value));
  for (const { events, moves, final } of games()) {
    const record = viaJson(recordOf(events));
    expect(record.moves).toEqual(moves);
    expect(replay(record)).toEqual({ state: final, events, refused: null });
    expect(stateOf(viaJson(events))).toEqual(final);
  }
});
