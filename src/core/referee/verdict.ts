export interface ClueCase {
  clue: string;
  /** The visible words only: a covered word is free to use. */
  words: readonly string[];
  /** A BCP 47 tag, or 'und' for a list in an unknown language. */
  language: string;
  /** Allows a name of several words. */
  allowNames?: boolean;
  /** Turns every refusal into a warning, except that of an empty clue. */
  warnOnly?: boolean;
}

export type ClueFault =
  'empty' | 'several-words' | 'same-word' | 'form' | 'part' | 'derived' | 'compound' | 'look-alike';

export interface Objection {
  verdict: 'warn' | 'refuse';
  reason: ClueFault;
  /** The board word concerned, as it was given. */
  word?: string;
}

export type Verdict = { verdict: 'ok' } | Objection;

/** The verdict as an English sentence. */
export function describeVerdict(verdict: Verdict): string {
  if (verdict.verdict === 'ok') return 'The clue is allowed.';
  const is = verdict.verdict === 'refuse' ? 'is' : 'may be';
  const word = verdict.word ?? 'a visible word';
  switch (verdict.reason) {
    case 'empty':
      return 'The clue is empty.';
    case 'several-words':
      return `The clue ${is} more than one word.`;
    case 'same-word':
      return `The clue repeats ${word}, which is on the board.`;
    case 'form':
      return `The clue ${is} a form of ${word}.`;
    case 'part':
      return `The clue ${is} a part of ${word}.`;
    case 'derived':
      return `The clue ${is} from the same root as ${word}.`;
    case 'compound':
      return `The clue ${is} built on ${word}.`;
    case 'look-alike':
      return `The clue is spelt almost like ${word}, and may be the same word.`;
  }
}
