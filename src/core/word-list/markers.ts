import { withoutFormulaGuard } from './download.js';

const BULLET = /^(?:[-*+–—·>] |[•◦▪▫‣⁃●○■□☐☑✓✔→・\uf0b7\uf0a7] ?)(?:\[[ xX]\] )?(?=.)/;
const NUMBER = /^(?:[#(（]?\p{Nd}{1,5}(?:[.)．）](?!\p{Nd})\)?|[:、]| [-–—=](?= )) ?|[a-zA-Z]\) )(?=.)/u;
const WRAPPED = /^(?:'(.+)'|"(.+)"|“(.+)”|‘(.+)’|„(.+)“|«(.+)»|`(.+)`|「(.+)」|\*\*(.+)\*\*|<(?:li|p)>(.+)<\/\w+>)$/;
/** Marks that are only marks when that share of a list has them: "1. FC Köln", "50 Cent" and "-ism" are entries. */
const HABITS: [mark: RegExp, share: number][] = [
  [BULLET, 0],
  [NUMBER, 0.3],
  [/^#?\d{1,9}[ -](?=\D)/, 0.9],
  [/^[-*–—](?=\p{L})(?!.*\*$)/u, 0.8],
  [/^(?:[a-z]{1,2}|[ivxlc]{1,7})\. /, 0.8],
  [/(?<=.)(?:[.;]|<br ?\/?>)$/, 0.8],
];

export function isMarked(line: string): boolean {
  return BULLET.test(line) || NUMBER.test(line);
}

/** Removes what a list as a whole puts around its entries: bullets, numbers, stops and quotes. */
export function withoutMarkers(entries: string[]): string[] {
  let plain = entries;
  const remove = (mark: RegExp, kept = ''): string[] => plain.map((entry) => entry.replace(mark, kept).trim() || entry);
  for (const [mark, least] of HABITS) if (share(plain, (entry) => mark.test(entry)) >= least) plain = remove(mark);
  if (share(plain, (entry) => WRAPPED.test(entry)) >= 0.5) plain = remove(WRAPPED, '$1$2$3$4$5$6$7$8$9$10');
  return plain.map(withoutFormulaGuard);
}

/** Whether nearly every value is one more than the one before. */
export function countsUp(values: (string | undefined)[]): boolean {
  const numbers = values.map((value) => Number.parseInt(value?.replace(/^\D{1,2}/, '') ?? '', 10));
  const steps = numbers.filter((number, index) => number === (numbers[index - 1] ?? Number.NaN) + 1).length;
  return steps > 0 && steps >= 0.7 * (values.length - 1);
}

/** A number, a date or a truth value. */
export function isFigure(text = ''): boolean {
  return /^(?:[#(+\-−$€£]?\p{Nd}[\p{Nd}.,:/\-+ TZe]*[)%]?|true|false)$/iu.test(text);
}

/** The share of items that pass a test. The first few thousand are enough to tell a list's form. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  const sample = items.slice(0, 5000);
  return sample.filter(test).length / (sample.length || 1);
}
