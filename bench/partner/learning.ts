// What remembering gains on clues that a person repeats. Usage: tsx bench/partner/learning.ts FILE...
import { CARDS, completeRules, type GameState, startGame } from '../../src/core/engine/index.js';
import { type Lessons, lessonsAfter, NO_LESSONS } from '../../src/core/lessons/lessons.js';
import { rankWords, TableWords } from '../../src/partner/index.js';
import { readSamples, type SampleTurn, shareOf } from './sample.js';

/** A game of that one clue, with its words marked. */
function gameOf({ words, clue, count, intended }: SampleTurn): GameState {
  const face = CARDS.map((card) => (intended.includes(words[card] ?? '') ? 'G' : '.')).join('');
  const cards = intended.map((word) => words.indexOf(word));
  const turn = {
    clue: { giver: 'a', word: clue, count, intended: cards },
    guesses: [],
    penalty: false,
    end: null,
  } as const;
  return { ...startGame({ words, key: { a: face, b: face }, rules: completeRules() }), log: [turn] };
}

function read(turn: SampleTurn, lessons: Lessons) {
  const { guesses } = rankWords(new TableWords(turn.knowledge, { lessons, hints: [] }), turn);
  const hits = guesses.map((word) => turn.intended.includes(word));
  return { first: hits[0], all: hits.length === turn.count && hits.every(Boolean) };
}

function compare(pairs: readonly { turn: SampleTurn; lessons: Lessons }[]) {
  const before = pairs.map(({ turn }) => read(turn, NO_LESSONS));
  const after = pairs.map(({ turn, lessons }) => read(turn, lessons));
  const both = (kind: 'first' | 'all'): string =>
    [before, after].map((each) => shareOf(each, (result) => result[kind])).join(' > ');
  return { clues: pairs.length, 'first meant': both('first'), 'all played': both('all') };
}

const rows: Record<string, object> = {};
for (const [name, turns] of await readSamples(process.argv.slice(2))) {
  // One table plays the whole file in order, although its clues come from many people.
  let lessons = NO_LESSONS;
  const played = turns.map((turn) => {
    const earlier = lessons;
    lessons = lessonsAfter(lessons, gameOf(turn), 'b', turn.knowledge.language);
    return { turn, earlier, later: lessons };
  });
  const recurring = played.filter(({ turn, earlier }) =>
    earlier.meant.some(({ clue }) => clue === turn.clue.toLowerCase()),
  );
  rows[`${name}, a clue that comes up again`] = compare(
    recurring.map(({ turn, earlier }) => ({ turn, lessons: earlier })),
  );
  rows[`${name}, the same clue for the same words`] = compare(
    played.map(({ turn, later }) => ({ turn, lessons: later })),
  );
}
console.table(rows);
