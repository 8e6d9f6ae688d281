import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/engine/index.js';
import { newDeck, readDeckCode, sealOf, writeDeckCode } from './deck-code.js';

const random = seededRandom('decks');
const DECKS = Array.from({ length: 100 }, () => newDeck(random));

test('a code carries the deck, the key in play and the side, however it is typed', () => {
  for (const [index, deck] of DECKS.entries()) {
    const code = { deck, number: 1 + index ** 2, side: index % 2 ? 'a' : 'b' } as const;
    const text = writeDeckCode(code);
    const sloppy = ` ${text.toUpperCase().replaceAll('-', ' ').replaceAll('0', 'O').replaceAll('1', 'l')} `;
    expect([readDeckCode(text), readDeckCode(sloppy)]).toEqual([code, code]);
  }
});

test('a letter of a new deck that is mistaken for one like it, or left out, is caught', () => {
  const alike = ['5s', '8b', '2z', '6g', '9g', '9q', '0d', '0q', '17', 'vy', 'mn', 'ce'];
  for (const deck of DECKS) {
    for (const [place, letter] of [...deck].entries()) {
      const others = alike.filter((pair) => pair.includes(letter)).map((pair) => pair.replace(letter, ''));
      for (const other of [...others, '']) {
        const mistyped = `${deck.slice(0, place)}${other}${deck.slice(place + 1)}`;
        expect(readDeckCode(`${mistyped}-1b`), `${deck} as ${mistyped}`).toBeUndefined();
      }
    }
  }
});

test('a code that is cut in its number, and other links, are refused', () => {
  const text = writeDeckCode({ deck: DECKS[0], number: 12, side: 'b' });
  for (const wrong of [text.slice(0, -1), text.slice(0, -2), text.slice(0, 9), `${DECKS[0]}-0b`, '', 'campaign'])
    expect(readDeckCode(wrong), wrong).toBeUndefined();
});

test('the first release’s codes are still read, and the seal tells apart two that its check could not', () => {
  const [five, letter] = ['JG53-0SFB-EWVN', 'JGS3-0SFB-EWVN'].map(readDeckCode);
  expect(five).toEqual({ deck: 'jg530sfbewvn', number: 1, side: 'b' });
  expect(new Set([five, letter, { ...five, number: 2 }].map(sealOf)).size).toBe(3);
  expect(sealOf({ ...five, side: 'a' })).toBe(sealOf(five));
});
