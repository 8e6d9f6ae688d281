const PLAIN_ASCII = /^[a-z]*$/i;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u0640]/gu;
/** Spaces and punctuation. A final # stays, since C# is not C. */
const NOT_SPELLING = /(?!#$)[^\p{L}\p{N}\p{M}\p{S}]|[\u2800\u02bc`^~|]/gu;
/** Hebrew and Arabic vowel points, which writers add or leave out at will. */
const VOWEL_POINTS = /[\u0591-\u05c7\u064b-\u0652\u0670]/g;
const KATAKANA = /[\u30a1-\u30f6]/g;
const KATAKANA_TO_HIRAGANA = -0x60;
const VARIANTS: Readonly<Record<string, string>> = { ß: 'ss', œ: 'oe', ς: 'σ', ي: 'ی', ك: 'ک' };
/** Greek capitals lose their accents, and may gain a diaeresis for it: ρολόι is ΡΟΛΟΪ. */
const WITHOUT_DIAERESIS: Readonly<Record<string, string>> = { ϊ: 'ι', ϋ: 'υ', ΐ: 'ί', ΰ: 'ύ' };
const STROKED: Readonly<Record<string, string>> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i', æ: 'ae' };

/** The language of a BCP 47 tag: "pt" for "pt-BR". */
export function baseLanguage(language: string): string {
  return (/^[a-z]{2,3}(?![a-z])/i.exec(language)?.[0] ?? 'und').toLowerCase();
}

/** Lower-case text without its accents. Marks that are vowels or voicing, as in Hindi or Japanese, stay. */
export function stripAccents(text: string): string {
  if (PLAIN_ASCII.test(text)) return text;
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[łøđıæ]/g, (letter) => STROKED[letter] ?? letter)
    .normalize('NFC');
}

/** Text as it looks: without invisible characters, and with wide or styled letters made plain. */
export function visibleText(text: string): string {
  // NFKC would turn an acute accent typed as an apostrophe into a space, and a trade mark sign into letters.
  return text
    .replace(INVISIBLE, '')
    .replace(/[´’‘ʼ`]/g, "'")
    .replace(/[™®©]/g, '')
    .normalize('NFKC');
}

/**
 * The form shared by all ways to type a word: case, width, spacing, punctuation and invisible characters are gone.
 * Accents stay in languages where they can make another word, so Spanish CAÑA and CANA differ.
 */
export function foldWord(text: string, language: string): string {
  const base = baseLanguage(language);
  const hasDotlessI = base === 'tr' || base === 'az';
  if (!hasDotlessI && PLAIN_ASCII.test(text)) return text.toLowerCase();

  const visible = visibleText(text).replace(/İ/g, 'i');
  const folded = (hasDotlessI ? visible.replace(/I/g, 'ı') : visible.replace(/ı/g, 'i'))
    .toLowerCase()
    .replace(/i\u0307/g, 'i')
    .replace(NOT_SPELLING, '')
    .replace(VOWEL_POINTS, '')
    .replace(/[ßœςيك]/g, (letter) => VARIANTS[letter] ?? letter)
    .replace(/[ϊϋΐΰ]/g, (letter) => WITHOUT_DIAERESIS[letter] ?? letter)
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
  return base === 'en' ? stripAccents(folded) : folded;
}
