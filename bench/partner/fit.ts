// Fits src/partner/weights.ts to people's clues, and cross-validates the fit. Usage: tsx bench/partner/fit.ts FOLDER
import { loadKnowledge } from '../../src/apps/files/knowledge.js';
import { type Knowledge, withLists } from '../../src/partner/knowledge/knowledge.js';
import { boardConcept, clueConcept } from '../../src/partner/meaning/concept.js';
import { evidenceFor } from '../../src/partner/meaning/relatedness.js';
import { SIGNALS } from '../../src/partner/meaning/weights.js';
import { percent, readSample, type SampleTurn } from './sample.js';

const FOLDS = 5;
const STEPS = 250;
const LEARNING_RATE = 2;
const MOMENTUM = 0.93;
const SHRINKAGE = 0.0005;
const SIZE = 2 * SIGNALS.length;

/** A turn as numbers: for each word, its evidence in the half of the row that its set of weights reads. */
interface Example {
  readonly fold: number;
  readonly rows: readonly { readonly values: readonly number[]; readonly meant: boolean }[];
}

function examplesOf(knowledge: Knowledge, turns: readonly SampleTurn[]): Example[] {
  const blank = SIGNALS.map(() => 0);
  return turns.map((turn, index) => {
    const clue = clueConcept(knowledge, turn.clue);
    const rows = turn.words.map((word) => {
      const concept = boardConcept(knowledge, word);
      const evidence = evidenceFor(knowledge, clue, concept);
      const values = SIGNALS.map((signal) => evidence[signal]);
      const meant = turn.intended.includes(word);
      return { values: concept.hasList ? [...values, ...blank] : [...blank, ...values], meant };
    });
    // Folds are unbroken runs, so that the turns of one game mostly stay together.
    return { fold: Math.floor((index * FOLDS) / turns.length), rows };
  });
}

function scoresOf({ rows }: Example, weights: readonly number[]): number[] {
  return rows.map(({ values }) => values.reduce((sum, value, at) => sum + value * (weights[at] as number), 0));
}

/** A conditional logit, by gradient ascent. No signal may count against a word. */
function fit(examples: readonly Example[]): number[] {
  let weights = Array<number>(SIZE).fill(0);
  let velocity = Array<number>(SIZE).fill(0);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => -SHRINKAGE * weight);
    for (const example of examples) {
      const odds = scoresOf(example, weights).map(Math.exp);
      const total = odds.reduce((sum, each) => sum + each, 0);
      const meantCount = example.rows.filter((row) => row.meant).length;
      for (const [index, { values, meant }] of example.rows.entries()) {
        const error = (Number(meant) / meantCount - (odds[index] as number) / total) / examples.length;
        for (let at = 0; at < SIZE; at++) gradient[at] = (gradient[at] as number) + error * (values[at] as number);
      }
    }
    velocity = velocity.map((speed, at) => MOMENTUM * speed + LEARNING_RATE * (gradient[at] as number));
    weights = weights.map((weight, at) => {
      const moved = weight + (velocity[at] as number);
      return SIGNALS[at % SIGNALS.length] === 'constant' ? moved : Math.max(0, moved);
    });
  }
  return weights;
}

function isRight(example: Example, weights: readonly number[]): boolean {
  const scores = scoresOf(example, weights);
  return example.rows[scores.indexOf(Math.max(...scores))]?.meant ?? false;
}

const turns = readSample(process.argv[2]);
const knowledge = await loadKnowledge('en');
const boardWords = [...new Set(turns.flatMap((turn) => turn.words))].sort();
const without = (words: readonly string[]): Knowledge =>
  withLists(knowledge, new Map([...knowledge.lists].filter(([word]) => !words.includes(word))));
const conditions = Object.entries({
  'all lists': knowledge,
  'half the board words have no list': without(boardWords.filter((_, at) => at % 2)),
  'no board word has a list': without(boardWords),
  'lists off': withLists(knowledge, new Map()),
}).map(([name, known]) => ({ name, examples: examplesOf(known, turns) }));
const all = conditions.flatMap(({ examples }) => examples);

const byFold = Array.from({ length: FOLDS }, (_, fold) => fit(all.filter((example) => example.fold !== fold)));
for (const { name, examples } of conditions) {
  const right = examples.filter((example) => isRight(example, byFold[example.fold] as number[]));
  console.log(`${name}: first guess meant in ${percent(right.length, examples.length)}, cross-validated`);
}
const weights = fit(all);
const named = (from: number) =>
  Object.fromEntries(SIGNALS.map((signal, at) => [signal, Number(weights[from + at]?.toFixed(2))]));
console.log(JSON.stringify({ withList: named(0), withoutList: named(SIGNALS.length) }));
