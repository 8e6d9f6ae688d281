import { expect, it } from 'vitest';
import { seededRandom } from '../engine/index.js';
import { drawReplacement } from './draw.js';

const board = ['Straße', 'Moon', 'Owl'];
const replacement = (list, pack, seed) =>
  drawReplacement({ list, pack, fromList: 25, seen: [] }, board, 'Owl', seededRandom(`${seed}`));

it('never swaps in a word of the board, however it is spelt', () => {
  for (let seed = 0; seed < 30; seed++) {
    expect(replacement(['STRASSE', 'moon', 'Owl', 'Fox'], ['Hen'], seed)).toBe('Fox');
    expect(replacement(['STRASSE', 'moon', 'Owl'], ['MOON', 'Hen'], seed)).toBe('Hen');
    expect(replacement(['STRASSE', 'Owl'], ['MOON'], seed)).toBeUndefined();
  }
});
