import type { ListProblem } from './types.js';

/** Files that people drop in good faith, so that each can be told what to do instead. The first that fits counts. */
const SIGNATURES: [kind: ListProblem | 'zip', signature: RegExp][] = [
  ['picture', /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|BM.{4}\0{4}|.{4}ftyp)|^<.{0,300}\bsvg\b/s],
  ['document', /^(?:%PDF-|\{\\rtf)|^(?:PK|<).*(?:word\/document|opendocument\.text)/s],
  ['spreadsheet', /^\xd0\xcf.\xe0|^(?:PK|<).*(?:opendocument\.spreadsheet|office:spreadsheet|Index\/Tables)/s],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: this is how a zip file starts
  ['zip', /^PK\x03\x04/],
];

export function fileKind(bytes: Uint8Array): ListProblem | 'zip' | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 4096));
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
}

/** A stray control character is forgiven; one in fifty is not text. */
export function looksBinary(text: string): boolean {
  const sample = text.slice(0, 16_384);
  const controls = sample.match(/(?![\s\x80-\x9f])\p{Cc}/gu)?.length ?? 0;
  return controls > 2 && controls > sample.length / 50;
}
