/** What one folded word is made of. Only `lemmas` and `parts` are certain enough to refuse a clue. */
export interface Morphology {
  /** The word itself, and the headwords of which it is a plain form. */
  lemmas: string[];
  /** Spellings, real words or not, of which its ending could make it a form. */
  possibleLemmas: string[];
  /** Keys that it may share with its other forms. */
  stems: string[];
  /** The words it is derived from. */
  roots: string[];
  parts: readonly string[];
  possibleParts: string[];
}
