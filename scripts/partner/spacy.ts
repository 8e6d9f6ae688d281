import { readFileSync } from 'node:fs';
import { join } from 'node:path';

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

/** Reads the vectors of an unpacked spaCy model, and gives a look-up by lower-case word. */
export function readSpacyVectors(model: string, dimensions: number): (word: string) => Float32Array | undefined {
  const rows = readRows(readFileSync(join(model, 'vocab/key2row')));
  const file = readFileSync(join(model, 'vocab/vectors'));
  const table = new Float32Array(file.buffer, file.byteOffset + 10 + file.readUInt16LE(8));
  return (word) => {
    // Words that are also spaCy symbols (agent, mark, number, root) are only found by their capitalised forms.
    for (const form of [word, word.charAt(0).toUpperCase() + word.slice(1), word.toUpperCase()]) {
      const row = rows.get(keyOf(form));
      if (row !== undefined) return table.subarray(row * dimensions, (row + 1) * dimensions);
    }
    return undefined;
  };
}
