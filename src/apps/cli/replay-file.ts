import { standingOf } from '../../core/engine/index.js';
import { replay } from '../../core/replay/index.js';
import { isRefusal } from '../../core/table/refusal.js';
import { recordSchema } from '../../protocol/files.js';
import { readValue } from '../../protocol/read.js';
import { worded } from '../../protocol/refusals.js';
import { openInput } from './json-lines.js';
import { readRecords } from './records.js';
import { printable, tellGame } from './story.js';

export async function replayFile(file: string, { json }: { json?: boolean }): Promise<void> {
  let count = 0;
  for await (const source of readRecords(openInput(file))) {
    count++;
    const reading =
      'error' in source
        ? { code: 'bad-request' as const, detail: source.error }
        : readValue(recordSchema, source.value);
    if (isRefusal(reading)) {
      console.error(printable(`line ${source.number}: ${reading.detail}`));
      process.exitCode = 1;
      continue;
    }
    const record = reading.value;
    const { state, events, refused } = replay(record);
    const illegal = refused && { move: refused.move, reason: worded(refused).message, code: refused.code };
    if (illegal) process.exitCode = 1;
    if (json) console.log(JSON.stringify({ ...standingOf(state), refused: illegal }));
    else console.log(`${count > 1 ? '\n' : ''}${tellGame(events, record, illegal)}`);
  }
  if (count === 0) throw new Error(`${file === '-' ? 'The input' : file} holds no record.`);
}
