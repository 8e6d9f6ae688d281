// Fits src/partner/meaning/weights.ts to clues, and cross-validates the fit. Usage: tsx bench/partner/fit.ts FILE...
import { conceptOf } from '../../src/partner/meaning/concept.js';
import { evidenceFor, roughEvidenceFor } from '../../src/partner/meaning/relatedness.js';
import { readBoardWord, readClue } from '../../src/partner/meaning/typed-text.js';
import { ROUGH_WEIGHTS, WEIGHTS } from '../../src/partner/meaning/weights.js';
import { mean, readSamples, type SampleTurn, shareOf } from './sample.js';

const FOLDS = 5;
const DESCENT = { steps: 400, rate: 1.5, momentum: 0.95 };

interface Example {
  readonly sample: string;
  readonly fold: number;
  /** A small sample counts for more a clue than a large one, though for less in all. */
  readonly weight: number;
  readonly rows: readonly { readonly full: number[]; readonly rough?: number[]; readonly meant: boolean }[];
}

const weigh = (values: readonly number[], weights: readonly number[]): number =>
  values.reduce((sum, value, at) => sum + value * (weights[at] as number), 0);

function examplesOf(sample: string, turns: readonly SampleTurn[]): Example[] {
  return turns.map(({ knowledge, clue, words, intended }, index) => {
    const parts = readClue(knowledge, clue).words;
    const rows = words.map((word) => {
      const concept = conceptOf(knowledge, readBoardWord(knowledge, word).words);
      return {
        full: Object.values(evidenceFor(knowledge, conceptOf(knowledge, parts), concept)),
        rough: parts.length === 1 ? Object.values(roughEvidenceFor(knowledge, parts[0] as number, concept)) : undefined,
        meant: intended.includes(word),
      };
    });
    // Folds are unbroken runs, so that the turns of one game mostly stay together.
    return { sample, fold: Math.floor((index * FOLDS) / turns.length), weight: turns.length ** -0.5, rows };
  });
}

/** Gradient descent. `errors` gives rows of values, each with the loss's slope by that row's score. */
function descend(size: number, errors: (weights: number[]) => (readonly [readonly number[], number])[]): number[] {
  const [weights, velocity] = [Array<number>(size).fill(0), Array<number>(size).fill(0)];
  for (let step = 0; step < DESCENT.steps; step++) {
    const rows = errors(weights);
    for (let at = 0; at < size; at++) {
      const slope = rows.reduce((sum, [values, error]) => sum + error * (values[at] as number), 0);
      velocity[at] = DESCENT.momentum * (velocity[at] as number) - DESCENT.rate * slope;
      weights[at] = (weights[at] as number) + (velocity[at] as number);
    }
  }
  return weights;
}

/** A conditional logit in which each meant word has to beat all those that were not meant. */
function fit(examples: readonly Example[]): number[] {
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  return descend(Object.keys(WEIGHTS).length, (weights) =>
    examples.flatMap(({ rows, weight }) => {
      const scored = rows.map((row) => ({ ...row, odds: Math.exp(weigh(row.full, weights)) }));
      const rivals = scored.reduce((sum, { meant, odds }) => sum + (meant ? 0 : odds), 0);
      const exposure = scored.reduce((sum, { meant, odds }) => sum + (meant ? 1 / (odds + rivals) : 0), 0);
      return scored.map(({ full, meant, odds }) => {
        const error = meant ? -rivals / (odds + rivals) : odds * exposure;
        return [full, (error * weight) / total] as const;
      });
    }),
  );
}

const examples = [...(await readSamples(process.argv.slice(2)))].flatMap(([name, turns]) => examplesOf(name, turns));
const byFold = Array.from({ length: FOLDS }, (_, fold) => fit(examples.filter((example) => example.fold !== fold)));
for (const sample of new Set(examples.map((example) => example.sample))) {
  const rankings = examples
    .filter((example) => example.sample === sample)
    .map(({ rows, fold }) => {
      const weights = byFold[fold] as number[];
      return rows.toSorted((a, b) => weigh(b.full, weights) - weigh(a.full, weights)).map(({ meant }) => meant);
    });
  const several = rankings.filter((ranking) => ranking.filter(Boolean).length > 1);
  const onTop = shareOf(several, (ranking) => ranking.lastIndexOf(true) < ranking.indexOf(false));
  console.log(`${sample}, cross-validated: first meant ${shareOf(rankings, ([first]) => first)}, all on top ${onTop}`);
}

const weights = fit(examples);
// The quick estimate is fitted to the full sum, by least squares.
const pairs = examples.flatMap(({ rows }) =>
  rows.flatMap(({ full, rough }) => (rough ? { rough, score: weigh(full, weights) } : [])),
);
const roughWeights = descend(Object.keys(ROUGH_WEIGHTS).length, (trial) =>
  pairs.map(({ rough, score }) => [rough, (weigh(rough, trial) - score) / pairs.length]),
);
const named = (names: object, values: number[]) =>
  Object.fromEntries(Object.keys(names).map((name, at) => [name, Number(values[at]?.toFixed(1))]));
console.log(named(WEIGHTS, weights), named(ROUGH_WEIGHTS, roughWeights));
const error = mean(pairs.map(({ rough, score }) => Math.abs(weigh(rough, roughWeights) - score)));
console.log(`The quick estimate is off by ${error.toFixed(2)} on average`);
