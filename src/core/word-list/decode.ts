/** Node and every browser have it, but its type comes only with theirs. */
declare const TextDecoder: new (label: string) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

const LEGACY = `windows-1252 windows-1250 windows-1254 iso-8859-2 windows-1257 macintosh windows-1251 koi8-r ibm866
  windows-1253 windows-1255 windows-1256 shift_jis euc-jp euc-kr gbk big5`.split(/\s+/);
export const ENCODINGS: readonly string[] = ['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be', ...LEGACY];

/** Where chardet's name for an encoding is not ours. */
const RENAMED: Readonly<Record<string, string>> = {
  'ISO-8859-1': 'windows-1252',
  'ISO-8859-7': 'windows-1253',
  'ISO-8859-8': 'windows-1255',
  'ISO-8859-9': 'windows-1254',
  GB18030: 'gbk',
};

/** The encodings to offer, in chardet's order. Unicode leaves no doubt, and so comes alone. */
export async function likelyEncodings(bytes: Uint8Array): Promise<string[]> {
  const { analyse } = await import('chardet');
  const names = analyse(bytes).map(({ name }) => RENAMED[name] ?? name.toLowerCase());
  const unicode = names.find((name) => name.startsWith('utf'));
  return unicode ? [unicode] : [...new Set([...names.filter((name) => LEGACY.includes(name)), ...LEGACY, 'utf-8'])];
}

/** Undecodable bytes become U+FFFD. */
export function decode(bytes: Uint8Array, encoding: string): string {
  if (encoding.startsWith('utf-32')) return decodeUtf32(bytes, encoding === 'utf-32le');
  const decoder = new TextDecoder(encoding);
  // Streaming avoids a shortcut in Node 20 that reads Windows-1252 as Latin-1, and so loses œ, š and ’.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** `--encoding` has always taken UTF-32, which `TextDecoder` lacks. */
function decodeUtf32({ buffer, byteOffset, length }: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(buffer, byteOffset);
  const points = Array.from({ length: length >> 2 }, (_, index) => view.getUint32(4 * index, littleEndian));
  return points.map((point) => String.fromCodePoint(point > 0x10ffff ? 0xfffd : point)).join('');
}
