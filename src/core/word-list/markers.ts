const BULLET = /^(?:[-*+–—·>] |[•◦▪▫‣⁃●○■□☐☑✓✔→・\uf0b7\uf0a7] ?)(?:\[[ xX]\] )?/;
const NUMBER = /^(?:[#(（]?\p{Nd}{1,5}(?:[.)．）](?!\p{Nd})\)?|[:、]| [-–—](?= )) ?|[a-zA-Z]\) )/u;
/** Marks that are only marks when the whole list has them: "50 Cent" and "-ism" are entries. */
const BARE_NUMBER = /^#?(\d{1,5})[ -]/;
const TIGHT_BULLET = /^[-*–—](?=\p{L})(?!.*\*$)/u;
const LETTER = /^(?:[a-z]{1,2}|[ivxlc]{1,7})\. /;
const INLINE_NUMBER = /(?:^|[,;]? )\d{1,5}[.)]? (?=[^\d\s,;])/g;
const MAX_SAMPLE = 5000;
const QUOTE_PAIRS = ["''", '""', '“”', '‘’', '„“', '«»', '``', '「」'];

/** A line without its bullet or number, if it has one and something follows it. */
function withoutMarker(line: string): string {
  return line.replace(BULLET, '').replace(NUMBER, '') || line;
}

export function isMarked(line: string): boolean {
  return withoutMarker(line) !== line;
}

/** "1. cat 2. dog 3. cow" on one line becomes a line for each. */
export function unfoldNumbering(line: string): string {
  const numbers = line.match(INLINE_NUMBER) ?? [];
  if (numbers.length < 3 || !countsUp(numbers.map((number) => number.replace(/^\D+/, '')))) return line;
  return line.replace(INLINE_NUMBER, (number) => number.replace(/^\D+/, '\n'));
}

/** Whether most entries carry a bullet or a number, so that those without are headings. */
export function isMarkedList(entries: string[]): boolean {
  return entries.length >= 3 && share(entries, isMarked) >= 0.7;
}

/** Removes what the list as a whole puts around its entries: bullets, numbers and quotes. */
export function withoutDecoration(entries: string[]): string[] {
  // One "1. FC Köln" among plain entries is a name, but a bullet never is.
  const numbered = share(entries, (entry) => NUMBER.test(entry.replace(BULLET, ''))) >= 0.3;
  let plain = entries.map((entry) => (numbered ? withoutMarker(entry) : entry.replace(BULLET, '') || entry));
  const habit = [TIGHT_BULLET, LETTER].find((mark) => share(plain, (entry) => mark.test(entry)) >= 0.8);
  const mark = habit ?? (countsUp(plain.map((entry) => BARE_NUMBER.exec(entry)?.[1])) ? BARE_NUMBER : undefined);
  if (mark && plain.length >= 3) plain = plain.map((entry) => entry.replace(mark, '').trim() || entry);

  if (share(plain, (entry) => unwrapped(entry) !== entry) < 0.5) return plain;
  return plain.map(unwrapped);
}

/** Whether nearly every value is one more than the one before. */
export function countsUp(values: (string | undefined)[]): boolean {
  const numbers = values.map((value) => Number.parseInt(value?.replace(/^[#(]/, '') ?? '', 10));
  const steps = numbers.filter((number, index) => number === (numbers[index - 1] ?? Number.NaN) + 1).length;
  return steps > 0 && steps >= 0.7 * (values.length - 1);
}

/** The share of items that pass a test. The first few thousand are enough to tell a list's form. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  const sample = items.slice(0, MAX_SAMPLE);
  return sample.length === 0 ? 0 : sample.filter(test).length / sample.length;
}

function unwrapped(entry: string): string {
  const inner = QUOTE_PAIRS.includes(`${entry[0]}${entry.at(-1)}`) ? entry.slice(1, -1) : entry;
  return inner.replace(/^\*\*(.+)\*\*$/, '$1').trim() || entry;
}
