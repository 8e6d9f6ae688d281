import type { ListProblem } from './types.js';

const PICTURE = /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|.{4}ftyp(?:hei|mif|avi))/s;
const DRAWING = /^(?:<\?xml[^>]*>\s*)?(?:<!DOCTYPE svg|<svg\s)/;
const DOCUMENT = /^(?:%PDF-|\{\\rtf|<\?xml\s|<!doctype html[^>]*>\s*<(?:html|head|meta))/i;
const OLD_OFFICE = '\xd0\xcf\x11\xe0';
const ZIP = 'PK\x03\x04';
const WINDOW = 4096;

/** Recognises files that people drop in good faith, so that each can be told what to do instead. */
export function nonTextKind(bytes: Uint8Array): ListProblem | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, WINDOW));
  if (PICTURE.test(head) || DRAWING.test(head)) return 'picture';
  if (DOCUMENT.test(head)) return head.includes('office:spreadsheet') ? 'spreadsheet' : 'document';
  if (!head.startsWith(ZIP) && !head.startsWith(OLD_OFFICE)) return undefined;

  // A container names its parts near one of its ends.
  const names = (head + String.fromCharCode(...bytes.subarray(-WINDOW))).replaceAll('\0', '');
  if (/word\/document|opendocument\.text|WordDocument/.test(names)) return 'document';
  if (head.startsWith(OLD_OFFICE) || /xl\/|opendocument\.spreadsheet|Index\/Tables/.test(names)) return 'spreadsheet';
  return 'binary';
}

/** A stray control character is forgiven; one in fifty is not text. */
export function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4 * WINDOW);
  const controls = sample.match(/(?![\s\x80-\x9f])\p{Cc}/gu)?.length ?? 0;
  return controls > 2 && controls > sample.length / 50;
}
