import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cleanEntry, entryKey, entryLength, MAX_WORD_LENGTH } from './entry.js';

it.each([
  [' ice \t\u00a0cream\n', 'ice cream'],
  ['cafe\u0301', 'café'],
  ['\ufeff\u202eap\u00adp\u200ble\0', 'apple'],
  ['ap\u200dple\u{e0041}\ufe0f', 'apple'],
  ['\u200cمی\u200c\u200cروم\u200c', 'می\u200cروم'],
  ['👩🏽‍🚀 🏳️‍🌈', '👩🏽‍🚀 🏳️‍🌈'],
  ['\u3164\u200d\u2800\ud800', ''],
])('cleans %j', (text, cleaned) => {
  expect(cleanEntry(text)).toBe(cleaned);
});

it('has nothing left to clean the second time', () => {
  const unit = fc.constantFrom(...'aی #\u0301\u200c\u200d\u200b\ufe0f\u180b❤🏴\u{e0067}\u{e0100}');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => cleanEntry(cleanEntry(text)) === cleanEntry(text)),
    { seed: 4, numRuns: 5000 },
  );
});

it.each([
  ['Apple', ' APPLE'],
  ['Straße', 'STRASSE'],
  ['İzmir', 'izmir'],
  ['ＡＢＣ', 'abc'],
  ['o’clock', "O'Clock"],
  ['❤️', '❤'],
])('counts %s and %s as repeats', (a, b) => {
  expect(entryKey(a)).toBe(entryKey(b));
});

it.each([
  ['kır', 'kir'],
  ['año', 'ano'],
  ['🏴󠁧󠁢󠁳󠁣󠁴󠁿', '🏴󠁧󠁢󠁷󠁬󠁳󠁿'],
])('tells %s from %s', (a, b) => {
  expect(entryKey(a)).not.toBe(entryKey(b));
});

it('counts characters as they are seen, but lets no pile of accents pass as one', () => {
  expect(entryLength('a👨‍👩‍👧‍👦e\u0301')).toBe(3);
  expect(entryLength(`a${'\u0301'.repeat(1000)}`)).toBeGreaterThan(MAX_WORD_LENGTH);
});
