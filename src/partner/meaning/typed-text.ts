import { MAX_CLUE_LENGTH } from '../../core/engine/index.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { plainSpelling, possibleBases, possibleRoots, slipsOf } from './spelling.js';

/** Shorter words have too many neighbours for a slip to be put right with any confidence. */
const MIN_CORRECTED_LENGTH = 4;
/** A short unknown word is more often an abbreviation or a name than a slip, unless it is next to a common word. */
const SHORT_WORD = { length: 5, minOdds: 500 };
const ROOT_MIN_COUNT = 30;
const MIN_COMPOUND_PART = 3;
const COMPOUND_PART_MIN_COUNT = 100;

function isKnown({ vocabulary, lists, listedBy }: Knowledge, word: string): boolean {
  return vocabulary.has(word) || lists.has(word) || listedBy.has(word);
}

function knownForm(knowledge: Knowledge, word: string): string | undefined {
  return [word, ...possibleBases(word)].find((form) => isKnown(knowledge, form));
}

function corrected(knowledge: Knowledge, word: string): string | undefined {
  if (word.length < MIN_CORRECTED_LENGTH) return undefined;
  let best: { word: string; odds: number } | undefined;
  for (const [spelling, likelihood] of slipsOf(word)) {
    if (!isKnown(knowledge, spelling)) continue;
    const odds = likelihood * (knowledge.vocabulary.countOf(spelling) + 1);
    if (!best || odds > best.odds) best = { word: spelling, odds };
  }
  return best && (word.length > SHORT_WORD.length || best.odds >= SHORT_WORD.minOdds) ? best.word : undefined;
}

/** UNINSTALL as INSTALL. */
function rootOf({ vocabulary }: Knowledge, word: string): string | undefined {
  return possibleRoots(word).find((form) => vocabulary.countOf(form) >= ROOT_MIN_COUNT);
}

/** STARWARS as STAR and WARS. */
function compoundParts({ vocabulary }: Knowledge, word: string): string[] | undefined {
  let best: { parts: string[]; count: number } | undefined;
  for (let at = MIN_COMPOUND_PART; at <= word.length - MIN_COMPOUND_PART; at++) {
    const parts = [word.slice(0, at), word.slice(at)];
    const count = Math.min(...parts.map((part) => vocabulary.countOf(part)));
    if (count >= (best?.count ?? COMPOUND_PART_MIN_COUNT)) best = { parts, count };
  }
  return best?.parts;
}

/** For each word of the text, the known words that it stands for. */
function read(knowledge: Knowledge, text: string, repair: (word: string) => string[] | undefined): string[][] {
  const plain = plainSpelling(text);
  if (plain.length > 2 * MAX_CLUE_LENGTH) return [[]];
  const whole = knownForm(knowledge, plain) ?? knownForm(knowledge, plain.replaceAll(' ', ''));
  if (whole) return [[whole]];
  return plain.split(' ').map((word) => {
    const form = knownForm(knowledge, word) ?? rootOf(knowledge, word);
    return form ? [form] : (repair(word) ?? []);
  });
}

/** Board words are taken as spelt: correcting them would pass a list in another language off as English. */
function boardPieces(knowledge: Knowledge, text: string): string[][] {
  return read(knowledge, text, (word) => compoundParts(knowledge, word));
}

/** The known words that a board word stands for; none if it is unknown. */
export function readBoardWord(knowledge: Knowledge, text: string): string[] {
  return boardPieces(knowledge, text).flat();
}

/** The known words that a typed clue stands for; none if it is unknown. */
export function readClue(knowledge: Knowledge, text: string): string[] {
  return read(knowledge, text, (word) => {
    const spelling = corrected(knowledge, word);
    return spelling ? [spelling] : compoundParts(knowledge, word);
  }).flat();
}

export function knowsClue(knowledge: Knowledge, clue: string): boolean {
  return readClue(knowledge, clue).length > 0;
}

export function unknownWords(knowledge: Knowledge, words: readonly string[]): string[] {
  return words.filter((word) => boardPieces(knowledge, word).some((piece) => piece.length === 0));
}
