import { type Random, type Side, seededRandom } from '../../../core/engine/index.js';

/** Without 5 and S, which the check letter cannot tell apart. A code that has them is still read. */
const LETTERS = '012346789abcdefghjkmnpqrtvwxyz';
const CHECKS = '0123456789abcdefghjkmnpqrstvwxy';

/** What one phone hands another, so that two with no network deal the same keys for the real box. */
export interface DeckCode {
  readonly deck: string;
  /** The key that is in play, and the side that the other phone takes. */
  readonly number: number;
  readonly side: Side;
}

/** The last letter is a check on the others, because a mistyped code would give a key that looks right and is not. */
function withCheck(code: string): string {
  const sum = [...code].reduce((total, letter, index) => total + (index + 1) * letter.charCodeAt(0), 0);
  return code + CHECKS[sum % CHECKS.length];
}

export function newDeck(random: Random): string {
  return withCheck(Array.from({ length: 11 }, () => LETTERS[random() % LETTERS.length]).join(''));
}

export function writeDeckCode({ deck, number, side }: DeckCode): string {
  return `${deck.replace(/(....)(?!$)/g, '$1-')}-${number}${side}`;
}

/** However it was typed. Twelve characters alone are a deck at its first key. */
export function readDeckCode(text: string): DeckCode | undefined {
  const plain = text.toLowerCase().replace(/[\s-]/g, '').replace(/o/g, '0').replace(/[il]/g, '1');
  const [, deck, number = '1', side = 'b'] = /^(\w{12})(?:([1-9]\d{0,4})([ab]))?$/.exec(plain) ?? [];
  return deck && withCheck(deck.slice(0, -1)) === deck
    ? { deck, number: Number(number), side: side as Side }
    : undefined;
}

/** The same on two phones exactly when they have the same key, but for one chance in 9,000. It tells nothing of the key. */
export function sealOf({ deck, number }: Omit<DeckCode, 'side'>): string {
  return String(1000 + (seededRandom(`seal ${deck} ${number}`)() % 9000));
}
