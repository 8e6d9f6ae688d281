import { isTitle, labelKind } from './labels.js';
import { share } from './markers.js';
import type { Doubtful, DoubtReason } from './types.js';

const SIGNS: [DoubtReason, RegExp][] = [
  // UTF-8 read as an older encoding, letters lost to question marks, and signs or other scripts inside a word.
  ['garbled', /[ÃÂÐÑ][¡-¿]|â€|\p{L}\?+\p{L}|^\?\?|\p{L}[¡-¬®-³¶¹-¿×÷‚ƒ†‡ˆ‰˜]\p{L}|[À-ÿ]{4}|[a-z]\p{sc=Cyrillic}/u],
  ['code', /["`“”„«»[\]{}<>\\]|^['‘].*['’]\W*$|.[=_*]|&#?\w+;|:\/\/|\w\(|^[^(]*\)|\([^)]*$/],
  ['marker', /^(?:[^\p{L}\p{N}\p{So}'’(¿¡].*\p{L}|[•-◿☐-☒✓✔]|\(?\d+[.):] ?\p{L})|\p{L}[-+/~^]$|^[^.]{5,}\.$/u],
  ['heading', /[:：]$|^[A-Z]$/],
  ['several', /[;|，、،；]|,(?!\d{3})|\S (?:[-–—#]|\/+) |\p{L}{3}\/\p{L}{3}|: | \(|(?: \S+){5}/u],
];
const SCRIPTS = [/\p{sc=Latin}/u, /\p{L}/u];

/** The words that look like something else than a card. The editor asks again after each change. */
export function doubtfulWords(words: readonly string[]): Doubtful[] {
  const usual = SCRIPTS.filter((script) => share(words, (word) => script.test(word)) > 0.9);
  return words.flatMap((word, index) => {
    const isHeading = isTitle(word) || (index === 0 && (labelKind(word) ?? 'detail') !== 'detail');
    const isStray = usual.some((script) => !script.test(word)) && !/\p{Extended_Pictographic}/u.test(word);
    const reason = SIGNS.find(([, sign]) => sign.test(word))?.[0] ?? (isHeading ? 'heading' : isStray && 'stray');
    return reason ? [{ word, reason }] : [];
  });
}
