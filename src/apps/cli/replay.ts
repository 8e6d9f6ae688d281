import type { Command } from 'commander';
import { standingOf } from '../../core/engine/index.js';
import { replay } from '../../core/replay/index.js';
import { isRefusal } from '../../core/table/refusal.js';
import { recordSchema } from '../../protocol/files.js';
import { WIRE_LIMITS } from '../../protocol/limits.js';
import { readJson, readText } from '../../protocol/read.js';
import { worded } from '../../protocol/refusals.js';
import { type Line, openInput, readLines } from './json-lines.js';
import { tellGame } from './story.js';

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('check recorded games against the rules, and tell them')
    .argument('<file>', 'one record, or JSON Lines with one a line; - is standard input')
    .option('--json', 'print one line of JSON for each record')
    .action(replayFile);
}

async function replayFile(file: string, { json }: { json?: boolean }): Promise<void> {
  let count = 0;
  for await (const source of recordTexts(readLines(openInput(file), WIRE_LIMITS.recordBytes))) {
    count++;
    const record =
      'error' in source
        ? ({ code: 'bad-request', detail: source.error } as const)
        : readText(recordSchema, source.text);
    if (isRefusal(record)) {
      console.error(`line ${source.number}: ${record.detail}`);
      process.exitCode = 1;
      continue;
    }
    const { state, refused } = replay(record.value);
    const illegal = refused && { move: refused.move, reason: worded(refused).message, code: refused.code };
    if (illegal) process.exitCode = 1;
    if (json) console.log(JSON.stringify({ ...standingOf(state), refused: illegal }));
    else console.log(`${count > 1 ? '\n' : ''}${tellGame(state, record.value, illegal)}`);
  }
  if (count === 0) throw new Error(`${file === '-' ? 'The input' : file} holds no record.`);
}

/** Each line, or all the lines as one text when the first is only the start of a record spread over several. */
async function* recordTexts(lines: AsyncGenerator<Line>): AsyncGenerator<Line> {
  const held: Line[] = [];
  let size = 0;
  let spread = true;
  for await (const line of lines) {
    // A line that is a whole record, or none at all, shows that the file has one a line.
    spread &&= 'text' in line && !isWholeRecord(line.text) && (held.length > 0 || /^\s*[{[]/.test(line.text));
    if (spread && 'text' in line) {
      size += Buffer.byteLength(line.text);
      held.push(line);
      if (size <= WIRE_LIMITS.recordBytes) continue;
      yield { number: held[0]?.number ?? 1, error: `longer than the limit of ${WIRE_LIMITS.recordBytes} bytes` };
      return;
    }
    yield* held.splice(0);
    yield line;
  }
  if (held[0]) yield { number: held[0].number, text: held.map((line) => ('text' in line ? line.text : '')).join('\n') };
}

function isWholeRecord(text: string): boolean {
  // Indented lines, and single moves on a line of their own, belong to a spread record.
  return text.includes('"format"') && !isRefusal(readJson(text));
}
