/** What the referee asks of a lexicon's table. */
export interface Lookup<Value> {
  get(key: string): Value | undefined;
  has(key: string): boolean;
}

/**
 * Lines of `key:value` in the order of their keys, searched where they lie. The English lexicon as maps took ten
 * times the memory of its text, and a tenth of a second to build.
 */
export class SortedLines<Value> implements Lookup<Value> {
  constructor(
    private readonly lines: string,
    private readonly read: (value: string, key: string) => Value,
  ) {}

  get(key: string): Value | undefined {
    const { lines } = this;
    let low = 0;
    let high = lines.length;
    while (low < high) {
      const start = lines.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
      const colon = lines.indexOf(':', start);
      const end = lines.indexOf('\n', start) + 1 || lines.length;
      const found = lines.slice(start, colon);
      if (found === key) return this.read(lines.slice(colon + 1, end).trimEnd(), key);
      if (found < key) low = end;
      else high = start;
    }
    return undefined;
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }
}
