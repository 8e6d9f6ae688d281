import fc from 'fast-check';

const AWKWARD = [
  ...[null, true, 0, -1, 1.5, 25, 2 ** 53, 1e308, [], {}, [[]], [null], { code: 'no-seat' }, { length: 1e9 }],
  ...['', ' ', 'a', 'b', '\0', '\ud800', '__proto__', 'constructor', 'toString', 'x'.repeat(3000), '💥'.repeat(40)],
  ...['0000-00-00', '9999-12-31T23:59:59-23:59', 'daily', 'mission', 'clue', 'guess', 'stop', 'penalty'],
];

function placesIn(value: unknown): [holder: Record<string, unknown>, key: string][] {
  if (typeof value !== 'object' || value === null) return [];
  const holder = value as Record<string, unknown>;
  return Object.keys(holder).flatMap((key) => [[holder, key], ...placesIn(holder[key])]);
}

/** The JSON of one of the samples, with a few values swapped or removed, or with its text damaged. */
export function mutationsOf(samples: readonly object[]): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat());
  const value = fc.oneof(fc.constantFrom(undefined, ...AWKWARD), fc.jsonValue({ maxDepth: 2 }));
  const edits = fc.array(fc.tuple(place, value), { minLength: 1, maxLength: 2 });
  const edited = fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) => {
    const copy = structuredClone(sample);
    const places = placesIn(copy);
    for (const [at, replacement] of changes) {
      const [holder, key] = places[at % places.length];
      holder[key] = replacement;
    }
    return JSON.stringify(copy);
  });
  const damaged = fc
    .tuple(fc.constantFrom(...samples), place, fc.nat(20), fc.string({ unit: fc.constantFrom(...'{}[]",:\\0e-x') }))
    .map(([sample, at, cut, filler]) => {
      const text = JSON.stringify(sample);
      return text.slice(0, at % text.length) + filler + text.slice((at % text.length) + cut);
    });
  return fc.oneof({ arbitrary: edited, weight: 4 }, { arbitrary: damaged, weight: 1 });
}
