export const MAX_WORD_LENGTH = 40;
export const MAX_LIST_WORDS = 20_000;
export const MAX_LIST_BYTES = 1024 * 1024;

/** The longest emoji takes 15 UTF-16 units. A taller pile of accents counts as several characters. */
const MAX_UNITS_PER_CHARACTER = 16;

const PLAIN_WORDS = /^[!-~]+(?: [!-~]+){0,8}$/;
const HIDDEN = /[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800\ufff9-\ufffc]/gu;
const SHAPING = /\u200c|\u200d|[\u180b-\u180f]|[\ufe00-\ufe0f]|[\u{e0020}-\u{e007f}]|[\u{e0100}-\u{e01ef}]/u;
const SHAPING_RUN = new RegExp(`(?:${SHAPING.source}){2,}`, 'gu');
/** Only emoji need several of these in a row. */
const WHOLE_RUN = /^(?:\ufe0f\u200d|[\u{e0020}-\u{e007f}]{2,7})$/u;
const STRAY_SHAPING = new RegExp(
  [
    // Tag characters spell a region's flag after the black flag, and are hidden text anywhere else.
    String.raw`(?<!\u{1f3f4}[\u{e0020}-\u{e007f}]{0,6})[\u{e0020}-\u{e007f}]`,
    String.raw`(?<![\p{Emoji}\p{sc=Han}])[\ufe00-\ufe0f\u{e0100}-\u{e01ef}]`,
    String.raw`(?<!\p{sc=Mongolian})[\u180b-\u180f]`,
    String.raw`(?<![\p{L}\p{M}\p{N}])\u200c|\u200c(?![\p{L}\p{M}\p{N}])`,
    String.raw`(?<![\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?|\p{Lo}\p{M}{0,3})\u200d`,
  ].join('|'),
  'gu',
);

/** An entry as it is stored and shown. Case is kept, and so are the joiners that Persian and emoji need. */
export function cleanEntry(text: string): string {
  if (text === '' || PLAIN_WORDS.test(text)) return text;
  const visible = text
    .replace(/\p{White_Space}/gu, ' ')
    .replace(HIDDEN, (character) => (SHAPING.test(character) ? character : ''));
  const composed = compose(visible);
  const cleaned = SHAPING.test(composed) ? compose(withoutStrayShaping(composed)) : composed;
  return cleaned.replace(/ {2,}/g, ' ').trim();
}

/** Entries with the same key are repeats: they differ only in case, width, joiners or the shape of an apostrophe. */
export function entryKey(text: string): string {
  if (PLAIN_WORDS.test(text)) return text.toLowerCase();
  return (
    cleanEntry(text)
      .normalize('NFKC')
      .replace(HIDDEN, (character) => (character >= '\u{e0020}' && character.length > 1 ? character : ''))
      // Lower case, because capitals would merge the Turkish words kır and kir.
      .toLowerCase()
      .replaceAll('i\u0307', 'i')
      .replaceAll('ß', 'ss')
      .replaceAll('ς', 'σ')
      .replace(/[‘’ʼ]/g, "'")
  );
}

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them: an emoji or an accented letter is one. Far past the limit it is an estimate. */
export function entryLength(text: string): number {
  if (PLAIN_WORDS.test(text)) return text.length;
  // Segmenting takes quadratic time in some engines, and older browsers cannot do it at all.
  if (text.length > MAX_WORD_LENGTH * MAX_UNITS_PER_CHARACTER || !Intl.Segmenter) return [...text].length;
  segmenter ??= new Intl.Segmenter('und');
  let length = 0;
  for (const { segment } of segmenter.segment(text)) length += Math.ceil(segment.length / MAX_UNITS_PER_CHARACTER);
  return length;
}

export function isTooLong(entry: string): boolean {
  return entry.length > MAX_WORD_LENGTH && entryLength(entry) > MAX_WORD_LENGTH;
}

function withoutStrayShaping(text: string): string {
  return text
    .replace(SHAPING_RUN, (run) => (WHOLE_RUN.test(run) ? run : ([...run][0] ?? '')))
    .replace(STRAY_SHAPING, '');
}

/** Normalising a run of accents takes quadratic time; 30 is the bound of Unicode's stream-safe format. */
function compose(text: string): string {
  return text.replace(/([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu, '$1').normalize('NFC');
}
