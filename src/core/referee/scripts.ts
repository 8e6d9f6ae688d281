const LATIN_TWINS = 'aceijopsxyABCEHIJKMOPSTXY';
const CYRILLIC_TWINS = 'асеіјорѕхуАВСЕНІЈКМОРЅТХУ';
const LATIN = /\p{sc=Latin}/u;
const CYRILLIC = /\p{sc=Cyrillic}/u;

/** Katakana is folded to hiragana. */
const ONLY_KANA = /^[\p{sc=Hiragana}ー]+$/u;
const KANA_AFFIX = /^(?:お|さん|さま|ちゃん|くん|たち)$/;
const CONTINUES_SYLLABLE = /^[ーんっゃゅょぁぃぅぇぉ]/;

const USUAL_LANGUAGES: readonly (readonly [RegExp, string])[] = [
  [CYRILLIC, 'ru'],
  [/\p{sc=Greek}/u, 'el'],
  [/\p{sc=Hebrew}/u, 'he'],
  [/\p{sc=Arabic}/u, 'ar'],
];

/** The language whose rules best suit a word of an unknown one; 'und' still for Latin letters. */
export function languageOfScript(text: string): string {
  return USUAL_LANGUAGES.find(([script]) => script.test(text))?.[1] ?? 'und';
}

/** Mends a word that mixes Latin and Cyrillic letters of the same shape, which nobody could tell from the real one. */
export function inOneScript(text: string): string {
  if (!CYRILLIC.test(text) || !LATIN.test(text)) return text;
  const latin = swapLetters(text, CYRILLIC_TWINS, LATIN_TWINS);
  const cyrillic = swapLetters(text, LATIN_TWINS, CYRILLIC_TWINS);
  // Where both would do, the word belongs to the script that most of its letters are in.
  const count = (script: RegExp): number => [...text].filter((letter) => script.test(letter)).length;
  const candidates = count(CYRILLIC) > count(LATIN) ? [cyrillic, latin] : [latin, cyrillic];
  return candidates.find((word) => !CYRILLIC.test(word) || !LATIN.test(word)) ?? text;
}

/** Scripts in which nothing shows where one word of a compound ends. */
export function isUnspaced(text: string): boolean {
  return /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u.test(text);
}

/** Whether a word of an unspaced script may be built on another. A kanji always means something; kana often meet by chance. */
export function holdsUnspaced(whole: string, part: string): boolean {
  const index = whole.indexOf(part);
  if (index < 0 || part === '') return false;
  if (!ONLY_KANA.test(part)) return part.length > 1 || /[\p{sc=Han}\p{sc=Hangul}]/u.test(part);
  const [before, after] = [whole.slice(0, index), whole.slice(index + part.length)];
  if (part.length < 2 || (before && after && !KANA_AFFIX.test(before))) return false;
  // パン is in パン屋, メロンパン and パンたち, but not in パンダ or パンチ.
  const rest = after || before;
  return (
    !CONTINUES_SYLLABLE.test(after) &&
    (KANA_AFFIX.test(rest) || !ONLY_KANA.test(rest) || (whole.replace(/[ゃゅょ]/g, '').length >= 5 && rest.length > 1))
  );
}

function swapLetters(text: string, from: string, to: string): string {
  return Array.from(text, (letter) => to[from.indexOf(letter)] ?? letter).join('');
}
