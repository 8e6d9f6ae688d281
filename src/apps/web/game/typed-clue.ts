export interface TypedClue {
  readonly word: string;
  /** The number, if it was typed after the word. */
  readonly count?: number;
  /** What it would be if the digit on its end were the number. Only the player can say. */
  readonly perhaps?: { readonly word: string; readonly count: number };
}

const SEPARATORS = /[\s:：,，、،;=]+$/u;
/** In each of these scripts, a digit's value is the last four bits of its code. */
const LAST_DIGIT = /^(.+)([0-9０-９٠-٩۰-۹])\.?$/u;
const LETTERS_ONLY = /^[\p{L}\p{M}'’-]{2,}$/u;

/** Reads "zeppelin 3" and "zeppelin:3" as a word and its number. R2D2 and 007 are words. */
export function readTypedClue(text: string): TypedClue {
  const whole = text.trim().replace(SEPARATORS, '');
  const [, before = '', digit = ''] = LAST_DIGIT.exec(whole) ?? [];
  const split = { word: before.replace(SEPARATORS, '').replace(/\s*-$/, ''), count: digit.charCodeAt(0) % 16 };
  if (split.word && SEPARATORS.test(before)) return split;
  return LETTERS_ONLY.test(before) ? { word: whole, perhaps: split } : { word: whole };
}
