import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dot, normalize } from '../../src/partner/knowledge/vectors.js';

const MURMUR_MULTIPLIER = 0xc6a4a7935bd1e995n;
const UINT_BYTES: Record<number, number> = { 204: 1, 205: 2, 206: 4, 207: 8 };

/** spaCy keys a string by its MurmurHash64A with seed 1. */
function keyOf(text: string): bigint {
  const times = (value: bigint): bigint => BigInt.asUintN(64, value * MURMUR_MULTIPLIER);
  const fold = (value: bigint): bigint => value ^ (value >> 47n);
  const bytes = Buffer.from(text);
  const padded = Buffer.concat([bytes, Buffer.alloc(8)]);
  let hash = 1n ^ times(BigInt(bytes.length));
  for (let at = 0; at < bytes.length; at += 8) {
    const block = padded.readBigUInt64LE(at);
    hash = times(hash ^ (at + 8 <= bytes.length ? times(fold(times(block))) : block));
  }
  return fold(times(fold(hash)));
}

/** `key2row` is one MessagePack map with 64-bit keys, which JavaScript decoders round or refuse. */
function readRows(bytes: Buffer): Map<bigint, number> {
  if (bytes[0] !== 0xdf) throw new Error('vocab/key2row is not a MessagePack map');
  let at = 5;
  const next = (): bigint => {
    const tag = bytes.readUInt8(at++);
    if (tag < 128) return BigInt(tag);
    const size = UINT_BYTES[tag];
    if (!size) throw new Error(`vocab/key2row has an unexpected type at byte ${at - 1}`);
    at += size;
    return size === 8 ? bytes.readBigUInt64BE(at - size) : BigInt(bytes.readUIntBE(at - size, size));
  };
  const rows = new Map<bigint, number>();
  while (at < bytes.length) rows.set(next(), Number(next()));
  return rows;
}

export const SPACY_DIMENSIONS = 300;

export interface SpacyVectors {
  /** The words that have a vector, as they are written, in the model's order. */
  readonly words: readonly string[];
  /** By lower-case word. */
  vectorOf(word: string): Float32Array | undefined;
  cosine(a: string, b: string): number;
}

/** Reads the vectors of an unpacked spaCy model, and nothing else of it. */
export function readSpacyVectors(model: string): SpacyVectors {
  const rowsByKey = readRows(readFileSync(join(model, 'vocab/key2row')));
  const strings: string[] = JSON.parse(readFileSync(join(model, 'vocab/strings.json'), 'utf8'));
  const byKey = new Map(strings.map((text) => [keyOf(text), text]));
  const rows = new Map([...rowsByKey].map(([key, row]) => [byKey.get(key) ?? '', row]));
  rows.delete('');
  const file = readFileSync(join(model, 'vocab/vectors'));
  const table = new Float32Array(file.buffer, file.byteOffset + 10 + file.readUInt16LE(8));
  const words = [...rows.keys()];
  const places = new Map(words.map((word, place) => [word, place]));

  const vectorOf = (word: string): Float32Array | undefined => {
    // The commoner spelling has the better vector. Words that are also spaCy symbols, such as agent, have only one.
    const row = [word, word.charAt(0).toUpperCase() + word.slice(1), word.toUpperCase()]
      .flatMap((form) => places.get(form) ?? [])
      .sort((a, b) => a - b)
      .map((place) => rows.get(words[place] as string))[0];
    return row === undefined ? undefined : table.subarray(row * SPACY_DIMENSIONS, (row + 1) * SPACY_DIMENSIONS);
  };
  const unit = (word: string): Float32Array =>
    normalize(Float32Array.from(vectorOf(word) ?? new Float32Array(SPACY_DIMENSIONS)));
  return { words, vectorOf, cosine: (a, b) => dot(unit(a), unit(b)) };
}
