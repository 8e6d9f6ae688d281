export interface TypedClue {
  readonly word: string;
  /** The number, if it was typed after the word. */
  readonly count?: number;
  /** What it would be if the digit on its end were the number. Only the player can say. */
  readonly perhaps?: { readonly word: string; readonly count: number };
}

const NUMBER_APART = /^(.*[^\s:：,，、])[\s:：,，、]+([0-9０-９])$/u;
const NUMBER_STUCK = /^([\p{L}\p{M}'’-]{2,})([0-9０-９])$/u;

/** Reads "zeppelin 3" and "zeppelin:3" as a word and its number. R2D2 and 007 are words. */
export function readTypedClue(text: string): TypedClue {
  const split = (pattern: RegExp): { word: string; count: number } | undefined => {
    const [, word, digit] = pattern.exec(text.trim()) ?? [];
    return word && digit ? { word, count: Number(digit.normalize('NFKC')) } : undefined;
  };
  return split(NUMBER_APART) ?? { word: text.trim().replace(/[\s:：,，、]+$/u, ''), perhaps: split(NUMBER_STUCK) };
}
