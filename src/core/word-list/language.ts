import { share } from './markers.js';

/** A language, its script, and where others share that script: letters that it needs, and letters that it lacks. */
const SIGNS: [language: string, script: RegExp, needed?: RegExp, foreign?: RegExp][] = [
  ['ja', /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u, /[\p{sc=Hiragana}\p{sc=Katakana}]/u],
  ['zh', /\p{sc=Han}/u],
  ['ru', /\p{sc=Cyrillic}/u, /[ыэё]/i, /(?![а-яё])\p{sc=Cyrillic}/iu],
  ['uk', /\p{sc=Cyrillic}/u, /[іїєґ]/i, /(?![а-щьюяіїєґ])\p{sc=Cyrillic}/iu],
  ['fa', /\p{sc=Arabic}/u, /[پچژگ]/, /[ٹڈڑںےەۆێښږ]/],
  ['ar', /\p{sc=Arabic}/u, /ة/, /[پچژگ]/],
  ['el', /\p{sc=Greek}/u],
  ['he', /\p{sc=Hebrew}/u],
  ['hy', /\p{sc=Armenian}/u],
  ['ka', /\p{sc=Georgian}/u],
  ['ko', /\p{sc=Hangul}/u],
  ['th', /\p{sc=Thai}/u],
];

/** The language that the script plainly shows, or `und`. Latin letters show none. */
export function languageShown(words: readonly string[]): string {
  const having = (pattern?: RegExp): number => share(words, (word) => pattern?.test(word) ?? false);
  const fitting = SIGNS.find(
    ([, script, needed = script, foreign]) => having(script) > 0.8 && having(needed) > 0 && having(foreign) < 0.01,
  );
  return fitting?.[0] ?? 'und';
}
