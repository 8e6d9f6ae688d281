/** The letters beyond ASCII that one language uses: often, and at all. */
interface Alphabet {
  common: RegExp;
  rare?: RegExp;
}

interface Legacy {
  latin: boolean;
  /** Breaks near ties in favour of the encodings met most. */
  prior: number;
  alphabets: Alphabet[];
}

const WESTERN: Alphabet[] = [
  { common: /[äöüß]/, rare: /[éèà]/ },
  { common: /[éèêàâçôîûœëï]/, rare: /[ùüæñ]/ },
  { common: /[áéíóúñü]/ },
  { common: /[ãõçáéíóúâêô]/, rare: /[àü]/ },
  { common: /[àèéìòù]/ },
  { common: /[åäöé]/, rare: /[šžü]/ },
  { common: /[åæøé]/ },
  { common: /[áéíóúöæð]/, rare: /[þý]/ },
  // Loan words in an English list come from everywhere.
  { common: /é/, rare: /[àáâãäåçèêëíîïñóôöøúûüœßš]/ },
];
const CENTRAL: Alphabet[] = [
  { common: /[ąćęłńóśźż]/ },
  { common: /[áčďéěíňóřšťúůýžľôä]/ },
  { common: /[áéíóöőúüű]/ },
  { common: /[ăâîşţ]/ },
  { common: /[čćđšž]/ },
];
const CYRILLIC: Alphabet[] = [{ common: /[оаеирнткслвпміу]/, rare: /[а-яёїєґўјљњћђџ]/ }];

const LEGACY: Record<string, Legacy> = {
  'windows-1252': { latin: true, prior: 1, alphabets: WESTERN },
  'windows-1250': { latin: true, prior: 0.95, alphabets: CENTRAL },
  'windows-1254': { latin: true, prior: 0.96, alphabets: [{ common: /[çğıİöşü]/, rare: /[âîû]/ }] },
  'iso-8859-2': { latin: true, prior: 0.93, alphabets: CENTRAL },
  'windows-1257': { latin: true, prior: 0.85, alphabets: [{ common: /[ąčęėįšųūž]/ }, { common: /[āčēģīķļņšūž]/ }] },
  macintosh: { latin: true, prior: 0.9, alphabets: WESTERN },
  'windows-1251': { latin: false, prior: 1, alphabets: CYRILLIC },
  'koi8-r': { latin: false, prior: 0.95, alphabets: CYRILLIC },
  ibm866: { latin: false, prior: 0.9, alphabets: CYRILLIC },
  'windows-1253': { latin: false, prior: 0.98, alphabets: [{ common: /[αοιετνηρσκπμλςάέίό]/, rare: /[ά-ώ]/ }] },
  'windows-1255': { latin: false, prior: 0.98, alphabets: [{ common: /[יוהלרתמאבנשקחםןפ]/, rare: /[א-ת]/ }] },
  'windows-1256': { latin: false, prior: 0.98, alphabets: [{ common: /[اليمونرتبةدسكهعق]/, rare: /[ء-يپچژگک]/ }] },
  shift_jis: { latin: false, prior: 1, alphabets: [{ common: /[ぁ-ー]/, rare: /[一-龥々]/ }] },
  'euc-jp': { latin: false, prior: 0.97, alphabets: [{ common: /[ぁ-ー]/, rare: /[一-龥々]/ }] },
  'euc-kr': { latin: false, prior: 0.92, alphabets: [{ common: /[가-힣]/ }] },
  gbk: { latin: false, prior: 0.75, alphabets: [{ common: /[一-龥]/ }] },
  big5: { latin: false, prior: 0.74, alphabets: [{ common: /[一-龥]/ }] },
};

export const LEGACY_ENCODINGS = Object.keys(LEGACY);

const TYPOGRAPHY = /[\u00a0‘’“”„«»–—…•€£°、，；،؛\u3000]/g;

/** How much a decoded text looks like words of one language, from 0 to 1. It only ranks: the reader always asks. */
export function plausibility(text: string, encoding: string): number {
  const legacy = LEGACY[encoding];
  if (!legacy) return 0;
  const counts = new Map<string, number>();
  // Typography between two letters, an apostrophe aside, is a letter of some other encoding.
  const spaced = text.replace(TYPOGRAPHY, (mark, at: number) =>
    legacy.latin && mark !== '’' && mark !== '\u00a0' && /^\p{L}.\p{L}$/u.test(text.slice(at - 1, at + 2)) ? mark : ' ',
  );
  let total = 0;
  for (const word of spaced.match(/[a-zA-Z\P{ASCII}]+/gu) ?? []) {
    const letters = word.match(/\P{ASCII}/gu) ?? [];
    total += letters.length;
    if (!isWellFormed(word, letters.length, legacy.latin)) continue;
    for (const letter of letters) {
      const lower = letter === 'İ' ? letter : letter.toLowerCase();
      counts.set(lower, (counts.get(lower) ?? 0) + 1);
    }
  }
  if (total === 0) return legacy.prior;

  const fits = legacy.alphabets.map(({ common, rare }) =>
    [...counts].reduce((sum, [letter, n]) => sum + n * (common.test(letter) ? 1 : rare?.test(letter) ? 0.7 : 0), 0),
  );
  const undecodable = text.split('\ufffd').length - 1;
  return (legacy.prior * (Math.max(...fits) - 3 * undecodable)) / total;
}

function isWellFormed(word: string, beyondAscii: number, latin: boolean): boolean {
  if (/\p{Ll}\p{Lu}/u.test(word)) return false;
  if (latin) return beyondAscii < word.length || word.length === 1;
  return beyondAscii === word.length;
}
