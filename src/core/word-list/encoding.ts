import { LEGACY_ENCODINGS, plausibility } from './legacy-encodings.js';

declare const TextDecoder: new (label: string) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

export const ENCODINGS: readonly string[] = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'utf-32le',
  'utf-32be',
  ...LEGACY_ENCODINGS,
];

const BYTE_ORDER_MARKS: [encoding: string, mark: number[]][] = [
  ['utf-32le', [0xff, 0xfe, 0, 0]],
  ['utf-32be', [0, 0, 0xfe, 0xff]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];
const MAX_CANDIDATES = 4;
const SAMPLE_BYTES = 16_384;

/** Undecodable bytes become U+FFFD. An encoding that this runtime lacks gives no text. */
export function decode(bytes: Uint8Array, encoding: string): string {
  if (encoding.startsWith('utf-32')) return decodeUtf32(bytes, encoding === 'utf-32le');
  try {
    const decoder = new TextDecoder(encoding);
    // Streaming avoids a shortcut in Node 20 that reads Windows-1252 as Latin-1, and so loses œ, š and ’.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return '';
  }
}

/** The likeliest encoding first. There is more than one only when the bytes leave room for doubt. */
export function likelyEncodings(bytes: Uint8Array): [string, ...string[]] {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte));
  const wide = marked?.[0] ?? unmarkedUtf16(bytes.subarray(0, SAMPLE_BYTES));
  if (wide) return [wide];

  const asUtf8 = decode(bytes, 'utf-8');
  const broken = asUtf8.split('\ufffd').length - 1 - countWrittenReplacements(bytes);
  if (broken <= 0) return ['utf-8'];
  const sound = asUtf8.replace(/[\p{ASCII}\ufffd]+/gu, '').length;
  const legacy = rankLegacy(bytes);
  const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (hasUtf8Mark || sound > 2 * broken) return ['utf-8', ...legacy.slice(0, MAX_CANDIDATES - 1)];

  const [best = 'windows-1252', ...others] = legacy.slice(0, MAX_CANDIDATES);
  return [best, ...new Set([...others, 'windows-1252', 'utf-8'].filter((encoding) => encoding !== best))];
}

function rankLegacy(bytes: Uint8Array): string[] {
  const firstAccent = bytes.findIndex((byte) => byte >= 0x80);
  const start = Math.max(0, firstAccent - 40);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  return LEGACY_ENCODINGS.map((encoding) => ({ encoding, text: decode(sample, encoding) }))
    .filter(({ text }) => text !== '')
    .map((candidate) => ({ ...candidate, score: plausibility(candidate.text, candidate.encoding) }))
    .sort((a, b) => b.score - a.score)
    .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index)
    .map(({ encoding }) => encoding);
}

/** U+FFFD that the file itself holds: earlier damage, and no sign of another encoding. */
function countWrittenReplacements(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(0xef); at >= 0; at = bytes.indexOf(0xef, at + 1)) {
    if (bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd) count++;
  }
  return count;
}

/** Whatever the script, a list in UTF-16 is full of separators whose high byte is zero. */
function unmarkedUtf16(sample: Uint8Array): string | undefined {
  if (!sample.includes(0)) return undefined;
  const [little = 0, big = 0] = ['utf-16le', 'utf-16be'].map((encoding) => {
    const text = decode(sample, encoding);
    return (text.match(/[\t\n\r -~、]/g)?.length ?? 0) / text.length;
  });
  if (Math.max(little, big) < 0.05) return undefined;
  return little >= big ? 'utf-16le' : 'utf-16be';
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let text = '';
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const codePoint = view.getUint32(at, littleEndian);
    text += codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : '\ufffd';
  }
  return text;
}
