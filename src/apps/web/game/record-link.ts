import type { GameRecord } from '../../../core/replay/index.js';
import { isRefusal } from '../../../core/table/refusal.js';
import '../platform/no-eval.js';
import { recordSchema } from '../../../protocol/files.js';
import { WIRE_LIMITS } from '../../../protocol/limits.js';
import { readText } from '../../../protocol/read.js';
import { t } from '../platform/language.js';

/** The record, or why there is none. */
export function readRecord(text: string): GameRecord | string {
  if (text.length > WIRE_LIMITS.recordBytes) return t('file.tooLarge', { count: WIRE_LIMITS.recordBytes / 2 ** 20 });
  const record = readText(recordSchema, text);
  return isRefusal(record) ? t('file.damagedGame') : record.value;
}

/** A shared link carries the game itself. It needs no seat, and outlives the table. */
export async function packRecord(record: GameRecord): Promise<string> {
  const packed = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpackRecord(packed: string): Promise<GameRecord | string> {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
      letter.charCodeAt(0),
    );
    const reader = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let text = '';
    // A short link can unpack to something huge, so reading stops at the limit.
    for (
      let part = await reader.read();
      !part.done && text.length <= WIRE_LIMITS.recordBytes;
      part = await reader.read()
    ) {
      text += part.value;
    }
    return readRecord(text);
  } catch {
    return t('file.brokenLink');
  }
}
