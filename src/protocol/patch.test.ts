import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchBetween, patched } from './patch.js';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
/** Few names and values, so that two draws have much in common. A view's fields may be undefined. */
const { json } = fc.letrec((again) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1, '', 'x', true, null),
    fc.array(again('json'), { maxLength: 12 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'length'), fc.option(again('json'), { nil: undefined })),
  ),
}));

test('a patch turns any value into any other, and changes neither', () => {
  fc.assert(
    fc.property(json, json, (before, after) => {
      const held = overTheWire(before);
      const patch = patchBetween(before, after);
      expect(patch ? patched(held, overTheWire(patch)) : held).toStrictEqual(overTheWire(after));
      expect(held).toStrictEqual(overTheWire(before));
    }),
    { seed: 19, numRuns: 1000 },
  );
});

test('a patch depends on the JSON alone, not on which objects two views share', () => {
  fc.assert(
    fc.property(json, json, json, (shared, before, after) => {
      const views = [
        { shared, own: before },
        { shared, own: after },
      ];
      expect(overTheWire([patchBetween(...views)])).toEqual(overTheWire([patchBetween(...overTheWire(views))]));
    }),
    { seed: 19, numRuns: 500 },
  );
});

test('a patch holds only what changed', () => {
  const before = { turn: 1, words: ['A', 'B'], log: [{ guesses: [4] }], typing: true };
  const after = { turn: 2, words: ['A', 'B'], log: [{ guesses: [4, 7] }] };
  expect(patchBetween(before, after)).toEqual({ turn: [2], log: { 0: { guesses: { 1: [7] } } }, typing: [] });
  expect(patchBetween(before, overTheWire(before))).toBeUndefined();
});
