import { share } from './markers.js';

const SAMPLE_WORDS = 2000;
const SCRIPTS: [language: string, script: RegExp][] = [
  ['ko', /\p{sc=Hangul}/u],
  ['he', /\p{sc=Hebrew}/u],
  ['el', /\p{sc=Greek}/u],
  ['th', /\p{sc=Thai}/u],
  ['hi', /\p{sc=Devanagari}/u],
  ['ka', /\p{sc=Georgian}/u],
  ['hy', /\p{sc=Armenian}/u],
];

/** For each language: spellings typical of it, and spellings that it hardly has. */
const LATIN: [language: string, typical: RegExp, foreign: RegExp][] = [
  [
    'en',
    /th|sh|wh|ea|oa|ow|gh|ck|oo|ee|y$|ing$|[^aeiou]le$|[aiou][cdkmptv]e$|^c[^h]/,
    /\P{ASCII}|sch|ij|aa|[aio]$|z[^ez]/u,
  ],
  [
    'de',
    /[äöüß]|sch|ei|pf|tz|ung$|[aeiou]h[lmnr]|cht|^k|^z|au|[^e]e[ln]$/,
    /[^\p{ASCII}äöüß]|ij|aa|oo|uu|sh|y|^c|[aio]$/u,
  ],
  ['nl', /ij|aa|uu|oe|ui|oo|ee|sch|cht|^[kvz]|[^e]e[ln]$/, /[^\p{ASCII}ëïé]|th|sh|y|ck|tz|[aio]$/u],
  [
    'fr',
    /[éèêàâçôîûœ]|eau|eu|oi|ou|ai|que$|(?:tt|ll|nn|ss|r|g|n)e$|ier$|on$/,
    /[^\p{ASCII}éèêàâçôîûœëï]|[kw]|sh|ee|oo|[ao]$/u,
  ],
  [
    'es',
    /[ñáíóú]|ll[ao]|ue|ie|j|ill|ch[ao]|[ao]$|[oa][rl]$|z$/,
    /[^\p{ASCII}ñáéíóúü]|[kw]|ss|tt|zz|pp|ff|lh|nh|cch|gli|[bcfgkmpt]$/u,
  ],
  [
    'pt',
    /[ãõçâêôáíóú]|lh|nh|ei[rjx]|ou|[ao]$|[oa][rl]$|em$/,
    /[^\p{ASCII}ãõçâêôáéíóúà]|[kwy]|ll|tt|zz|pp|cc|gli|[bcdfgknpt]$/u,
  ],
  ['it', /[àèìòù]|zz|tt|cc|gg|ll|ss|gli|[aeio]$/, /[^\p{ASCII}àèéìòù]|[jkwxy]|lh|nh|ch[aou]|[^aeiouàèéìòù]$/u],
  ['pl', /[ąćęłńśźżó]|sz|cz|rz|w|k[ai]?$|y/, /[^\p{ASCII}ąćęłńóśźż]|[qvx]|th|sh|ee|oo|ea|ck$|e$/u],
  ['tr', /[ğışçöü]|[aeiu]k$|^k|y[aeu]/, /[^\p{ASCII}ğışçöüâî]|[qwx]|ch|th|sh|ck|ee|oo|ei|au/u],
  ['cs', /[ěřůčšžýďťň]|[áí]/, /[^\p{ASCII}áčďéěíňóřšťúůýž]|[qw]/u],
  ['hu', /[őű]|sz|gy|cs|ny|[áéöü]/, /[^\p{ASCII}áéíóöőúüű]|[qwx]|ch/u],
  ['ro', /[ășțşţâî]/, /[^\p{ASCII}ăâîșțşţ]|[kqwy]/u],
  ['sv', /[åäö]|[sthk]j/, /[^\p{ASCII}åäöé]|[qwz]|sch|ää|aa|ei/u],
];

/** A best guess from script and spelling, or `und`. */
export function guessLanguage(words: readonly string[]): string {
  const sample = words
    .slice(0, SAMPLE_WORDS)
    .filter((word) => /\p{L}/u.test(word))
    .map((word) => word.replaceAll('İ', 'i').toLowerCase());
  const having = (pattern: RegExp): number => share(sample, (word) => pattern.test(word));

  if (having(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u) > 0.6) {
    return having(/[\p{sc=Hiragana}\p{sc=Katakana}]/u) > 0 ? 'ja' : 'zh';
  }
  if (having(/\p{sc=Arabic}/u) > 0.6) {
    if (having(/[ٹڈڑںے]/) > 0.02) return 'ur';
    return having(/[پچژگکی]/) > having(/[ةكي]/) ? 'fa' : 'ar';
  }
  if (having(/\p{sc=Cyrillic}/u) > 0.6) {
    if (having(/[ђјљњћџўәқңө]/) > 0.02) return 'und';
    if (having(/[іїєґ]/) > having(/[ыэё]/)) return 'uk';
    return having(/ъ[^еёюя]/) > having(/[ыэёь]/) ? 'bg' : 'ru';
  }
  const byScript = SCRIPTS.find(([, script]) => having(script) > 0.6);
  if (byScript) return byScript[0];
  if (sample.length < 10 || having(/\p{sc=Latin}/u) <= 0.6) return 'und';

  const [best, second] = LATIN.map(([language, typical, foreign]) => ({
    language,
    score: having(typical) - 2 * having(foreign),
  })).sort((a, b) => b.score - a.score);
  return best && second && best.score > 0.15 && best.score - second.score > 0.08 ? best.language : 'und';
}
