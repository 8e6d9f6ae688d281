export interface Lexicon {
  readonly words: ReadonlySet<string>;
}

export function parseLexicon(text: string): Lexicon {
  return { words: new Set(text.split(/\s+/)) };
}
