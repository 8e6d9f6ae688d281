/** Gives a uniformly distributed unsigned 32-bit integer. Real deals pass a cryptographic source. */
export type Random = () => number;

const RANGE = 2 ** 32;

function randomBelow(bound: number, random: Random): number {
  // Draws from the incomplete last block would favour small results, so they are thrown away.
  const usable = RANGE - (RANGE % bound);
  for (;;) {
    const draw = random();
    if (draw < usable) return draw % bound;
  }
}

/** `count` of the items in a uniformly random order; all of them by default. */
export function sample<T>(items: readonly T[], random: Random, count: number = items.length): T[] {
  const rest = [...items];
  const picked: T[] = [];
  while (picked.length < count && rest.length > 0) {
    const index = randomBelow(rest.length, random);
    picked.push(rest[index] as T);
    rest[index] = rest.at(-1) as T;
    rest.pop();
  }
  return picked;
}

/** A repeatable source, for what everyone must draw alike, such as the daily words. Not cryptographic. */
export function seededRandom(seed: string): Random {
  let [a, b, c, counter] = [0x243f6a88, 0x85a308d3, 0x13198a2e, 1];
  // The sfc32 generator.
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  for (let index = 0; index < seed.length; index++) {
    a ^= seed.charCodeAt(index);
    next();
  }
  for (let warmUp = 0; warmUp < 16; warmUp++) next();
  return next;
}
