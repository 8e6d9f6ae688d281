/** An agent that a clue could be meant for. */
export interface Link {
  /** The chance that the link occurs to a person unprompted. */
  readonly seen: number;
  /** The chance that they put the word above every wrong one, when they have to choose. */
  readonly preferred: number;
}

/** What a person will make of a clue in its own turn. */
export interface Forecast {
  /** For each meant word, the chance that it is found. */
  readonly found: readonly number[];
  /** The chance that the turn ends on a wrong word. */
  readonly wrong: number;
}

/** A link of this strength and relatedness is seen half of the time. */
const EVEN_ODDS = { strength: 0.22, score: 10.5 };
const SLOPE = { strength: 9, score: 0.45 };
/** How often a person who sees no more links guesses on anyway, because the number says there are more. */
const GAMBLE = 0.2;
/** How often such a guess, with no link to go by, finds the word that fits best. */
const HUNCH = 0.3;
/** People choose among words more surely than the partner reads their clues. No link is plainer than PLAINEST. */
const DECISIVENESS = 1.5;
const PLAINEST = 15;

/** Links far down a list, or that the rest of its knowledge does not back, are often missed. */
export function chanceSeen(strength: number, score: number): number {
  return 1 / (1 + Math.exp(SLOPE.strength * (EVEN_ODDS.strength - strength) + SLOPE.score * (EVEN_ODDS.score - score)));
}

/** How strongly a word of this relatedness draws a person. */
export function pullOf(score: number): number {
  return Math.exp(DECISIVENESS * Math.min(score, PLAINEST));
}

/** A person takes the meant words in order, the plainest first. The first guess has to be made, and a wrong one ends the turn. */
export function forecast(meant: readonly Link[]): Forecast {
  const found: number[] = [];
  let going = 1;
  for (const [place, { seen, preferred }] of meant.entries()) {
    const tried = seen + (1 - seen) * (place === 0 ? 1 : GAMBLE);
    const right = preferred * (seen + (tried - seen) * HUNCH);
    found.push(going * right);
    going *= 1 - tried + right;
  }
  return { found, wrong: 1 - going };
}
